/* What the game relies on in baked art, checked on every stock theme. */
#include "engine/solid/pose.h"
#include "export/art/colour.h"
#include "tests/art/unpack.h"

/* Room on a 1 MB board for the cars and most of a theme's kinds. */
#define MOST_CELLS 2400

static Theme *load(const char *name)
{
    g_autoptr(GError) error = NULL;
    Theme *theme = theme_load(name, NULL, &error);
    g_assert_no_error(error);
    return theme;
}

static void check_kind(const BakedArt *art, const BakedKind *kind, guint max_cells,
                       guint n_palettes, Rgb fog)
{
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    Outline nearest = measure_outline(art, kind->steps[0].image), nearer = nearest;
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        BakedStep shown = baked_plain_step(kind, step);
        g_assert_cmpuint(shown.image, <, art->n_images);
        g_assert_cmpuint(art->images[shown.image].palette, <, n_palettes);
        g_assert_cmpuint(count_cells(&art->images[shown.image]), <=, max_cells);
        g_hash_table_add(sizes, GUINT_TO_POINTER(shown.image));

        Outline outline = measure_outline(art, shown.image);
        double scale = baked_step_scale(step) / (1 << shown.magnify);
        g_assert_cmpint(outline.foot_gap, <=, 1);
        g_assert_cmpfloat(fabs(outline.centre), <=, 2.5);
        g_assert_cmpfloat(outline.width, <=, kind->width * scale + 2);
        gboolean is_largest =
            shown.magnify == BAKED_MAX_MAGNIFY && shown.image == kind->steps[0].image;
        if (!is_largest)
            g_assert_cmpfloat_with_epsilon(outline.height, kind->height * scale, 2.5);
        /* No step moves the average colour by as much as one level in every channel. */
        if (outline.width * outline.height > 100)
            g_assert_cmpuint(colour_distance(outline.mean, nearer.mean), <,
                             colour_distance((Rgb){0}, (Rgb){36, 36, 36}));
        nearer = outline;
    }
    g_assert_cmpuint(g_hash_table_size(sizes), >=, 24);
    g_assert_cmpuint(colour_distance(nearer.mean, fog), <, colour_distance(nearest.mean, fog) / 2);
}

/* Until its opening is as wide as the screen, an arch's pixels are at most doubled. */
static void check_close_ups(const BakedArt *art, const BakedKind *kind)
{
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        BakedStep shown = kind->steps[step];
        double scale = baked_step_scale(step);
        if ((kind->solid_right - kind->solid_left) * scale < 200)
            g_assert_cmpuint(shown.magnify, <=, 1);
        if (shown.image == baked_plain_step(kind, step).image)
            continue;
        g_assert_cmpuint(count_cells(&art->images[shown.image]), <=, BAKED_MAX_CLOSE_UP_CELLS);
        double width = measure_outline(art, shown.image).width << shown.magnify;
        g_assert_cmpfloat_with_epsilon(width / (kind->width * scale), 1, 0.08);
    }
}

static void check_sprites(const Theme *theme)
{
    const BakedArt *art = theme_baked_art(theme);
    Rgb fog = theme_colours(theme)->fog;
    guint n_own = theme_n_own_kinds(theme);
    guint common_cells = count_kinds_cells(art, art->kinds + n_own, art->n_kinds - n_own);
    g_assert_cmpuint(art->n_cells - common_cells - count_traffic_cells(art), <=, MOST_CELLS);
    for (guint i = 0; i < art->n_kinds; i++) {
        g_test_message("%s", theme_kind_name(theme, i));
        check_kind(art, &art->kinds[i], art->kinds[i].spans_road ? BAKED_MAX_KIND_CELLS : 20,
                   i < n_own ? 16 - BAKED_SPARE_PALETTES : BAKED_COMMON_PALETTE + 1, fog);
        if (art->kinds[i].spans_road)
            check_close_ups(art, &art->kinds[i]);
    }
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        g_assert_cmpuint(count_cells(&art->images[art->player[angle]]), <=, BAKED_MAX_PLAYER_CELLS);
        g_assert_true(angle == 0 || art->player[angle] != art->player[angle - 1]);
    }
    g_assert_cmpfloat_with_epsilon(measure_outline(art, art->player[0]).width,
                                   150 * BAKED_PLAYER_SCALE, 2);
}

