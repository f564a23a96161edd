/* Art as people's programs save it, in cases/, and the pictures that it should give. */
#include "export/art/bands.h"
#include "export/art/drawing.h"
#include "export/art/png.h"
#include "export/art/theme-inputs.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/solid/support.h"

#define BROWN 0x6D4924
#define GREEN 0x009224
#define MAGENTA 0xFF00FF

static const char *case_path(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "tests", "art", "cases", name, NULL);
}

/* `changes` are members of a theme that extends the case's. */
static Theme *case_theme(const char *name, const char *changes)
{
    g_autofree char *path = g_canonicalize_filename(case_path(name), NULL);
    g_autofree char *json =
        g_strdup_printf("{'extends': '%s'%s%s}", path, *changes ? ", " : "", changes);
    return theme_from(json);
}

/* A green crown at the top, on a brown trunk with nothing beside it. */
static void assert_tree(const Theme *theme)
{
    g_autoptr(GdkPixbuf) tree = unpack_step(theme_baked_art(theme), kind_named(theme, "x"), 24);
    int width = gdk_pixbuf_get_width(tree), height = gdk_pixbuf_get_height(tree);
    g_autoptr(GdkPixbuf) foot = gdk_pixbuf_new_subpixbuf(tree, 0, height - 4, width, 4);
    g_assert_cmpuint(count_shade(foot, BROWN), >=, 4 * 4);
    g_assert_cmpint(measure_picture(foot).width, <, measure_picture(tree).width / 2);
    g_assert_cmpuint(count_shade(tree, GREEN), >, 2 * count_shade(tree, BROWN));
}

static void test_trees(void)
{
    static const char *const cases[][2] = {
        {"obj-texture/a.theme.json", ""},
        {"obj-blender-linear/a.theme.json", ""},
        {"obj-z-up/b.theme.json", "'kinds': {'x': {'up': 'Z'}}"},
        {"png-key-colour/a.theme.json", ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i][0]);
        g_autoptr(Theme) theme = case_theme(cases[i][0], cases[i][1]);
        assert_tree(theme);
    }
}

static void assert_compiles_to(const char *name, const char *colour, const char *face)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SolidModel) model = solid_model_from_obj(case_path(name), NULL, &error);
    g_assert_no_error(error);
    g_autofree char *text = solid_model_to_text(model);
    g_assert_nonnull(strstr(text, colour));
    g_assert_nonnull(strstr(text, face));
}

static void test_materials(void)
{
    assert_compiles_to("obj-materials/maya.obj", "colour Maya ff0000\n", "face Maya ");
    assert_compiles_to("obj-materials/unused.obj", "colour None cccccc\n", "face None ");
    assert_compiles_to("obj-blender-linear/m.obj", "colour p 6d4924\ncolour q 009224\n", "face q ");
}

static void test_text_model_stands_up(void)
{
    g_autoptr(SolidModel) mesh = solid_model_from_obj(case_path("obj-z-up/tree.obj"), NULL, NULL);
    g_autofree char *compiled = solid_model_to_text(mesh);
    const char *const texts[] = {
        compiled,
        "colour a 6d4924\ncolour b 009224\nbox a -25 -25 0 25 25 160\nbox b -99 -99 160 99 99 360"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        scratch_file("tree.model", texts[i], -1);
        g_autoptr(Theme) theme =
            theme_from(ON_COAST("'kinds': {'x': {'model': 'tree.model', 'up': 'z'}}"));
        assert_tree(theme);
    }
}

static guint count_tail_lamps(const Theme *theme)
{
    const BakedArt *art = theme_baked_art(theme);
    g_autoptr(GdkPixbuf) car = unpack_image(art, art->player[0], 0);
    return count_shade(car, 0xFF0000) + count_shade(car, 0xDB0000);
}

static void test_cars(void)
{
    g_autoptr(Theme) facing = case_theme("obj-orientation/a.theme.json", "");
    g_autoptr(Theme) turned =
        case_theme("obj-orientation/a.theme.json", "'cars': {'player': {'turn': 180}}");
    g_assert_cmpuint(count_tail_lamps(facing), ==, 0);
    g_assert_cmpuint(count_tail_lamps(turned), >, 60);

    g_autoptr(Theme) saloon = case_theme("car-too-big/a.theme.json", "");
    const BakedArt *art = theme_baked_art(saloon);
    g_assert_cmpint(measure_outline(art, art->player[0]).width, >=, 64);
    for (guint view = 0; view < art->n_player_views; view++)
        g_assert_cmpuint(count_cells(&art->images[art->player[view]]), <=, BAKED_MAX_PLAYER_CELLS);
}

static void test_panorama_layers(void)
{
    g_autoptr(Theme) theme = case_theme("panorama-layers/a.theme.json", "");
    const BakedPanorama *panorama = &theme_baked_art(theme)->panorama;
    g_assert_cmpuint(8 * panorama->rows, <=, BANDS_LEVEL_HEIGHT + 8);
    g_autoptr(GdkPixbuf) picture = unpack_panorama(panorama);
    int height = gdk_pixbuf_get_height(picture);
    for (int y = height - (int)panorama->near_height - 1; y < height; y++)
        g_assert_cmpint(bitmap_count_solid(picture, y), ==, 320);
    g_assert_cmpuint(count_shade(theme_band_picture(theme, FALSE), 0x6D6DB6), >, 1000);
    g_assert_cmpuint(count_shade(theme_band_picture(theme, TRUE), 0x6D6DB6), >, 1000);
}

