/* Calls between pages of code keep their arguments, answers and pages, whatever interrupts them. */
#include "tests/game/harness.h"
#include "tests/racer/program/program.h"

#define NMI_ADDRESS_C2 0xC2
#define MOST_FRAMES 2000

static guint32 expected_sum(void)
{
    const guint8 prime[] = {2, 3, 5, 7};
    guint32 sum = 0;
    for (guint round = 1; round <= ROUNDS; round++) {
        guint16 mixed =
            3 * round + (~round ^ (prime[(round + 1) % 4] + 1)) + prime[(round + 2) % 4];
        sum += mixed << 8 | (guint8)(round + prime[round % 4]);
    }
    return sum;
}

static void test_calls(gconstpointer with_nmis)
{
    char *bytes;
    gsize size;
    g_assert_true(g_file_get_contents(PAGED_PROGRAM, &bytes, &size, NULL));
    g_autoptr(GBytes) program = g_bytes_new_take(bytes, size);
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'sections': [{'length': 64}]}",
                                        &(GameOptions){.racer = program});
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    const Tally *tally = (const Tally *)racer_control(machine);

    g_autoptr(GHashTable) addresses = g_hash_table_new(NULL, NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    gint32 frame_cycles = (gint32)next_timing_frame_cycles(next_machine_timing(machine));
    for (guint frame = 0; frame < MOST_FRAMES && tally->rounds != ROUNDS; frame++) {
        if (with_nmis)
            next_machine_press(machine, NEXT_BUTTON_NMI, g_rand_int_range(dice, 0, frame_cycles));
        next_machine_run_frame(machine);
        guint address = next_machine_nextreg(machine, NMI_ADDRESS_C2) |
                        next_machine_nextreg(machine, NMI_ADDRESS_C2 + 1) << 8;
        g_hash_table_add(addresses, GUINT_TO_POINTER(address));
    }
    g_assert_cmpuint(tally->rounds, ==, ROUNDS);
    g_assert_cmpuint(tally->sum, ==, expected_sum());
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
    if (with_nmis)
        g_assert_cmpuint(g_hash_table_size(addresses), >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/paging/calls", NULL, test_calls);
    g_test_add_data_func("/paging/calls-under-nmi", GINT_TO_POINTER(TRUE), test_calls);
    return g_test_run();
}
