/* What a change of one colour takes with it, and what it must leave alone. */
#include "export/art/theme-look.h"
#include "tests/art/own-theme.h"
#include "tests/game/harness.h"

static Theme *theme_looking(Theme *plain, const char *keys)
{
    g_autofree char *json =
        g_strdup_printf("{'chicane': 1, %s, 'sections': [{'length': 64}]}", keys);
    g_autoptr(Track) track = track_of_json(json);
    return theme_with_look(plain, &track->look);
}

static guint32 shade_of(const Theme *theme, Surface surface)
{
    return shade_from_rgb(theme_colours(theme)->light[surface]);
}

static void test_tyre_marks_follow_the_asphalt(void)
{
    g_autoptr(Theme) coast = theme_load("coast", NULL, NULL);
    g_autoptr(Theme) dark = theme_looking(coast, "'colours': {'asphalt': ['#242424', '#000024']}");
    Shades marks = theme_shades(theme_colours(dark), PAINT_TYRE_MARKS);
    g_assert_true(shades_equal(&marks, &(Shades){2, {0x242424, 0x000024}}));
    g_autoptr(Theme) chosen =
        theme_looking(coast, "'colours': {'asphalt': '#242424', 'tyre_marks': '#6d6d6d'}");
    g_assert_cmphex(shade_of(chosen, SURFACE_TYRE_MARKS), ==, 0x6d6d6d);

    g_autoptr(Theme) worn =
        theme_from(ON_COAST("'road': {'asphalt': '#929292', 'tyre_marks': '#494949'}"));
    g_autoptr(Theme) red = theme_looking(worn, "'colours': {'asphalt': '#480000'}");
    g_assert_cmphex(shade_of(red, SURFACE_TYRE_MARKS), ==, 0x240000);
}

static void test_hidden_surfaces_stay_hidden(void)
{
    g_autoptr(Theme) lane =
        theme_from(ON_COAST("'road': {'grass': '#009200', 'gravel': '#009200', 'kerb': '#009200', "
                            "'asphalt': '#926d49', 'edge': '#926d49', 'lane_line': '#926d49'}"));
    g_autoptr(Theme) changed =
        theme_looking(lane, "'colours': {'grass': '#002400', 'asphalt': '#492400'}");
    for (Surface surface = 0; surface < N_SURFACES; surface++)
        g_assert_cmphex(shade_of(changed, surface), ==,
                        surface <= SURFACE_KERB ? 0x002400 : 0x492400);
    g_autoptr(Theme) kerbed = theme_looking(lane, "'colours': {'kerb': '#ff0000'}");
    g_assert_cmphex(shade_of(kerbed, SURFACE_GRAVEL), ==, 0x009200);
    g_assert_cmphex(shade_of(kerbed, SURFACE_EDGE), ==, 0x926d49);
}

/* The colour of each pixel of an image's cells, or -1. */
static GArray *colours_of(const BakedArt *art, guint index)
{
    const BakedImage *image = &art->images[index];
    GArray *colours = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < image->columns * image->rows; i++) {
        for (guint k = 0; image->cells[i] != BAKED_NO_CELL && k < 2 * BAKED_CELL_BYTES; k++) {
            guint pair = art->cells[(gsize)image->cells[i] * BAKED_CELL_BYTES + k / 2];
            guint entry = k % 2 ? pair & 15 : pair >> 4;
            int colour = entry ? art->sprite_palette[16 * image->palette + entry] : -1;
            g_array_append_val(colours, colour);
        }
    }
    return colours;
}

static void assert_same_colours(const BakedArt *a, guint in_a, const BakedArt *b, guint in_b)
{
    g_autoptr(GArray) first = colours_of(a, in_a), second = colours_of(b, in_b);
    g_assert_cmpmem(first->data, first->len * sizeof(int), second->data, second->len * sizeof(int));
}

static void test_a_colour_changes_only_its_own(void)
{
    static const Colour9 banner[BAKED_BANNER_INKS] = {0000, 0777, 0761, 0740};
    for (const char *const *name = theme_stock_names(); *name; name++) {
        g_autoptr(Theme) plain = theme_load(*name, NULL, NULL);
        g_autoptr(Theme) dusty = theme_looking(plain, "'colours': {'gravel': '#2400b6'}");
        g_autoptr(Theme) night =
            theme_looking(plain, "'colours': {'gravel': '#2400b6', 'fog': '#240049'}");
        const BakedArt *day = theme_baked_art(plain), *dust = theme_baked_art(dusty),
                       *dark = theme_baked_art(night);
        for (guint i = 0; i < BAKED_BANNER_INKS; i++)
            g_assert_cmphex(
                dark->sprite_palette[16 * dark->banner_inks.palette + dark->banner_inks.entries[i]],
                ==, banner[i]);
        assert_same_colours(day, day->smoke[0], dark, dark->smoke[0]);
        assert_same_colours(dust, dust->dust[0], dark, dark->dust[0]);
        assert_same_colours(day, day->player[0], dark, dark->player[0]);
        for (guint kind = 0; kind < day->n_kinds; kind++) {
            assert_same_colours(day, day->kinds[kind].steps[0].image, dark,
                                dark->kinds[kind].steps[0].image);
            for (guint step = 0; step < BAKED_N_STEPS; step++)
                assert_same_colours(day, day->kinds[kind].steps[step].image, dust,
                                    dust->kinds[kind].steps[step].image);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/colours/tyre-marks-follow", test_tyre_marks_follow_the_asphalt);
    g_test_add_func("/colours/hidden-surfaces", test_hidden_surfaces_stay_hidden);
    g_test_add_func("/colours/only-its-own", test_a_colour_changes_only_its_own);
    return g_test_run();
}
