/* The game on its owner's Next: their settings, buttons and loaders, and the way out. */
#include <math.h>

#include "engine/racer/hardware.h"
#include "tests/game/reading.h"

#define BOOT_FRAMES 30
#define N_REGS 256
#define NMI_ADDRESS_C2 0xC2

static const char track[] = "{'chicane': 1, 'laps': 9, 'sections': [{'length': 900, 'objects': ["
                            "{'kind': 'oak', 'side': 'both', 'every': 4}]}]}";

static void run(NextMachine *machine, guint frames)
{
    for (; frames > 0; frames--) {
        next_machine_set_rendering(machine, frames == 1);
        next_machine_run_frame(machine);
    }
}

static void tap(NextMachine *machine, const char *key)
{
    next_machine_set_keys(machine, keys_of(key));
    run(machine, 4);
    next_machine_set_keys(machine, 0);
    run(machine, BOOT_FRAMES);
}

static void quit_from_title(NextMachine *machine)
{
    tap(machine, "o");
    tap(machine, "a");
    g_assert_cmpint(next_machine_last_reset(machine), ==, NEXT_RESET_NONE);
    tap(machine, "space");
    g_assert_cmpint(next_machine_last_reset(machine), ==, NEXT_RESET_SOFT);
}

/* Whose each register is */

typedef struct {
    guint8 reg;
    guint8 borrowed; /* the bits that the racer may change while it runs */
} OwnersRegister;

static const OwnersRegister owners[] = {
    {0x02, 0x00}, /* holds the expansion bus in reset */
    {0x03, 0x00}, /* display timing */
    {0x05, 0xC8}, /* the first stick's mode */
    {0x06, 0x9A}, /* F8, the two NMI buttons, and the sound chips' being off */
    {0x08, 0x02}, /* TurboSound */
    {0x09, 0xE0}, /* mono */
    {0x0A, 0x00}, /* DivMMC and the mouse */
    {0x0B, 0x80}, /* the sticks' ports as a serial line */
    {0x11, 0x00}, /* the VGA setting */
    {0x80, 0x00}, /* the expansion bus */
    {0x82, 0x60}, /* the DMA's and the stick's ports */
    {0x83, 0x40}, /* the sprites' */
    {0x84, 0x01}, /* the sound chips' */
    {0x85, 0x00}, /* more ports, and whether a reset keeps all four */
    {0xC0, 0xF7}, /* everything but the stackless NMI */
};

/* Any program's to set: speed, video, line interrupt, paging, copper, and the user's register. */
static gboolean is_the_games(guint reg)
{
    return reg == 0x07 || (reg >= 0x12 && reg <= 0x71) || reg == REG_MARK_7F || reg == 0xC4 ||
           reg == 0xC8; /* these two mirror the line interrupt */
}

static const OwnersRegister *find_owners(guint reg)
{
    for (guint i = 0; i < G_N_ELEMENTS(owners); i++) {
        if (owners[i].reg == reg)
            return owners + i;
    }
    return NULL;
}

static void test_every_register_has_an_owner(void)
{
    g_autofree char *header = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "engine", "racer", "hardware.h", NULL),
                            &header, NULL, NULL));
    g_autoptr(GRegex) regex = g_regex_new("#define (REG_\\w+) (\\w+)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, header, 0, &match));
    do {
        g_autofree char *number = g_match_info_fetch(match, 2);
        guint reg = (guint)g_ascii_strtoull(number, NULL, 16);
        if (!is_the_games(reg) && !find_owners(reg))
            g_error("Whose is NextReg %s? If the owner's, borrow it in owner.c", number);
    } while (g_match_info_next(match, NULL));
}

/* Pairs of a register and its value. Between them each borrowed bit is found set and clear. */
static const guint8 plain_settings[] = {0x05, 0x49, 0x06, 0xA9, 0x08, 0x12, 0x09, 0xE0, 0xC0, 0x08};
static const guint8 awkward_settings[] = {
    0x02, 0x80, 0x05, 0xB2, 0x06, 0xFB, 0x08, 0x2D, 0x09, 0x07, 0x0B,
    0xA0, 0x82, 0x1F, 0x83, 0x2B, 0x84, 0xF0, 0x85, 0x05, 0xC0, 0xE1,
};

