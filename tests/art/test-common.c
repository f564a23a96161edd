/* The kinds that every theme has. */
#include "export/art/theme-effect.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/solid/support.h"

#define LANE_WIDTH 192
#define CONE_ORANGE 0xFF6D00
#define GREEN 0x00FF00

/* It extends nothing, and is all green. `kinds` follows its one kind. */
static Theme *green_theme(const char *kinds)
{
    scratch_file("box.model", "colour c 00ff00 00ff00\nbox c -50 0 0 50 60 10", -1);
    g_autoptr(GdkPixbuf) band = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 320, 8);
    fill_box(band, 0, 0, 320, 8, GREEN);
    save_picture("band.png", band);
    g_autofree char *json = g_strdup_printf(
        "{'sky': '#00ff00', 'fog': '#00ff00', 'panorama': {'far': 'band.png', 'near': 'band.png'},"
        "'road': {'grass': '#00ff00', 'gravel': '#00ff00', 'kerb': '#00ff00', 'edge': '#00ff00',"
        "'asphalt': '#00ff00', 'tyre_marks': '#00ff00', 'lane_line': '#00ff00'},"
        "'cars': {'player': {'model': 'box.model'}, 'rival': {'model': 'box.model'},"
        "'title': {'model': 'box.model'}}, 'kinds': {'box': {'model': 'box.model'}%s}}",
        kinds);
    return theme_from(json);
}

static guint number_of(const Theme *theme, const char *name)
{
    guint kind = 0;
    g_assert_true(theme_find_kind(theme, name, &kind, NULL));
    return kind;
}

static guint count_near_shade(const Theme *theme, const char *name, guint32 shade)
{
    g_autoptr(GdkPixbuf) picture = unpack_step(theme_baked_art(theme), kind_named(theme, name), 12);
    return count_shade(picture, shade);
}

static void test_any_theme_has_them(void)
{
    static const struct {
        const char *name;
        KindEffect effect;
    } kinds[] = {{"barrier", KIND_SOLID}, {"cone", KIND_KNOCK},  {"oil", KIND_SLIP},
                 {"ramp", KIND_JUMP},     {"nitro", KIND_NITRO}, {"clock", KIND_TIME},
                 {"railing", KIND_SOLID}, {"buoy", KIND_KNOCK}};
    g_autoptr(Theme) theme = green_theme("");
    g_assert_cmpuint(number_of(theme, "box"), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        guint kind = number_of(theme, kinds[i].name);
        g_assert_cmpint(theme_kind_effect(theme, kind), ==, kinds[i].effect);
        g_assert_cmpint(theme_kind_use(theme, kind), ==, USE_NONE);
        g_assert_cmpuint(kind_named(theme, kinds[i].name)->width, <=, LANE_WIDTH);
    }
    g_assert_cmpuint(count_near_shade(theme, "cone", CONE_ORANGE), >, 50);
}

static void test_they_lend_the_theme_no_colour(void)
{
    g_autoptr(Theme) theme = green_theme("");
    const Colour9 *palette = theme_baked_art(theme)->sprite_palette;
    for (guint i = 0; i < 16 * BAKED_COMMON_PALETTE; i++)
        g_assert_cmphex(palette[i], !=, colour9_from_rgb((Rgb){0xFF, 0x6D, 0}));
}

static void test_a_theme_may_change_them(void)
{
    g_autoptr(Theme) theme =
        green_theme(", 'Clock': {'model': 'box.model'}, 'cone': {'width': 150},"
                    "'oil': {'effect': 'none'}");
    g_assert_cmpuint(theme_n_own_kinds(theme), ==, 4);
    g_assert_cmpuint(theme_n_kinds(theme), ==, 1 + THEME_COMMON_KINDS);

    g_assert_cmpuint(count_near_shade(theme, "clock", GREEN), >, 400);
    g_assert_cmpint(theme_kind_effect(theme, number_of(theme, "clock")), ==, KIND_TIME);
    g_assert_cmpint(theme_kind_use(theme, number_of(theme, "clock")), ==, USE_UNSTATED);

    g_assert_cmpuint(kind_named(theme, "cone")->width, ==, 150);
    g_assert_cmpint(theme_kind_effect(theme, number_of(theme, "cone")), ==, KIND_KNOCK);
    g_assert_cmpint(theme_kind_use(theme, number_of(theme, "cone")), ==, USE_NONE);
    g_assert_cmpint(theme_kind_effect(theme, number_of(theme, "oil")), ==, KIND_NO_EFFECT);
}

static void test_a_full_theme_has_them_too(void)
{
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint i = 1; i < THEME_MAX_OWN_KINDS; i++)
        g_string_append_printf(kinds, ", 'k%u': {'image': 'band.png', 'width': 80}", i);
    g_autoptr(Theme) theme = green_theme(kinds->str);
    g_assert_cmpuint(theme_n_kinds(theme), ==, THEME_MAX_KINDS);
    g_assert_cmpuint(count_near_shade(theme, "cone", CONE_ORANGE), >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/common/any-theme-has-them", test_any_theme_has_them);
    g_test_add_func("/common/lend-no-colour", test_they_lend_the_theme_no_colour);
    g_test_add_func("/common/may-be-changed", test_a_theme_may_change_them);
    g_test_add_func("/common/full-theme", test_a_full_theme_has_them_too);
    int status = g_test_run();
    scratch_remove();
    return status;
}
