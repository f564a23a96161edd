#include "tests/next/rig.h"

#include <string.h>

enum {
    RED = 0xE0,
    GREEN = 0x1C,
    TILE_MAP = 0x2C00, /* in bank 5, as after a reset */
    TILES = 0x0C00,
    ATTRIBUTES = 0x1800,
};

static Rig *layer2_rig(guint8 colour)
{
    Rig *rig = rig_new();
    for (guint bank = 0; bank < 3; bank++)
        memset(rig->banks[RIG_LAYER2_BANK + bank], colour, NEX_BANK_SIZE);
    rig_blank_screen(rig);
    RIG_NEXTREG(rig, 0x69, 0x80);
    return rig;
}

static Rig *ula_rig(guint8 bitmap, guint8 attribute)
{
    Rig *rig = rig_new();
    memset(rig->banks[5], bitmap, ATTRIBUTES);
    memset(rig->banks[5] + ATTRIBUTES, attribute, 768);
    rig_blank_screen(rig);
    RIG_NEXTREG(rig, 0x68, 0);
    return rig;
}

static int first_change(const Rig *rig, int y)
{
    int x = 0;
    while (x < 256 && rig_pixel(rig, x, y) == rig_pixel(rig, 0, y))
        x++;
    return x;
}

static void test_each_register_shows_after_its_own_delay(void)
{
    static const struct {
        guint16 before, after;
        int delay;
    } cases[] = {
        {MOVE(0x12, RIG_LAYER2_BANK), MOVE(0x12, 12), 3},
        {MOVE(0x69, 0x80), MOVE(0x69, 0), 3},
        {MOVE(0x14, 0), MOVE(0x14, RED), 2},
        {MOVE(0x43, 0), MOVE(0x43, 4), 2},
        {MOVE(0x70, 0), MOVE(0x70, 1), 2},
    };
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
            g_autoptr(Rig) rig = layer2_rig(RED);
            rig->config.timing = timing;
            RIG_COPPER(rig, cases[i].before, WAIT(30, 10), cases[i].after);
            rig_run(rig, 1);
            g_assert_cmpint(first_change(rig, 30), ==, 80 + cases[i].delay);
        }
    }
}

static void test_layer2_changed_under_the_beam(void)
{
    /* The DMA fills row 100 from the right at 5 cycles a pixel, and meets the beam coming at 4. */
    g_autoptr(Rig) rig = layer2_rig(RED);
    rig->banks[0][0] = GREEN;
    RIG_NEXTREG(rig, 0x57, 2 * RIG_LAYER2_BANK + 3);
    RIG_OUT(rig, 0x6B, 0x7D, RIG_WORD(0xC000), RIG_WORD(256), 0x64, 2, 0x40, 2, 0xAD,
            RIG_WORD(0xE4FF), 0xCF);
    rig_wait_for_line(rig, 100);
    RIG_OUT(rig, 0x6B, 0x87);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 100), ==, RED);
    g_assert_cmpfloat_with_epsilon(first_change(rig, 100), 147, 4);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 100), ==, GREEN);
}

static void test_layer2_scrolls_into_a_fourth_bank(void)
{
    g_autoptr(Rig) rig = layer2_rig(RED);
    memset(rig->banks[RIG_LAYER2_BANK + 3], GREEN, NEX_BANK_SIZE);
    RIG_NEXTREG(rig, 0x17, 255);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 128), ==, RED);
    g_assert_cmphex(rig_pixel(rig, 0, 129), ==, GREEN);
}

static void test_layer2_cannot_see_bank_5(void)
{
    g_autoptr(Rig) rig = layer2_rig(RED);
    RIG_NEXTREG(rig, 0x12, 5);
    rig_run(rig, 1);
    g_assert_cmpint(first_change(rig, 0), <, 4);
    g_assert_cmpint(first_change(rig, 64), ==, 256);
}

static void test_tiles_changed_under_the_beam(void)
{
    g_autoptr(Rig) rig = rig_new();
    memset(rig->banks[5] + TILES + 32, 0x33, 32);
    rig_blank_screen(rig);
    RIG_NEXTREG(rig, 0x6B, 0x80);
    rig_wait_for_line(rig, 99);
    rig_store(rig, 0x4000 + TILE_MAP + 2 * (16 * 40 + 4), 1);
    rig_store(rig, 0x4000 + TILE_MAP + 2 * (16 * 40 + 30), 1);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 99), ==, 0);
    g_assert_cmphex(rig_pixel(rig, 0, 100), ==, 3);
    g_assert_cmphex(rig_pixel(rig, 208, 98), ==, 0);
    g_assert_cmphex(rig_pixel(rig, 208, 99), ==, 3);
}

static void test_text_tiles_in_page_14(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->banks[5][TILE_MAP] = 2;
    rig->banks[5][TILE_MAP + 1] = 0x41; /* colours $40 and $41; tile 258 */
    rig->banks[7][258 * 8] = 0x40;
    rig_blank_screen(rig);
    RIG_NEXTREG(rig, 0x6F, 0x80);
    RIG_NEXTREG(rig, 0x6B, 0x8A);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, -32, -32), ==, 0x40);
    g_assert_cmphex(rig_pixel(rig, -31, -32), ==, 0x41);
}