static NextMachine *boot_with(const Game *game, const guint8 *settings, gsize size)
{
    NextMachine *machine = boot_game(game, &(NextConfig){.timing = NEXT_TIMING_128});
    for (gsize i = 0; i < size; i += 2)
        next_machine_set_nextreg(machine, settings[i], settings[i + 1]);
    return machine;
}

static void assert_only_borrowed(NextMachine *machine, NextMachine *untouched)
{
    for (guint reg = 0; reg < N_REGS; reg++) {
        const OwnersRegister *owned = find_owners(reg);
        guint changed = next_machine_nextreg(machine, reg) ^ next_machine_nextreg(untouched, reg);
        if (!is_the_games(reg))
            g_assert_cmphex(reg << 8 | (changed & ~(owned ? owned->borrowed : 0)), ==, reg << 8);
    }
}

static void assert_as_if_never_run(NextMachine *machine, NextMachine *untouched)
{
    next_machine_set_nextreg(untouched, REG_RESET_02,
                             (next_machine_nextreg(untouched, REG_RESET_02) & 0x80) | 1);
    run(untouched, 1);
    for (guint reg = 0; reg < N_REGS; reg++) {
        /* The palettes' colours outlast a reset too, but the OS then sets them. */
        gboolean is_colour =
            reg == 0x28 || reg == REG_PALETTE_8_BIT_41 || reg == REG_PALETTE_9_BIT_44;
        if (reg != REG_MARK_7F && !is_colour)
            g_assert_cmphex(reg << 8 | next_machine_nextreg(machine, reg), ==,
                            reg << 8 | next_machine_nextreg(untouched, reg));
    }
}

static gboolean makes_a_sound(NextMachine *machine)
{
    next_machine_set_audio(machine, TRUE);
    run(machine, 2);
    gsize n_pairs;
    const gint16 *samples = next_machine_audio(machine, &n_pairs);
    return memcmp(samples, samples + 2, 4 * (n_pairs - 1)) != 0;
}

static void play_and_quit(const guint8 *settings, gsize size)
{
    g_autoptr(Game) game = game_of_json(track, NULL);
    g_autoptr(NextMachine) machine = boot_with(game, settings, size);
    g_autoptr(NextMachine) untouched = boot_with(game, settings, size);
    run(machine, BOOT_FRAMES);
    assert_only_borrowed(machine, untouched);
    tap(machine, "space");
    next_machine_set_pad(machine, 0, NEXT_PAD_C);
    run(machine, 200);
    next_machine_set_pad(machine, 0, 0);
    g_assert_cmpuint(racer_control(machine)->cars->place.speed, >, 0);
    g_assert_true(makes_a_sound(machine));
    assert_only_borrowed(machine, untouched);

    static const char *const to_title[] = {"h", "p", "p", "space"};
    for (guint i = 0; i < G_N_ELEMENTS(to_title); i++)
        tap(machine, to_title[i]);
    /* What the owner changes meanwhile stays changed. */
    next_machine_press(machine, NEXT_BUTTON_F3, 0);
    next_machine_set_nextreg(untouched, REG_PERIPHERALS_05,
                             next_machine_nextreg(untouched, REG_PERIPHERALS_05) | 0x04);
    quit_from_title(machine);
    assert_as_if_never_run(machine, untouched);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, next_machine_n_warnings(untouched));
}

static void test_settings_are_given_back(void)
{
    play_and_quit(plain_settings, sizeof plain_settings);
    play_and_quit(awkward_settings, sizeof awkward_settings);
}

