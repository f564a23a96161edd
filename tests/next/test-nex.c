#include "tests/next/rig.h"

#include <string.h>

static guint8 first_bank[NEX_BANK_SIZE] = {1}, second_bank[NEX_BANK_SIZE] = {2};

static GBytes *two_bank_file(guint other_bank)
{
    NexProgram program = {.pc = 0x8001, .sp = 0xFF00, .entry_bank = 3, .least_core = {3, 1, 5}};
    program.banks[5] = first_bank;
    program.banks[other_bank] = second_bank;
    return nex_write(&program);
}

static void assert_refused(GBytes *file, NexError code, const char *start)
{
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_autoptr(GError) error = NULL;
    rig_run_frames(machine, 1);
    g_assert_false(next_machine_load_nex(machine, file, &error));
    g_assert_error(error, NEX_ERROR, (int)code);
    g_assert_true(g_str_has_prefix(error->message, start));
    g_assert_cmpuint(next_machine_cycles(machine), >, 0);
}

static void test_layout(void)
{
    g_autoptr(GBytes) file = two_bank_file(0);
    const guint8 *bytes = g_bytes_get_data(file, NULL);
    g_assert_cmpuint(g_bytes_get_size(file), ==, 512 + 2 * NEX_BANK_SIZE);
    g_assert_cmpmem(bytes, 19, "NextV1.2\0\2\0\0\0\xFF\1\x80\0\0\1", 19);
    g_assert_cmpmem(bytes + 135, 5, "\3\1\5\0\3", 5);
    g_assert_cmpuint(bytes[512], ==, 1);
    g_assert_cmpuint(bytes[512 + NEX_BANK_SIZE], ==, 2);
}

static void test_start_state(void)
{
    static const guint8 registers[][2] = {
        {0x07, 0x33}, {0x12, 9}, {0x13, 12},   {0x15, 1},    {0x43, 0x20}, {0x4A, 0}, {0x50, 0xFF},
        {0x54, 4},    {0x56, 6}, {0x06, 0xA8}, {0xC0, 0x0A}, {0x83, 0xFF}, {0x69, 0}};
    g_autoptr(GBytes) file = two_bank_file(3);
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(machine, file, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(registers); i++)
        g_assert_cmphex(next_machine_nextreg(machine, registers[i][0]), ==, registers[i][1]);
    g_assert_cmpuint(next_machine_peek(machine, 0xC000), ==, 2);
    g_assert_cmphex(next_machine_peek(machine, 0xFEFF), ==, 0x80);
}

static void test_loading_screen(void)
{
    static const guint8 palette[NEX_PALETTE_SIZE] = {0xE0, 1}, screen[NEX_LAYER2_SCREEN_SIZE];
    g_autoptr(GBytes) file = nex_write(&(NexProgram){.palette = palette, .layer2_screen = screen});
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(machine, file, NULL));
    next_machine_show_layers(machine, NEXT_LAYER_2);
    rig_run_frames(machine, 1);
    g_assert_cmphex(next_machine_screen(machine)[100 * NEXT_SCREEN_WIDTH + 100], ==, 0xFFFF0024);
}

static void test_skipped_screens_are_named(void)
{
    static const struct {
        guint8 screen;
        const char *name;
    } cases[] = {{NEX_SCREEN_LORES, "LoRes"},
                 {NEX_SCREEN_HIRES, "HiRes"},
                 {NEX_SCREEN_HICOLOUR, "HiColour"}};
    static guint8 bytes[sizeof(NexHeader) + NEX_TIMEX_SCREEN_SIZE] = "NextV1.2";
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        bytes[offsetof(NexHeader, screens)] = cases[i].screen | NEX_SCREEN_NO_PALETTE;
        g_autoptr(GBytes) file = g_bytes_new(bytes, sizeof bytes);
        g_autoptr(NextMachine) machine = next_machine_new(NULL);
        g_assert_true(next_machine_load_nex(machine, file, NULL));
        g_assert_cmpuint(next_machine_n_warnings(machine), ==, 1);
        g_assert_nonnull(strstr(next_machine_warning(machine, 0), cases[i].name));
    }
}

static void test_bad_headers(void)
{
    static const struct {
        guint offset;
        guint8 value;
        NexError code;
        const char *start;
    } cases[] = {
        {0, 'M', NEX_ERROR_NOT_NEX, "byte 0: "},
        {7, '3', NEX_ERROR_VERSION, "byte 4: "},
        {9, 200, NEX_ERROR_INVALID, "byte 9: "},
        {30, 1, NEX_ERROR_INVALID, "byte 9: "},
        {10, 64, NEX_ERROR_INVALID, "byte 10: "},
        {139, 112, NEX_ERROR_INVALID, "byte 139: "},
        {10, NEX_SCREEN_ULA, NEX_ERROR_TRUNCATED, "byte 33280: "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GByteArray *bytes = g_bytes_unref_to_array(two_bank_file(0));
        bytes->data[cases[i].offset] = cases[i].value;
        g_autoptr(GBytes) file = g_byte_array_free_to_bytes(bytes);
        assert_refused(file, cases[i].code, cases[i].start);
    }
}

static void test_truncated(void)
{
    static const gsize sizes[] = {0, 3, 4, 511, 512, 20000, 512 + 2 * NEX_BANK_SIZE - 1};
    g_autoptr(GBytes) whole = two_bank_file(0);
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GBytes) file = g_bytes_new(g_bytes_get_data(whole, NULL), sizes[i]);
        assert_refused(file, sizes[i] < 4 ? NEX_ERROR_NOT_NEX : NEX_ERROR_TRUNCATED, "byte ");
    }
}

static void test_high_bank_needs_2mb(void)
{
    g_autoptr(GBytes) file = two_bank_file(NEX_MAX_BANKS - 1);
    g_autoptr(NextMachine) machine = next_machine_new(&(NextConfig){.ram = NEXT_RAM_2MB});
    g_autoptr(NextMachine) small = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(small, file, NULL));
    g_assert_cmpuint(next_machine_n_warnings(small), ==, 1);
    g_assert_nonnull(strstr(next_machine_warning(small, 0), "second megabyte"));
    g_assert_true(next_machine_load_nex(machine, file, NULL));
    g_assert_cmpuint(next_machine_page(machine, NEXT_PAGES_2MB - 2)[0], ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nex/layout", test_layout);
    g_test_add_func("/nex/start-state", test_start_state);
    g_test_add_func("/nex/loading-screen", test_loading_screen);
    g_test_add_func("/nex/skipped-screens-are-named", test_skipped_screens_are_named);
    g_test_add_func("/nex/bad-headers", test_bad_headers);
    g_test_add_func("/nex/truncated", test_truncated);
    g_test_add_func("/nex/high-bank-needs-2mb", test_high_bank_needs_2mb);
    return g_test_run();
}