static void test_ula_scrolls_and_flashes(void)
{
    g_autoptr(Rig) rig = ula_rig(0, 0x80 | 2 << 3 | 5);
    rig->banks[5][0] = 0x80;
    RIG_NEXTREG(rig, 0x26, 253);
    RIG_NEXTREG(rig, 0x27, 190);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 3, 2), ==, 5);
    g_assert_cmphex(rig_pixel(rig, 4, 2), ==, 18);
    rig_run(rig, 16);
    g_assert_cmphex(rig_pixel(rig, 3, 2), ==, 18);
}

static void test_ulanext_and_shadow_screen(void)
{
    g_autoptr(Rig) rig = ula_rig(0, 0);
    rig->banks[7][0] = 0x80;
    rig->banks[7][ATTRIBUTES] = 0xA7;
    RIG_OUT(rig, 0x7FFD, 8);
    RIG_OUT(rig, 0xFE, 6);
    RIG_NEXTREG(rig, 0x42, 15);
    RIG_NEXTREG(rig, 0x43, 1);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 0, 0), ==, 0x07);
    g_assert_cmphex(rig_pixel(rig, 1, 0), ==, 0x8A);
    g_assert_cmphex(rig_pixel(rig, -1, 0), ==, 0x86);
}

static void test_border_changes_on_a_cell_and_outlasts_the_clip(void)
{
    g_autoptr(Rig) rig = ula_rig(0, 0);
    RIG_NEXTREG(rig, 0x1A, 1, 0, 1, 0);
    rig_wait_for_line(rig, 200);
    RIG_CODE(rig, 0x06, 20, DJNZ, -2);
    RIG_OUT(rig, 0xFE, 4);
    rig_run(rig, 1);
    g_assert_cmphex(rig_pixel(rig, 10, 10), ==, RIG_FALLBACK);
    g_assert_cmphex(rig_pixel(rig, 0, 200), ==, 16);
    g_assert_cmphex(rig_pixel(rig, 255, 200), ==, 20);
    g_assert_cmpint(first_change(rig, 200) % 8, ==, 0);
}

static void test_blending_and_stencil(void)
{
    /* NextRegs $15, $68, $69 and $6B, then the colour. Layer 2 is $90, the ULA $14, tiles $06. */
    static const guint8 cases[][5] = {{6 << 2, 0x00, 0x80, 0x00, 0x9C},
                                      {7 << 2, 0x00, 0x80, 0x00, 0x10},
                                      {6 << 2, 0xE0, 0x80, 0x80, 0x96},
                                      {0, 0x01, 0x00, 0x80, 0x04}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = layer2_rig(0x90);
        rig->banks[5][ATTRIBUTES] = 4 << 3;
        memset(rig->banks[5] + TILES, 0x66, 32);
        RIG_NEXTREG(rig, 0x15, cases[i][0]);
        RIG_NEXTREG(rig, 0x68, cases[i][1]);
        RIG_NEXTREG(rig, 0x69, cases[i][2]);
        RIG_NEXTREG(rig, 0x6B, cases[i][3]);
        rig_run(rig, 1);
        g_assert_cmphex(rig_pixel(rig, 0, 0), ==, cases[i][4]);
    }
}

static void test_each_layer_alone(void)
{
    static const guint8 colours[][2] = {{NEXT_LAYERS_ALL, RED},
                                        {NEXT_LAYER_ULA, 16},
                                        {NEXT_LAYER_TILEMAP, 0},
                                        {NEXT_LAYER_2, RED},
                                        {NEXT_LAYER_SPRITES, RIG_FALLBACK}};
    g_autoptr(Rig) rig = layer2_rig(RED);
    RIG_NEXTREG(rig, 0x68, 0);
    RIG_NEXTREG(rig, 0x6B, 0x80);
    rig_run(rig, 1);
    for (guint i = 0; i < G_N_ELEMENTS(colours); i++) {
        next_machine_show_layers(rig->machine, colours[i][0]);
        rig_run(rig, 1);
        g_assert_cmphex(rig_pixel(rig, 50, 50), ==, colours[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/video/each-register-shows-after-its-own-delay",
                    test_each_register_shows_after_its_own_delay);
    g_test_add_func("/video/layer2-changed-under-the-beam", test_layer2_changed_under_the_beam);
    g_test_add_func("/video/layer2-scrolls-into-a-fourth-bank",
                    test_layer2_scrolls_into_a_fourth_bank);
    g_test_add_func("/video/layer2-cannot-see-bank-5", test_layer2_cannot_see_bank_5);
    g_test_add_func("/video/tiles-changed-under-the-beam", test_tiles_changed_under_the_beam);
    g_test_add_func("/video/text-tiles-in-page-14", test_text_tiles_in_page_14);
    g_test_add_func("/video/ula-scrolls-and-flashes", test_ula_scrolls_and_flashes);
    g_test_add_func("/video/ulanext-and-shadow-screen", test_ulanext_and_shadow_screen);
    g_test_add_func("/video/border-changes-on-a-cell-and-outlasts-the-clip",
                    test_border_changes_on_a_cell_and_outlasts_the_clip);
    g_test_add_func("/video/blending-and-stencil", test_blending_and_stencil);
    g_test_add_func("/video/each-layer-alone", test_each_layer_alone);
    return g_test_run();
}