static void test_preview_has_no_quit(void)
{
    g_autoptr(Game) game = game_of_json(track, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    NextMachine *machine = session_machine(session);
    static const char *const keys[] = {"h", "p", "p", "space", "o"};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        tap(machine, keys[i]);
    for (guint second = 0; second < 8; second++) {
        g_assert_cmpuint(racer_control(machine)->state, ==, STATE_TITLE);
        run(machine, 50);
        g_autofree char *text = read_screen(machine);
        g_assert_null(strstr(text, "QUIT"));
    }
}

static void test_notice(void)
{
    g_autoptr(Game) game = game_of_json(track, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.ram = NEXT_RAM_1MB});
    next_machine_write(machine, PAGE_TABLES,
                       TABLES_CATALOGUE + G_STRUCT_OFFSET(Catalogue, needs_2mb), &(guint8){TRUE},
                       1);
    next_machine_set_keys(machine, keys_of("enter")); /* still down from the browser */
    run(machine, BOOT_FRAMES);
    g_autofree char *text = read_screen(machine);
    g_assert_cmpstr(text, ==,
                    "2 MB NEEDED\nTHIS GAME NEEDS A NEXT\nWITH 2 MB OF MEMORY.\n"
                    "THIS ONE HAS 1 MB.\nSPACE OR FIRE TO QUIT\n");
    g_assert_cmpint(next_machine_last_reset(machine), ==, NEXT_RESET_NONE);
    tap(machine, "");
    tap(machine, "space");
    g_assert_cmpint(next_machine_last_reset(machine), ==, NEXT_RESET_SOFT);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

/* Starting */

static void assert_same_screen(const NextMachine *machine, const NextMachine *other)
{
    g_assert_cmpmem(next_machine_screen(machine), SCREEN_BYTES, next_machine_screen(other),
                    SCREEN_BYTES);
}

static void compare_starts(const Game *game, const NextConfig *config)
{
    g_autoptr(NextMachine) fresh =
        boot_game(game, &(NextConfig){config->timing, .is_fresh = TRUE, .loader = config->loader});
    g_autoptr(NextMachine) machine = boot_game(game, config);
    for (guint frame = 0; frame < BOOT_FRAMES; frame++) {
        run(fresh, 1);
        run(machine, 1);
        assert_same_screen(machine, fresh);
        /* Nothing shows before the sky does. */
        const guint32 *screen = next_machine_screen(machine), black = 0xFF000000;
        gboolean is_blank = frame == 0 || screen[34 * NEXT_SCREEN_WIDTH + 33] == black;
        for (guint i = 0; is_blank && i < NEXT_SCREEN_WIDTH * NEXT_SCREEN_HEIGHT; i++)
            g_assert_cmphex(screen[i], ==, black);
    }
    g_autofree char *text = read_panel(machine);
    g_assert_cmpstr(text, !=, "");
    /* Finding the boot ROM takes a read of it. */
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, config->loader == NEXT_LOADER_DIRECT);
}

static void test_start_shows_no_junk(void)
{
    for (guint skip_title = FALSE; skip_title <= TRUE; skip_title++) {
        g_autoptr(Game) game = game_of_json(track, &(GameOptions){.skip_title = skip_title});
        compare_starts(game, &(NextConfig){NEXT_TIMING_128, .seed = 1});
        compare_starts(game, &(NextConfig){NEXT_TIMING_HDMI_60, .seed = 2});
        compare_starts(game, &(NextConfig){.seed = 3, .loader = NEXT_LOADER_DIRECT});
    }
}

/* Time */

static NextMachine *racing(const NextConfig *config)
{
    g_autoptr(Game) game = game_of_json(track, &(GameOptions){.autopilot = TRUE});
    NextMachine *machine = boot_game(game, config);
    run(machine, BOOT_FRAMES);
    g_assert_cmpuint(racer_control(machine)->state, ==, STATE_RACING);
    return machine;
}

/* Runs for three seconds, in which a tick more or less is still within the 1%. */
static void assert_keeps_time(NextMachine *machine)
{
    double began = next_machine_seconds(machine);
    guint ticks = racer_control(machine)->ticks;
    next_machine_set_rendering(machine, FALSE);
    while (next_machine_seconds(machine) < began + 3)
        next_machine_run_frame(machine);
    double real = next_machine_seconds(machine) - began;
    g_assert_cmpfloat_with_epsilon((racer_control(machine)->ticks - ticks) / 50.0 / real, 1, 0.01);
}

