/* People's own themes. JSON is written here with ' for ". */
#include "export/art/png.h"
#include "export/art/theme-inputs.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/solid/support.h"

/* The images show a black square beside a white one, most of them inside a transparent margin. */
static GByteArray *copy_image(const char *name)
{
    g_autoptr(GBytes) bytes = solid_read_file(
        g_test_get_filename(G_TEST_DIST, "tests", "art", "images", name, NULL), G_MAXINT, NULL);
    scratch_file(name, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    return g_bytes_unref_to_array(g_steal_pointer(&bytes));
}

static void test_extending(void)
{
    scratch_file("crate.model", "colour wood 804000\nbox wood 0 0 0 100 50 10", -1);
    g_autoptr(Theme) base = theme_load("Coast", NULL, NULL);
    g_autoptr(Theme) theme =
        theme_from("\xEF\xBB\xBF{'Extends': 'COAST',\r\n'fog': '#102030', 'road': {'asphalt': "
                   "['010203', '#A0B0C0']},"
                   "'kinds': {'Tree': {'model': 'crate.model', 'height': 100, 'importance': 0},"
                   "'crate': {'model': '.\\\\crate.model', 'spans_road': true,"
                   "'colours': {'wood': ['#00ff00', '#00ff00']}}}}");
    const ThemeColours *colours = theme_colours(theme);
    g_assert_cmpmem(&colours->fog, 3, "\x10\x20\x30", 3);
    g_assert_cmpmem(&colours->light[SURFACE_ASPHALT], 3, "\x01\x02\x03", 3);
    g_assert_cmpmem(&colours->dark[SURFACE_LANE_LINE], 3, "\xA0\xB0\xC0", 3);
    g_assert_cmpmem(colours->sky, sizeof colours->sky, theme_colours(base)->sky,
                    sizeof colours->sky);
    g_assert_cmpuint(theme_n_kinds(theme), ==, theme_n_kinds(base) + 1);
    g_assert_cmpuint(kind_named(theme, "tree")->width, ==, 200);
    g_assert_cmpuint(kind_named(theme, "tree")->importance, ==, 0);
    g_assert_cmpuint(kind_named(theme, "lamp")->height, ==, kind_named(base, "lamp")->height);

    const BakedKind *crate = kind_named(theme, "CRATE");
    g_assert_true(crate->spans_road);
    g_autoptr(GdkPixbuf) picture = unpack_step(theme_baked_art(theme), crate, 0);
    g_assert_cmpmem(pixel_at(picture, 32, 20), 4, "\0\xFF\0\xFF", 4);
}

static void test_every_kind_of_png(void)
{
    const char *const names[] = {"rgba.png",    "rgba16.png",  "grey-alpha.png", "grey16-key.png",
                                 "indexed.png", "one-bit.png", "large.png"};
    g_autoptr(GString) json = g_string_new("{'extends': 'coast', 'kinds': {");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_byte_array_unref(copy_image(names[i]));
        g_string_append_printf(json, "%s'%s': {'image': '%s', 'height': 51.2}", i ? ", " : "",
                               names[i], names[i]);
    }
    g_autoptr(Theme) theme = theme_from(g_string_append(json, "}}")->str);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GdkPixbuf) picture =
            unpack_step(theme_baked_art(theme), kind_named(theme, names[i]), 0);
        g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, 64);
        g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, 32);
        for (int x = 0; x < 31; x++) {
            g_assert_cmpmem(pixel_at(picture, x, x), 4, "\0\0\0\xFF", 4);
            g_assert_cmpmem(pixel_at(picture, 63 - x, x), 4, "\xFF\xFF\xFF\xFF", 4);
        }
    }
}