static void check_names(const Theme *theme)
{
    const char *const names[] = {"gantry", "arch",      "tree", "bush",
                                 "rock",   "billboard", "lamp", "chevron"};
    g_assert_cmpuint(theme_n_own_kinds(theme), >=, 10);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        guint kind = 0;
        g_assert_true(theme_find_kind(theme, names[i], &kind, NULL));
        g_assert_cmpint(theme_baked_art(theme)->kinds[kind].spans_road, ==, i < 2);
        g_autoptr(GdkPixbuf) picture = theme_kind_picture(theme, kind, 48);
        g_assert_cmpint(MAX(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)), ==, 48);
    }
}

/* The bands slide past each other, so the rows where they meet must be of one colour. */
static void check_panorama(const Theme *theme)
{
    const BakedPanorama *panorama = &theme_baked_art(theme)->panorama;
    g_autoptr(GdkPixbuf) picture = unpack_panorama(panorama);
    int seam = (int)(8 * panorama->rows - panorama->near_height),
        foot = gdk_pixbuf_get_height(picture) - 1;
    Rgb fog = theme_colours(theme)->fog;
    const guint8 opaque_fog[] = {fog.red, fog.green, fog.blue, 255};
    for (int x = 0; x < gdk_pixbuf_get_width(picture); x++) {
        g_assert_cmpmem(pixel_at(picture, x, seam - 1), 4, pixel_at(picture, 0, seam), 4);
        g_assert_cmpmem(pixel_at(picture, x, seam), 4, pixel_at(picture, 0, seam), 4);
        g_assert_cmpmem(pixel_at(picture, x, foot), 4, opaque_fog, 4);
    }
}

static void check_title(const Theme *theme)
{
    const SolidPart *part = g_ptr_array_index(theme_title_model(theme)->parts, 0);
    for (guint turn = 0; turn < 256; turn++) {
        SolidPose pose;
        solid_pose(part, turn, 14, &pose);
        g_autoptr(GArray) visible = pose_visible_faces(part, &pose);
        g_assert_cmpuint(visible->len, >=, 5);
        g_assert_cmpuint(visible->len, <, part->faces->len);
    }
}

static void check_same_art(const BakedArt *a, const BakedArt *b)
{
    g_assert_cmpmem(a->cells, a->n_cells * BAKED_CELL_BYTES, b->cells,
                    b->n_cells * BAKED_CELL_BYTES);
    g_assert_cmpmem(a->sprite_palette, sizeof a->sprite_palette, b->sprite_palette,
                    sizeof b->sprite_palette);
    g_assert_cmpmem(a->panorama.tiles, sizeof a->panorama.tiles, b->panorama.tiles,
                    sizeof b->panorama.tiles);
}

static void test_theme(gconstpointer name)
{
    g_autoptr(Theme) theme = load(name);
    check_names(theme);
    check_sprites(theme);
    check_panorama(theme);
    check_title(theme);

    /* A copy of the folder is an ordinary theme, and bakes to the same bytes. */
    g_autoptr(Theme) on_disk =
        load(g_test_get_filename(G_TEST_DIST, "tracks", "themes", name, NULL));
    check_same_art(theme_baked_art(theme), theme_baked_art(on_disk));
}

static void test_fog_thickens(void)
{
    const Rgb black = {0}, white = {255, 255, 255};
    int before = 0;
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        int level = colour_in_fog(black, white, baked_step_scale(step)).red;
        g_assert_cmpint(level, >=, before);
        g_assert_cmpint(level, <=, step < 30 ? 0 : before + 15);
        before = level;
    }
    g_assert_cmpint(before, >, 220);
    g_assert_cmpint(colour_in_fog(black, white, 0).red, ==, 255);
}

static void test_colours_round_trip(void)
{
    for (guint colour = 0; colour < N_COLOURS9; colour++)
        g_assert_cmpuint(colour9_from_rgb(rgb_from_colour9(colour)), ==, colour);
    g_assert_cmpuint(colour9_from_rgb((Rgb){250, 100, 17}), ==, 0730);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *name = theme_stock_names(); *name; name++) {
        g_autofree char *path = g_strconcat("/stock/", *name, NULL);
        g_test_add_data_func(path, *name, test_theme);
    }
    g_test_add_func("/colour/fog-thickens", test_fog_thickens);
    g_test_add_func("/colour/round-trip", test_colours_round_trip);
    return g_test_run();
}
