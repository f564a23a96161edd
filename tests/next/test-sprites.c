#include "tests/next/rig.h"

enum {
    COLOUR = 0x1C,
    VISIBLE = 0xC0,
    WIDE_2 = 1 << 3,
    WIDE_8 = 3 << 3,
    TALL_8 = 3 << 1,
};

static void fill_pattern(Rig *rig, guint8 colour)
{
    RIG_OUT(rig, 0x303B, 0);
    RIG_CODE(rig, LD_A, colour, 0x06, 0, 0xD3, 0x5B, DJNZ, -4); /* out ($5B),a */
}

static Rig *sprite_rig(void)
{
    Rig *rig = rig_new();
    rig_blank_screen(rig);
    fill_pattern(rig, COLOUR);
    return rig;
}

static void add_sprite(Rig *rig, guint8 x, guint8 y, guint8 palette_offset, guint8 scales)
{
    RIG_OUT(rig, 0x57, RIG_BORDER + x, RIG_BORDER + y, palette_offset, VISIBLE, scales);
}

static void record_line(const NextSpriteLine *line, gpointer lines)
{
    ((NextSpriteLine *)lines)[line->row] = *line;
}

static void test_time_by_line_with_and_without_rendering(void)
{
    for (int rendering = 0; rendering < 2; rendering++) {
        g_autoptr(Rig) rig = sprite_rig();
        NextSpriteLine lines[NEXT_SCREEN_HEIGHT];
        for (guint i = 0; i < 80; i++)
            add_sprite(rig, i, 0, 0, 0);
        add_sprite(rig, 200, 50, 0, WIDE_8); /* ends at the right edge */
        add_sprite(rig, 0, 50, 0, WIDE_2);
        rig_run(rig, 1);
        next_machine_set_rendering(rig->machine, rendering);
        next_machine_set_observer(rig->machine,
                                  &(NextObserver){.sprite_line = record_line, .user_data = lines});
        rig_run(rig, 1);
        g_assert_true(lines[RIG_BORDER].overflow);
        g_assert_cmpuint(lines[RIG_BORDER].sprites, ==, 75);
        g_assert_false(lines[RIG_BORDER + 50].overflow);
        g_assert_cmpuint(lines[RIG_BORDER + 50].cycles, ==, 128 + 88 + 32);
        g_assert_cmpuint(lines[0].cycles, ==, 128);
        g_assert_cmpuint(lines[NEXT_SCREEN_HEIGHT - 1].sprites, ==, 0);
    }
}

static void test_status_with_and_without_rendering(void)
{
    for (int rendering = 0; rendering < 2; rendering++) {
        g_autoptr(Rig) rig = sprite_rig();
        add_sprite(rig, 0, 80, 0, 0);
        add_sprite(rig, 16, 80, 0, 0);
        add_sprite(rig, 0, 110, 0, 0);
        add_sprite(rig, 15, 110, 0, 0);
        for (guint i = 0; i < 10; i++)
            add_sprite(rig, 0, 140, 0, WIDE_8);
        rig_wait_for_line(rig, 70);
        RIG_CODE(rig, LD_A, 0x30, 0xDB, 0x3B); /* clears the status */
        for (guint8 line = 100; line <= 190; line += 30) {
            rig_wait_for_line(rig, line);
            rig_in(rig, 0x303B);
        }
        rig_run(rig, 0);
        next_machine_set_rendering(rig->machine, rendering);
        rig_run(rig, 1);
        RIG_ASSERT_VALUES(rig, 0, 1, 3, 0);
    }
}

static void test_attributes_are_read_a_line_early(void)
{
    g_autoptr(Rig) rig = sprite_rig();
    add_sprite(rig, 0, 20, 0, TALL_8);
    RIG_COPPER(rig, MOVE(0x34, 0), MOVE(0x35, RIG_BORDER), WAIT(50, 0),
               MOVE(0x35, RIG_BORDER + 100));
    rig_run(rig, 2);
    g_assert_cmphex(rig_pixel(rig, 0, 51), ==, COLOUR);
    g_assert_cmphex(rig_pixel(rig, 0, 52), ==, RIG_FALLBACK);
    g_assert_cmphex(rig_pixel(rig, 100, 52), ==, COLOUR);
}

static void test_pattern_changes_in_mid_frame(void)
{
    g_autoptr(Rig) rig = sprite_rig();
    add_sprite(rig, 0, 40, 0, TALL_8);
    rig_wait_for_line(rig, 100);
    fill_pattern(rig, 0x03);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 101), ==, COLOUR);
    g_assert_cmphex(rig_pixel(rig, 0, 106), ==, 0x03);
}

static void test_transparency_changes_in_mid_sprite(void)
{
    g_autoptr(Rig) rig = sprite_rig();
    add_sprite(rig, 0, 20, 0, WIDE_8);
    /* The engine starts on a row 33 pixels before the line above, and draws four pixels in one. */
    RIG_COPPER(rig, MOVE(0x4B, 0xE3), WAIT(24, 54), MOVE(0x4B, COLOUR));
    rig_run(rig, 2);
    g_assert_cmphex(rig_pixel(rig, 127, 25), ==, COLOUR);
    g_assert_cmphex(rig_pixel(rig, 67, 26), ==, COLOUR);
    g_assert_cmphex(rig_pixel(rig, 68, 26), ==, RIG_FALLBACK);
}

static void test_tied_ports(void)
{
    g_autoptr(Rig) rig = sprite_rig();
    RIG_NEXTREG(rig, 0x09, 0x10);
    RIG_NEXTREG(rig, 0x34, 20);
    add_sprite(rig, 0, 0, 0, 0);
    rig_read_nextreg(rig, 0x34);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 21);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprites/time-by-line-with-and-without-rendering",
                    test_time_by_line_with_and_without_rendering);
    g_test_add_func("/sprites/status-with-and-without-rendering",
                    test_status_with_and_without_rendering);
    g_test_add_func("/sprites/attributes-are-read-a-line-early",
                    test_attributes_are_read_a_line_early);
    g_test_add_func("/sprites/pattern-changes-in-mid-frame", test_pattern_changes_in_mid_frame);
    g_test_add_func("/sprites/transparency-changes-in-mid-sprite",
                    test_transparency_changes_in_mid_sprite);
    g_test_add_func("/sprites/tied-ports", test_tied_ports);
    return g_test_run();
}
