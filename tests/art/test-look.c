/* A track's own colours and sizes, from its text to the baked art. */
#include "engine/track/track.h"
#include "export/art/theme-look.h"
#include "tests/art/own-theme.h"

static Track *track_with(const char *keys, GError **error)
{
    g_autofree char *text =
        g_strdup_printf("{'chicane': 1, %s, 'sections': [{'length': 64}]}", keys);
    return track_parse(g_strdelimit(text, "'", '"'), strlen(text), error);
}

static void test_text_round_trip(void)
{
    g_autoptr(Track) track = track_with("'Sizes': {'Tree': 150, 'rock': 10}, 'colours': {'FOG': "
                                        "'FF8000', 'kerb': ['#000001', '#ffffff']}",
                                        NULL);
    g_assert_cmpint(look_size(&track->look, "tree"), ==, 150);
    g_assert_cmphex(track->look.paints[PAINT_FOG].rgb[0], ==, 0xFF8000);
    g_autofree char *text = track_to_text(track);
    g_autoptr(Track) again = track_parse(text, strlen(text), NULL);
    g_assert_true(track_equal(track, again));
    again->look.paints[PAINT_KERB].rgb[1]--;
    g_assert_false(track_equal(track, again));
}

static void test_mistakes_are_named(void)
{
    static const char *const cases[][2] = {
        {"'colours': {'gras': '#000000'}", "the nearest known one is \"grass\""},
        {"'colours': {'sky': ['#000000', '0x00ff']}", "colours.sky[1]: expected a colour"},
        {"'colours': {'kerb': []}", "colours.kerb: "},
        {"'sizes': {'tree': 5}", "sizes.tree: 5 is outside the range 10 to 1000"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(track_with(cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void test_same_art_as_a_theme_file(void)
{
    g_autoptr(Track) track = track_with(
        "'colours': {'fog': '#ff9249', 'asphalt': '#242424', 'gravel': '#920000'}", NULL);
    g_autoptr(Theme) plain = theme_load("coast", NULL, NULL);
    g_autoptr(Theme) written = theme_from("{'extends': 'coast', 'fog': '#ff9249', 'road': "
                                          "{'asphalt': '#242424', 'gravel': '#920000'}}");
    g_assert_false(theme_is_baked_for(plain, &track->look));
    g_autoptr(Theme) changed = theme_with_look(plain, &track->look);
    g_assert_true(theme_is_baked_for(plain, &track->look));
    g_assert_true(theme_colours_equal(theme_colours(changed), theme_colours(written)));
    const BakedArt *a = theme_baked_art(changed), *b = theme_baked_art(written);
    g_assert_cmpmem(a->cells, a->n_cells * BAKED_CELL_BYTES, b->cells,
                    b->n_cells * BAKED_CELL_BYTES);
    g_assert_cmpmem(a->sprite_palette, sizeof a->sprite_palette, b->sprite_palette,
                    sizeof b->sprite_palette);
    g_assert_cmpuint(a->panorama.n_tiles, ==, b->panorama.n_tiles);

    g_autoptr(Theme) back = theme_with_look(changed, &(Look){0});
    g_assert_true(back == plain);
}

static void test_sizes_stay_within_what_can_be_baked(void)
{
    g_autoptr(Track) track =
        track_with("'sizes': {'tree': 1000, 'bush': 10, 'gantry': 1000, 'unicorn': 50}", NULL);
    g_autoptr(Theme) plain = theme_load("coast", NULL, NULL);
    g_autoptr(Theme) changed = theme_with_look(plain, &track->look);
    guint tree = 0, bush = 0;
    g_assert_true(theme_find_kind(changed, "tree", &tree, NULL) &&
                  theme_find_kind(changed, "bush", &bush, NULL));
    g_assert_cmpfloat_with_epsilon(theme_baked_art(changed)->kinds[tree].height, 8000, 2);
    g_assert_cmpuint(theme_baked_art(changed)->kinds[bush].width, ==, 34);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/look/text", test_text_round_trip);
    g_test_add_func("/look/mistakes", test_mistakes_are_named);
    g_test_add_func("/look/art", test_same_art_as_a_theme_file);
    g_test_add_func("/look/sizes", test_sizes_stay_within_what_can_be_baked);
    return g_test_run();
}