static void test_whole_theme_from_obj_and_png(void)
{
    g_byte_array_unref(copy_image("rgba.png"));
    scratch_file("wall.OBJ", "v 0 0 0\nv 2.4 0 0\nv 2.4 1.2 0\nv 0 1.2 0\nf 1 2 3 4\n", -1);
    g_autoptr(Theme) theme = theme_from(
        "{'sky': '#000000', 'fog': '#000000', 'panorama': {'far': 'rgba.png', 'near': 'rgba.png'},"
        "'road': {'grass': '#000000', 'gravel': '#000000', 'kerb': '#000000', 'edge': '#000000',"
        "'asphalt': '#000000', 'tyre_marks': '#000000', 'lane_line': '#ffffff'},"
        "'cars': {'player': {'image': 'rgba.png', 'turned': ['rgba.png']},"
        "'rival': {'model': 'wall.OBJ'}, 'title': {'model': 'wall.OBJ'}},"
        "'kinds': {'wall': {'model': 'wall.OBJ'}}}");
    g_assert_cmpuint(theme_n_own_kinds(theme), ==, 1);
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "wall")->width, 200, 1.5);
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "wall")->height, 100, 1.5);
    const BakedArt *art = theme_baked_art(theme);
    g_assert_cmpuint(art->images[art->player[2]].columns, ==, 5);
}

static void test_thin_pole_never_breaks(void)
{
    scratch_file("pole.model", "colour c 000000\nbox c 30 0 0 38 400 8\nbox c -60 400 0 60 480 8",
                 -1);
    g_autoptr(Theme) theme = theme_from(WITH_KIND("'model': 'pole.model'"));
    for (int step = 0; step < BAKED_N_STEPS - 6; step++) {
        g_autoptr(GdkPixbuf) picture =
            unpack_image(theme_baked_art(theme), kind_named(theme, "thing")->steps[step].image, 0);
        gboolean started = FALSE;
        for (int y = 0; y < gdk_pixbuf_get_height(picture); y++) {
            gboolean is_drawn = FALSE;
            for (int x = 0; x < gdk_pixbuf_get_width(picture); x++)
                is_drawn |= pixel_at(picture, x, y)[3] != 0;
            g_assert_true(is_drawn || !started);
            started = is_drawn;
        }
        g_assert_true(started);
    }
}

static void test_solid_spans(void)
{
    scratch_file("sign.model", "colour c 000000\npanel c 0 20 0 60 400\npanel c 0 -100 100 100 400",
                 -1);
    scratch_file("gate.model",
                 "colour c 000000\npanel c 0 -600 0 -500 300\npanel c 0 440 0 600 300\n"
                 "panel c 0 -600 200 600 300",
                 -1);
    g_autoptr(Theme) theme =
        theme_from(ON_COAST("'kinds': {'sign': {'model': 'sign.model'},"
                            "'gate': {'model': 'gate.model', 'spans_road': true}}"));
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "sign")->solid_left, 20, 3);
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "sign")->solid_right, 60, 3);
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "gate")->solid_left, -500, 6);
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "gate")->solid_right, 440, 6);
}

static void test_extreme_sizes(void)
{
    g_byte_array_unref(copy_image("rgba.png"));
    g_autoptr(Theme) theme = theme_from(ON_COAST(
        "'kinds': {'huge': {'image': 'rgba.png', 'width': 8000, 'height': 8000, 'cells': 1},"
        "'wire': {'image': 'rgba.png', 'width': 8000, 'height': 8, 'cells': 24},"
        "'mast': {'image': 'rgba.png', 'width': 8, 'height': 8000, 'cells': 24},"
        "'speck': {'image': 'rgba.png', 'width': 8}}"));
    const BakedArt *art = theme_baked_art(theme);
    for (guint i = 0; i < art->n_images; i++) {
        g_assert_cmpuint(count_cells(&art->images[i]), >=, 1);
        g_assert_cmpuint(art->images[i].columns, <=, BAKED_MAX_COLUMNS);
        g_assert_cmpuint(art->images[i].rows, <=, BAKED_MAX_ROWS);
    }
    g_assert_cmpuint(kind_named(theme, "huge")->steps[BAKED_N_STEPS - 1].magnify, ==, 3);
}

