/* Themes that change a key or two of another, which may itself be someone's own. */
#include "export/art/theme-chain.h"
#include "export/art/theme-inputs.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/solid/support.h"

static void write_theme(const char *name, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    scratch_file(name, text, -1);
}

static void test_repainted_car_keeps_the_rest(void)
{
    g_autoptr(Theme) theme = theme_from(ON_COAST(
        "'cars': {'player': {'colours': {'paint': ['#6d6d00', '#ffdb00']}},"
        "'Rival': {'Colours': {'PAINT': ['#00dbdb', '#00dbdb']}}, 'title': {'turn': 180}}"));
    const BakedArt *art = theme_baked_art(theme);
    g_autoptr(GdkPixbuf) player = unpack_image(art, art->player[0], 0);
    g_assert_cmpuint(count_shade(player, 0xFFDB00), >, 500);
    g_assert_cmpuint(art->player_braking[0], !=, art->player[0]);
    g_autoptr(GdkPixbuf) rival = unpack_rival(art, 0, 0, 12);
    g_assert_cmpuint(count_shade(rival, 0x00DBDB), >, 50);
    g_assert_cmpuint(count_shade(rival, 0xFFFF92), >, 10);
}

static void test_one_key_of_a_kind(void)
{
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(10, 20);
    gdk_pixbuf_fill(picture, 0xFF0000FF);
    save_picture("red.png", picture);
    scratch_file("box.model", "colour c 804000\nbox c 0 0 0 100 50 10", -1);
    g_autoptr(Theme) base = theme_load("coast", NULL, NULL);
    g_autoptr(Theme) theme =
        theme_from(ON_COAST("'kinds': {'Bush': {'height': 346}, 'villa': {'importance': 0}, "
                            "'tree': {'image': 'red.png'},"
                            "'gantry': {'width': 1200}, 'arch': {'model': 'box.model'}}"));
    g_assert_cmpfloat_with_epsilon(kind_named(theme, "bush")->width, 680, 3);
    g_assert_cmpuint(kind_named(theme, "villa")->importance, ==, 0);
    g_assert_cmpuint(kind_named(theme, "villa")->width, ==, kind_named(base, "villa")->width);
    g_assert_cmpuint(kind_named(theme, "tree")->width, ==, 440);
    g_assert_true(kind_named(theme, "gantry")->spans_road);
    g_assert_false(kind_named(theme, "arch")->spans_road);
}

static KindUse use_of(const Theme *theme, const char *name)
{
    return theme_kind_use(theme, kind_named(theme, name) - theme_baked_art(theme)->kinds);
}

static void test_uses_and_places(void)
{
    scratch_file("box.model", "colour c 804000\nbox c 0 0 0 100 50 10", -1);
    g_autoptr(Theme) theme = theme_from(
        ON_COAST("'places': {'last': ['Moor']}, 'kinds': {'tree': {'model': 'box.model'}, "
                 "'arch': {'model': 'box.model'}, 'oak': {'Use': 'NONE'}, "
                 "'box': {'model': 'box.model'}}"));
    g_assert_cmpint(use_of(theme, "tree"), ==, USE_TREE);
    g_assert_cmpint(use_of(theme, "arch"), ==, USE_UNSTATED);
    g_assert_cmpint(use_of(theme, "oak"), ==, USE_NONE);
    g_assert_cmpint(use_of(theme, "box"), ==, USE_UNSTATED);
    g_assert_cmpstr(theme_place_words(theme, FALSE)[0], ==, "Gull");
    g_assert_cmpstr(theme_place_words(theme, TRUE)[0], ==, "Moor");

    g_autoptr(GError) error = NULL;
    g_assert_null(try_theme(ON_COAST("'kinds': {'oak': {'use': 'arch'}}"), &error));
    g_assert_nonnull(strstr(error->message, "kinds.oak.use: \"arch\" is for a kind that spans"));
}

static void test_extends_a_path(void)
{
    g_autofree char *folder = g_build_filename(scratch_folder(), "Base", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    const char *model =
        scratch_file("Base/box.model", "colour c 804000\nbox c 0 0 0 100 50 10", -1);
    scratch_file("box.model", "not this one", -1);
    write_theme("Base/theme.json",
                ON_COAST("'fog': '#010203', 'kinds': {'box': {'model': 'box.model'}}"));
    write_theme("middle.json",
                "{'extends': 'base\\\\', 'kinds': {'box': {'width': 300, 'height': 60}}}");
    g_autoptr(Theme) theme =
        theme_from("{'extends': './middle.json', 'kinds': {'box': {'height': 90}}}");
    g_assert_cmpuint(theme_colours(theme)->fog.blue, ==, 3);
    g_assert_cmpuint(kind_named(theme, "box")->width, ==, 300);
    g_assert_cmpuint(kind_named(theme, "box")->height, ==, 90);

    g_autoptr(GPtrArray) files = theme_input_files(".", scratch_folder());
    g_assert_cmpuint(files->len, ==, 4);
    g_assert_true(path_is_same_file(files->pdata[3], model));
}

static void test_errors(void)
{
    write_theme("back.json", "{'extends': './theme.json'}");
    write_theme("bad.json", ON_COAST("'fog': 'grey'"));
    static const char *const cases[][2] = {
        {"{'extends': '.'}", "*theme.json: extends: \".\" closes a circle*"},
        {"{'extends': 'back.json'}", "*theme.json: extends: *back.json: extends: *circle*"},
        {"{'extends': 'bad.json'}", "*theme.json: extends: *bad.json: fog: *"},
        {"{'extends': 'gone.json'}", "*theme.json: extends: *gone.json: *"},
        {"{'extends': 3}", "*theme.json: extends: expected text*"},
        {ON_COAST("'kinds': {'tree': {'turn': 5}}"), "*kinds.tree: \"turn\" only goes with*"},
        {ON_COAST("'cars': {'rival': {'colours': {'pant': '#000000'}}}"),
         "*rival.colours: *\"paint\""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(try_theme(cases[i][0], &error));
        assert_error_like(&error, cases[i][1]);
        g_ptr_array_unref(theme_input_files(".", scratch_folder()));
    }
}

static void test_depth(void)
{
    write_theme("1.json", "{'extends': 'coast'}");
    for (guint i = 2; i <= THEME_MAX_BASES + 1; i++) {
        g_autofree char *name = g_strdup_printf("%u.json", i);
        g_autofree char *json = g_strdup_printf("{'extends': '%u.json'}", i - 1);
        write_theme(name, json);
    }
    GError *error = NULL;
    g_autoptr(Theme) deepest = theme_load("8.json", scratch_folder(), &error);
    g_assert_no_error(error);
    g_assert_nonnull(kind_named(deepest, "tree"));
    g_assert_null(theme_load("9.json", scratch_folder(), &error));
    assert_error_like(&error, "*9.json: extends: *more than 8 themes*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/extends/repainted-car-keeps-the-rest", test_repainted_car_keeps_the_rest);
    g_test_add_func("/extends/one-key-of-a-kind", test_one_key_of_a_kind);
    g_test_add_func("/extends/uses-and-places", test_uses_and_places);
    g_test_add_func("/extends/a-path", test_extends_a_path);
    g_test_add_func("/extends/errors", test_errors);
    g_test_add_func("/extends/depth", test_depth);
    int status = g_test_run();
    scratch_remove();
    return status;
}