static void test_clock(void)
{
    static const NextConfig boards[] = {
        {.timing = NEXT_TIMING_HDMI},     {NEXT_TIMING_48, .vga = 0},
        {NEXT_TIMING_128_60, .vga = 1},   {NEXT_TIMING_48_60, .vga = 2},
        {NEXT_TIMING_PENTAGON, .vga = 3}, {NEXT_TIMING_128, .vga = 4},
        {NEXT_TIMING_48, .vga = 5},       {NEXT_TIMING_128, .vga = 6},
    };
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(NextMachine) machine = racing(boards + i);
        next_machine_press(machine, NEXT_BUTTON_F8, 70001 * i);
        assert_keeps_time(machine);
        next_machine_press(machine, NEXT_BUTTON_F3, 70001 * i);
        assert_keeps_time(machine);
        g_assert_cmpint(next_machine_timing(machine) == boards[i].timing, ==,
                        boards[i].timing == NEXT_TIMING_PENTAGON);
        g_assert_cmphex(next_machine_nextreg(machine, REG_CPU_SPEED_07), ==, 0x33);
    }
}

/* Its settings change the display's timing and the CPU's speed behind the game's back. */
static void test_nmi_menu(void)
{
    g_autoptr(NextMachine) machine = racing(NULL);
    next_machine_set_nextreg(machine, REG_TIMING_03, 0xC0);
    next_machine_set_nextreg(machine, REG_CPU_SPEED_07, 0);
    run(machine, 8);
    g_assert_cmpint(next_machine_timing(machine), ==, NEXT_TIMING_PENTAGON);
    g_assert_cmphex(next_machine_nextreg(machine, REG_CPU_SPEED_07), ==, 0x33);
    assert_keeps_time(machine);
}

#define BEATS 600 /* of 10 ms */

/* How loud the title's tune is through its first seconds, with the average taken off. */
static void follow_tune(const NextConfig *config, gboolean presses_f3, double loudness[BEATS])
{
    g_autoptr(Game) game = game_of_json(track, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, config);
    next_machine_set_audio(machine, TRUE);
    if (presses_f3)
        next_machine_press(machine, NEXT_BUTTON_F3, 28000000);
    const gsize beat = NEXT_AUDIO_RATE / 100;
    g_autoptr(GArray) sound = g_array_new(FALSE, FALSE, sizeof(gint16));
    while (sound->len < 2 * beat * BEATS) {
        next_machine_run_frame(machine);
        gsize n_pairs;
        const gint16 *pairs = next_machine_audio(machine, &n_pairs);
        g_array_append_vals(sound, pairs, 2 * n_pairs);
    }
    double mean = 0;
    for (gsize i = 0; i < BEATS; i++) {
        loudness[i] = 0;
        for (gsize k = i * beat; k < (i + 1) * beat - 1; k++)
            loudness[i] +=
                abs(g_array_index(sound, gint16, 2 * k + 2) - g_array_index(sound, gint16, 2 * k));
        mean += loudness[i] / BEATS;
    }
    for (gsize i = 0; i < BEATS; i++)
        loudness[i] -= mean;
}

/* The speed at which `tune` best matches `usual`. */
static double tempo_of(const double tune[BEATS], const double usual[BEATS])
{
    double best = 0, tempo = 0;
    for (int thousandths = 750; thousandths <= 1250; thousandths += 2) {
        for (int delay = -5; delay <= 5; delay++) {
            double match = 0;
            for (int i = 10; i < BEATS * 3 / 4; i++)
                match += tune[i] * usual[i * thousandths / 1000 + delay];
            tempo = match > best ? thousandths / 1000.0 : tempo;
            best = MAX(best, match);
        }
    }
    return tempo;
}

static void test_tempo(void)
{
    double usual[BEATS], tune[BEATS];
    follow_tune(NULL, FALSE, usual);
    follow_tune(&(NextConfig){NEXT_TIMING_128, .vga = 6}, FALSE, tune);
    g_assert_cmpfloat_with_epsilon(tempo_of(tune, usual), 1, 0.01);
    follow_tune(&(NextConfig){.vga = 2}, TRUE, tune);
    g_assert_cmpfloat_with_epsilon(tempo_of(tune, usual), 1, 0.01);
}

/* The NMI button */

typedef struct {
    NextMachine *machine;
    Control control; /* as the last picture went up, since a frame ends in mid-tick */
} Twin;

static void note_control(guint8 mark, guint64 cycle, gpointer data)
{
    (void)cycle;
    Twin *twin = data;
    if (mark == MARK_PRESENT)
        twin->control = *racer_control(twin->machine);
}