static void test_textures_are_inputs(void)
{
    g_autoptr(GPtrArray) files = theme_input_files(case_path("obj-texture/a.theme.json"), NULL);
    g_assert_cmpuint(files->len, ==, 4);
    g_assert_true(path_is_same_file(files->pdata[3], case_path("obj-texture/tree.png")));
}

static void test_lost_texture_is_a_warning(void)
{
    scratch_file("m.mtl", "newmtl a\nmap_Kd gone.png", -1);
    scratch_file("m.obj", "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", -1);
    g_autoptr(Theme) theme = theme_from(WITH_KIND("'model': 'm.obj'"));
    GError *error = NULL;
    g_assert_false(theme_check_warnings(theme, &(Look){0}, &error));
    assert_error_like(&error, "theme: kinds.thing.model: *gone.png: *");
}

static GdkPixbuf *through_png(GdkPixbuf *picture)
{
    save_picture("key.png", picture);
    g_autofree char *path = g_build_filename(scratch_folder(), "key.png", NULL);
    g_autoptr(GBytes) file = solid_read_file(path, PNG_MAX_FILE_BYTES, NULL);
    return png_decode(file, NULL);
}

static void test_key_colours(void)
{
    static const guint32 keys[] = {MAGENTA, 0xFE01FD, 0xF800F8, 0xE700E7, 0xDB00FF, 0xE000C0};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        /* A green frame round a window, with a smoothed left edge and a purple corner. */
        g_autoptr(GdkPixbuf) drawn = bitmap_new_clear(20, 20);
        fill_box(drawn, 0, 0, 20, 20, keys[i]);
        fill_box(drawn, 3, 4, 1, 16, ((keys[i] & 0xFEFEFE) + (GREEN & 0xFEFEFE)) / 2);
        fill_box(drawn, 4, 4, 12, 16, GREEN);
        fill_box(drawn, 8, 10, 4, 4, keys[i]);
        fill_box(drawn, 14, 4, 2, 2, 0x6D006D);
        g_autoptr(GdkPixbuf) read = through_png(drawn);
        g_assert_cmpuint(count_shade(read, GREEN), ==, 12 * 16 - 4 * 4 - 2 * 2);
        g_assert_cmpuint(count_shade(read, 0x6D006D), ==, 2 * 2);
        g_assert_cmpint(bitmap_count_solid(read, 11), ==, 13 - 4);
        g_assert_cmpmem(bitmap_pixel(read, 3, 11), 3, "\x00\x92\x24", 3);
    }
}

static void test_magenta_paint_stays(void)
{
    g_autoptr(GdkPixbuf) sign = bitmap_new_clear(20, 20);
    fill_box(sign, 0, 0, 20, 20, GREEN);
    fill_box(sign, 5, 5, 10, 10, MAGENTA);
    g_autoptr(GdkPixbuf) inside = through_png(sign);
    g_assert_cmpuint(count_shade(inside, MAGENTA), ==, 100);

    fill_box(sign, 0, 0, 20, 5, MAGENTA);
    bitmap_pixel(sign, 19, 19)[3] = 0;
    g_autoptr(GdkPixbuf) with_alpha = through_png(sign);
    g_assert_cmpuint(count_shade(with_alpha, MAGENTA), ==, 200);
}

static int drawn_width(GdkPixbuf *picture)
{
    Drawing drawing = {0};
    g_assert_true(drawing_from_image(&drawing, picture, NULL));
    drawing_clear(&drawing);
    return (int)drawing.width;
}

static void test_screens(void)
{
    static const struct {
        guint32 background;
        int height, gap, width;
    } cases[] = {
        {0x00FF00, 18, 0, 12}, {0x00FFFF, 18, 0, 12}, {0x00FF00, 18, 2, 20},
        {0x00FFFF, 6, 0, 20},  {0xFFFFFF, 18, 0, 20}, {0x00DB00, 18, 0, 20},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdkPixbuf) picture = bitmap_new_clear(20, 20);
        fill_box(picture, 0, 0, 20, 20, cases[i].background);
        fill_box(picture, 4, 1, 6, cases[i].height, GREEN);
        fill_box(picture, 10 + cases[i].gap, 1, 6, cases[i].height, GREEN);
        g_assert_cmpint(drawn_width(picture), ==, cases[i].width);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cases/trees", test_trees);
    g_test_add_func("/cases/materials", test_materials);
    g_test_add_func("/cases/text-model-stands-up", test_text_model_stands_up);
    g_test_add_func("/cases/cars", test_cars);
    g_test_add_func("/cases/panorama-layers", test_panorama_layers);
    g_test_add_func("/cases/textures-are-inputs", test_textures_are_inputs);
    g_test_add_func("/cases/lost-texture-is-a-warning", test_lost_texture_is_a_warning);
    g_test_add_func("/cases/screens", test_screens);
    g_test_add_func("/cases/key-colours", test_key_colours);
    g_test_add_func("/cases/magenta-paint-stays", test_magenta_paint_stays);
    int status = g_test_run();
    scratch_remove();
    return status;
}