static void write_bad_files(void)
{
    g_autoptr(GByteArray) png = copy_image("rgba.png");
    scratch_file("short.png", png->data, png->len - 20);
    png->data[png->len - 24] ^= 0xFF;
    scratch_file("damaged.png", png->data, png->len);
    png->data[18] = (PNG_MAX_SIDE >> 8) + 1;
    scratch_file("wide.png", png->data, png->len);
    g_autoptr(GdkPixbuf) empty = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 4, 4);
    gdk_pixbuf_fill(empty, 0);
    g_assert_true(gdk_pixbuf_save(empty, scratch_file("empty.png", "", 0), "png", NULL, NULL));
    scratch_file("broken.model", "\nbox red", -1);
    scratch_file("tiny.model", "colour red ff0000\npanel red 0 0 0 1 2", -1);
    scratch_file("flat.model", "colour red ff0000\npanel red 0 0 0 9 9\npart\ndisc red 0 0 0 9",
                 -1);
    scratch_file("round.model", "colour red ff0000\ncolumn red 32 0 0  0 9  5 7  9 9", -1);
}

static void test_errors(void)
{
    write_bad_files();
    static const char *const cases[][2] = {
        {"{", "line 1, column 1: *"},
        {"{}", "road: is required*"},
        {"{'extends': 'cost'}", "extends: *\"coast\""},
        {ON_COAST("'skye': []"), "top level: unknown key \"skye\"*\"sky\""},
        {ON_COAST("'sky': ['#000000', 'blue']"), "sky[1]: expected a colour*"},
        {ON_COAST("'panorama': {'far': 'gone.png'}"), "panorama.far: *gone.png: *"},
        {ON_COAST("'cars': {'player': {'up': 'x'}}"), "cars.player.up: unknown word*"},
        {ON_COAST("'cars': {'player': {'turned_left': []}}"),
         "cars.player: *only goes with \"image\""},
        {ON_COAST("'cars': {'title': {'model': 'flat.model'}}"), "cars.title: *is flat*"},
        {ON_COAST("'cars': {'player': {'model': 'round.model', 'braking': {'rde': '#ffffff'}}}"),
         "cars.player.braking: unknown key*\"red\""},
        {ON_COAST("'cars': {'player': {'image': 'rgba.png', 'braking': []}}"),
         "cars.player.braking: needs a file*1, not 0"},
        {ON_COAST("'cars': {'rival': {'image': 'rgba.png', 'braking': []}}"),
         "cars.rival: unknown key \"braking\"*"},
        {WITH_KIND(""), "kinds.thing: needs either*"},
        {WITH_KIND("'image': 'rgba.png'"), "kinds.thing: an image needs a \"width\"*"},
        {WITH_KIND("'image': 'rgba.png', 'turn': 5"), "kinds.thing: \"turn\" only goes with*"},
        {WITH_KIND("'image': 'rgba.png', 'height': 5000"), "kinds.thing: it measures 10000 by*"},
        {WITH_KIND("'image': 'rgba.png', 'cells': 25"), "kinds.thing.cells: 25 is outside*"},
        {WITH_KIND("'image': 'tiny.model'"), "kinds.thing.image: *tiny.model: not a PNG image"},
        {WITH_KIND("'image': 'art\\tree.png'"), "kinds.thing.image: *single backslash*"},
        {WITH_KIND("'image': 'art\\palm.png'"), "line 1, column *write a backslash twice*"},
        {WITH_KIND("'image': 'short.png'"),
         "kinds.thing.image: *short.png: the image is cut short"},
        {WITH_KIND("'image': 'damaged.png'"), "kinds.thing.image: *damaged.png: *"},
        {WITH_KIND("'image': 'wide.png'"), "kinds.thing.image: *wide.png: *8460x8; reduce it*"},
        {WITH_KIND("'image': 'empty.png'"), "kinds.thing.image: *wholly transparent"},
        {WITH_KIND("'model': 'broken.model'"), "kinds.thing.model: *broken.model:2: *"},
        {WITH_KIND("'model': 'tiny.model'"), "kinds.thing: it measures 1 by 2 units*"},
        {WITH_KIND("'model': 'tiny.model', 'turn': 180"), "kinds.thing.model: no face looks*"},
        {WITH_KIND("'model': 'tiny.model', 'colours': {'rde': '#000000'}"),
         "kinds.thing.colours: unknown key*\"red\""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_autofree char *pattern = g_strconcat("*theme.json: ", cases[i][1], NULL);
        g_assert_null(try_theme(cases[i][0], &error));
        assert_error_like(&error, pattern);
    }
}

static void test_unknown_names(void)
{
    GError *error = NULL;
    g_assert_null(theme_load("dessert", scratch_folder(), &error));
    assert_error_like(&error, "unknown theme \"dessert\"*\"desert\"");
    g_assert_null(theme_load("themes/moon", scratch_folder(), &error));
    assert_error_like(&error, "*/themes/moon: *");
    g_autoptr(Theme) theme = theme_load("coast", NULL, NULL);
    guint kind = 0;
    g_assert_false(theme_find_kind(theme, "bilboard", &kind, &error));
    assert_error_like(&error, "unknown kind \"bilboard\"*\"billboard\"");

    Look look = {0};
    g_assert_true(look_set_size(&look, "Tree", 50, NULL) &&
                  theme_check_warnings(theme, &look, NULL));
    g_assert_true(look_set_size(&look, "rokc", 50, NULL));
    g_assert_false(theme_check_warnings(theme, &look, &error));
    assert_error_like(&error, "sizes: unknown kind \"rokc\"*\"rock\"");
}

static void test_made_on_windows(void)
{
    g_autofree char *folder = g_build_filename(scratch_folder(), "Mine", "Art", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    const char *model =
        scratch_file("Mine/Art/E\u0301cran.MODEL", "colour c 000000\npanel c 0 0 0 90 90", -1);
    const char *json =
        scratch_file("Mine/Theme.JSON",
                     "\xEF\xBB\xBF{\"Extends\": \"Coast\",\r\n\"fog\": \" #FF0000 \",\r\n"
                     "\"kinds\": {\"thing\": {\"model\": \".\\\\art\\\\écran.model\"}}}\r\n",
                     -1);
    GError *error = NULL;
    g_autoptr(Theme) theme = theme_load("mine\\", scratch_folder(), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(theme_colours(theme)->fog.red, ==, 255);
    g_assert_nonnull(kind_named(theme, "thing"));

    g_autoptr(GPtrArray) files = theme_input_files("mine", scratch_folder());
    g_assert_cmpuint(files->len, ==, 2);
    g_assert_cmpstr(files->pdata[0], ==, json);
    g_autofree char *listed = g_canonicalize_filename(files->pdata[1], NULL);
    g_assert_cmpstr(listed, ==, model);

    scratch_file("Mine/Art/ÉCRAN.model", "", 0);
    g_assert_null(theme_load("mine", scratch_folder(), &error));
    assert_error_like(&error, "*kinds.thing.model: *écran.model: *");
}

static void test_too_many_kinds(void)
{
    g_autoptr(GString) json = g_string_new("{'extends': 'coast', 'kinds': {'first': {}");
    for (guint i = 0; i < THEME_MAX_KINDS; i++)
        g_string_append_printf(json, ", 'k%u': {}", i);
    GError *error = NULL;
    g_assert_null(try_theme(g_string_append(json, "}}")->str, &error));
    assert_error_like(&error, "*theme.json: kinds: more than 64 kinds*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/theme/extending", test_extending);
    g_test_add_func("/theme/every-kind-of-png", test_every_kind_of_png);
    g_test_add_func("/theme/whole-theme-from-obj-and-png", test_whole_theme_from_obj_and_png);
    g_test_add_func("/theme/thin-pole-never-breaks", test_thin_pole_never_breaks);
    g_test_add_func("/theme/solid-spans", test_solid_spans);
    g_test_add_func("/theme/extreme-sizes", test_extreme_sizes);
    g_test_add_func("/theme/errors", test_errors);
    g_test_add_func("/theme/unknown-names", test_unknown_names);
    g_test_add_func("/theme/made-on-windows", test_made_on_windows);
    g_test_add_func("/theme/too-many-kinds", test_too_many_kinds);
    int status = g_test_run();
    scratch_remove();
    return status;
}