/*
 * Runs two machines side by side, and presses the button on one of them in each frame, `step`
 * cycles later than in the last. Gives the number of addresses at which the NMI came.
 */
static guint press_nmis(NextMachine *machine, guint first, guint step, guint count)
{
    g_autoptr(NextSnapshot) snapshot = next_machine_snapshot(machine);
    g_autoptr(NextMachine) calm = next_machine_new(NULL);
    next_machine_restore(calm, snapshot);
    Twin twins[] = {{.machine = machine}, {.machine = calm}};
    g_autoptr(GHashTable) addresses = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
        next_machine_press(machine, NEXT_BUTTON_NMI, first + i * step);
        for (Twin *twin = twins; twin < twins + 2; twin++) {
            next_machine_set_observer(twin->machine,
                                      &(NextObserver){note_control, .user_data = twin});
            next_machine_set_rendering(twin->machine, i % 8 == 7);
            next_machine_run_frame(twin->machine);
            next_machine_set_observer(twin->machine, NULL);
        }
        g_assert_cmpmem(&twins[0].control, sizeof(Control), &twins[1].control, sizeof(Control));
        assert_same_screen(machine, calm);
        guint address = next_machine_nextreg(machine, NMI_ADDRESS_C2) |
                        next_machine_nextreg(machine, NMI_ADDRESS_C2 + 1) << 8;
        g_hash_table_add(addresses, GUINT_TO_POINTER(address));
    }
    /* Those below are the racer's working memory, caught at slightly different moments. */
    for (guint page = 2 * BANK_BUFFER_B + BUFFER_PAGES; page < next_machine_n_pages(calm); page++)
        g_assert_cmpmem(next_machine_page(machine, page), NEXT_PAGE_SIZE,
                        next_machine_page(calm, page), NEXT_PAGE_SIZE);
    return g_hash_table_size(addresses);
}

static void test_nmi_anywhere(void)
{
    g_autoptr(NextMachine) machine = racing(&(NextConfig){.timing = NEXT_TIMING_HDMI_60});
    guint step = next_timing_frame_cycles(NEXT_TIMING_HDMI_60) / 1000;
    g_assert_cmpuint(press_nmis(machine, 0, step, 1000), >, 100);
}

/* Here it ends the HALT, and may hide the line's interrupt. A frame begins on line 224. */
static void test_nmi_at_the_interrupt(void)
{
    g_autoptr(NextMachine) machine = racing(NULL);
    guint line = next_timing_line_cycles(NEXT_TIMING_48);
    guint lines = next_timing_lines(NEXT_TIMING_48) - 224 + VIEW_ROWS;
    press_nmis(machine, lines * line - line / 4, line / 200, 256);
}

/* A core without NextReg $C0 reads it as 0, and so does one whose OS has no use for it. */
static void test_nmi_that_would_use_the_stack(void)
{
    g_autoptr(Game) game = game_of_json(track, &(GameOptions){.autopilot = TRUE});
    static const guint8 settings[] = {0xC0, 0x00, 0x06, 0xB8};
    g_autoptr(NextMachine) machine = boot_with(game, settings, sizeof settings);
    run(machine, BOOT_FRAMES);
    g_assert_cmphex(next_machine_nextreg(machine, REG_PERIPHERALS_06), ==, 0x20);
    g_assert_cmpuint(press_nmis(machine, 0, 5000, 100), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/owner/registers", test_every_register_has_an_owner);
    g_test_add_func("/owner/settings", test_settings_are_given_back);
    g_test_add_func("/owner/preview", test_preview_has_no_quit);
    g_test_add_func("/owner/notice", test_notice);
    g_test_add_func("/owner/start", test_start_shows_no_junk);
    g_test_add_func("/owner/clock", test_clock);
    g_test_add_func("/owner/tempo", test_tempo);
    g_test_add_func("/owner/nmi/menu", test_nmi_menu);
    g_test_add_func("/owner/nmi/anywhere", test_nmi_anywhere);
    g_test_add_func("/owner/nmi/at-the-interrupt", test_nmi_at_the_interrupt);
    g_test_add_func("/owner/nmi/old-core", test_nmi_that_would_use_the_stack);
    return g_test_run();
}
