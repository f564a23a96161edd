/* What stays lit at night, whether a theme says so or not. */
#include "export/art/mood.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"

#define NEAR_STEP 12
#define FAR_STEP 48

static BakedArt at_night(const Theme *theme)
{
    BakedArt art = *theme_baked_art(theme);
    Lighting night = lighting_new(theme_colours(theme), MOOD_NIGHT);
    lighting_sprites(&night, theme_baked_art(theme), art.sprite_palette);
    lighting_panorama(&night, &theme_baked_art(theme)->panorama, art.panorama.palette);
    return art;
}

static guint count_in_step(const BakedArt *art, const BakedKind *kind, int step, guint32 shade)
{
    g_autoptr(GdkPixbuf) picture = unpack_step(art, kind, step);
    return count_shade(picture, shade);
}

static guint count_in_image(const BakedArt *art, guint image, guint32 shade)
{
    g_autoptr(GdkPixbuf) picture = unpack_image(art, image, 0);
    return count_shade(picture, shade);
}

static void test_stock_lamps(void)
{
    g_autoptr(Theme) theme = theme_load("coast", NULL, NULL);
    BakedArt night = at_night(theme);
    g_assert_cmpuint(count_in_step(&night, kind_named(theme, "lamp"), NEAR_STEP, 0xFFFF6D), >, 10);
    const BakedKind *villa = kind_named(theme, "villa");
    g_assert_cmpuint(count_in_step(&night, villa, FAR_STEP, 0xFFDB6D), >, 5);
    g_assert_cmpuint(count_in_step(theme_baked_art(theme), villa, NEAR_STEP, 0xFFDB6D), ==, 0);
    for (guint livery = 0; livery < BAKED_LIVERIES; livery++) {
        g_autoptr(GdkPixbuf) rival = unpack_rival(&night, 0, livery, FAR_STEP);
        g_assert_cmpuint(count_shade(rival, 0xFF2424), >=, 2);
    }
}

static void save_halves(const char *name, int width, int height)
{
    g_autoptr(GdkPixbuf) sign = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    fill_box(sign, 0, 0, width / 2, height, 0xFF49B6);
    fill_box(sign, width / 2, 0, width / 2, height, 0x00DBDB);
    save_picture(name, sign);
}

/* Two kinds have the same colour, and only one says that it glows. */
static void test_marked_colours(void)
{
    save_halves("sign.png", 32, 32);
    save_halves("band.png", 320, 16);
    g_autoptr(Theme) theme = theme_from(
        ON_COAST("'panorama': {'near': 'band.png', 'glow': ['#ff49b6']}, 'kinds': {"
                 "'neon': {'image': 'sign.png', 'width': 100, 'glow': ['#FF49B6']},"
                 "'other': {'image': 'sign.png', 'width': 100, 'glow': {'#00dbdb': '#ffff00'}},"
                 "'lamp': {'glow': []}, 'villa': {'glow': {'Shutter': '#00ff00'}}}"));
    BakedArt night = at_night(theme);
    const BakedKind *neon = kind_named(theme, "neon"), *other = kind_named(theme, "other");
    g_assert_cmpuint(count_in_step(&night, neon, NEAR_STEP, 0xFF49B6), >, 400);
    g_assert_cmpuint(count_in_step(&night, neon, NEAR_STEP, 0x00DBDB), ==, 0);
    g_assert_cmpuint(count_in_step(&night, other, NEAR_STEP, 0xFF49B6), ==, 0);
    g_assert_cmpuint(count_in_step(&night, other, NEAR_STEP, 0xFFFF00), >, 400);
    g_assert_cmpuint(count_in_step(theme_baked_art(theme), other, NEAR_STEP, 0x00DBDB), >, 400);
    g_assert_cmpuint(count_in_step(&night, kind_named(theme, "lamp"), NEAR_STEP, 0xFFFF6D), ==, 0);
    g_assert_cmpuint(count_in_step(&night, kind_named(theme, "villa"), NEAR_STEP, 0x00FF00), >, 50);
    g_autoptr(GdkPixbuf) panorama = unpack_panorama(&night.panorama);
    g_assert_cmpuint(count_shade(panorama, 0xFF49B6), >, 2000);
    g_assert_cmpuint(count_shade(panorama, 0x00DBDB), ==, 0);
}

/* Red lamps on another paint are found. A car that is red all over is given a pair. */
static void test_tail_lights_of_pictures(void)
{
    static const guint32 paints[] = {0x2449FF, 0xDB0000};
    for (gsize i = 0; i < G_N_ELEMENTS(paints); i++) {
        g_autoptr(GdkPixbuf) car = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 80, 40);
        fill_box(car, 0, 0, 80, 40, paints[i]);
        fill_box(car, 4, 14, 10, 8, 0xDB0000);
        save_picture("car.png", car);
        g_autoptr(Theme) theme = theme_from(ON_COAST("'cars': {'player': {'image': 'car.png'}}"));
        BakedArt night = at_night(theme);
        g_assert_cmpuint(count_in_image(&night, night.player[0], 0xFF0000), >, 60);
        g_assert_cmpuint(count_in_image(&night, night.player[0], 0xFF0000), <, 160);
        g_assert_cmpuint(count_in_image(theme_baked_art(theme), night.player[0], 0xFF0000), ==, 0);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {ON_COAST("'kinds': {'villa': {'glow': ['glas']}}"), "*kinds.villa.glow[0]*glass*"},
        {ON_COAST("'kinds': {'tree': {'glow': ['leaf']}}"), "*kinds.tree.glow[0]*six digits*"},
        {ON_COAST("'kinds': {'villa': {'glow': {'glass': 3}}}"), "*kinds.villa.glow.glass*"},
        {ON_COAST("'panorama': {'glow': 7}"), "*panorama.glow*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_theme(cases[i][0], &error));
        g_test_message("%s", error->message);
        g_assert_true(g_pattern_match_simple(cases[i][1], error->message));
    }
}

/* Each of the Next's own colours is left alone, and a dim one keeps its strongest channel. */
static void test_rounding(void)
{
    for (guint colour = 0; colour < 512; colour++)
        g_assert_cmpuint(mood_round(rgb_from_colour9(colour)), ==, colour);
    g_assert_cmpuint(colour9_from_rgb((Rgb){22, 52, 24}), ==, 0111);
    Colour9 green = mood_round((Rgb){22, 52, 24});
    g_assert_cmpuint(green >> 3 & 7, >, green >> 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/glow/stock-lamps", test_stock_lamps);
    g_test_add_func("/glow/marked-colours", test_marked_colours);
    g_test_add_func("/glow/tail-lights", test_tail_lights_of_pictures);
    g_test_add_func("/glow/refusals", test_refusals);
    g_test_add_func("/glow/rounding", test_rounding);
    return g_test_run();
}
