/* Textures, as modelling programs and free kits write them. */
#include "engine/solid/orient.h"
#include "engine/solid/render.h"
#include "tests/solid/support.h"

#include <glib/gstdio.h>

#define CORNERS "mtllib m.mtl\nusemtl sign\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
#define SPOTS(low, high)                                                                           \
    "vt " low " " low "\nvt " high " " low "\nvt " high " " high "\nvt " low " " high "\n"
#define FACE "f 1/1 2/2 3/3 4/4\n"
#define SIGN CORNERS SPOTS("0", "1") FACE

/* Pictures are written as letters, row by row from the top. A dot is transparent. */
static const char letters[] = "RGBWKM.";
static const guint32 rgbas[] = {0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF,
                                0x000000FF, 0xFF00FFFF, 0};

static const char *save_square(const char *name, const char *type, const char *squares)
{
    int side = (int)lround(sqrt((double)strlen(squares)));
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(16 * side, 16 * side);
    for (int i = 0; squares[i]; i++) {
        g_autoptr(GdkPixbuf) square =
            gdk_pixbuf_new_subpixbuf(picture, i % side * 16, i / side * 16, 16, 16);
        gdk_pixbuf_fill(square, rgbas[strchr(letters, squares[i]) - letters]);
    }
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(gdk_pixbuf_save(picture, path, type, NULL, NULL));
    return g_intern_string(path);
}

static SolidModel *compile(const char *mesh, const char *material)
{
    g_autofree char *library = g_strconcat("newmtl sign\r\n", material, "\r\n", NULL);
    scratch_file("m.mtl", library, -1);
    g_autoptr(GError) error = NULL;
    SolidModel *model = solid_model_from_obj(scratch_file("m.obj", mesh, -1), NULL, &error);
    g_assert_no_error(error);
    return model;
}

static char letter_of(const guint8 *pixel)
{
    for (guint i = 0; letters[i]; i++) {
        int miss = 0;
        for (int channel = 0; channel < 4; channel++)
            miss += ABS(pixel[channel] - (int)(rgbas[i] >> (24 - 8 * channel) & 0xFF));
        if (miss < 24)
            return letters[i];
    }
    return '?';
}

static void assert_shows(const SolidModel *model, const char *squares)
{
    SolidPicture picture;
    g_assert_true(
        solid_render(model, &(SolidView){.distance = 8, .size = 64, .is_unlit = TRUE}, &picture));
    int side = (int)lround(sqrt((double)strlen(squares))), size = 64 / side;
    g_autofree char *seen = g_strdup(squares);
    for (int i = 0; seen[i]; i++)
        seen[i] = letter_of(&picture.pixels[4 * ((i / side * size + size / 2) * picture.width +
                                                 i % side * size + size / 2)]);
    g_free(picture.pixels);
    g_assert_cmpstr(seen, ==, squares);
}

static void check_sign(const char *mesh, const char *material, const char *squares)
{
    g_test_message("%s", material);
    g_autoptr(SolidModel) model = compile(mesh, material);
    g_assert_null(model->warning);
    assert_shows(model, squares);
    g_autofree char *text = solid_model_to_text(model);
    g_autoptr(SolidModel) again = model_from(text);
    assert_shows(again, squares);
}

static void test_mapping(void)
{
    save_square("t.png", "png", "RGBW");
    check_sign(SIGN, "Kd 0 0 0\nmap_Kd t.png", "RGBW");
    check_sign(SIGN, "Kd 0.5 0.4 0.3\nMAP_KD T.PNG", "RGBW");
    check_sign(CORNERS SPOTS("0", "1") "f -4/-4/1 -3/-3/1 -2/-2/1\nf 1/1 3/3 4/4", "map_Kd t.png",
               "RGBW");
    check_sign(CORNERS SPOTS("-1", "1") FACE, "map_Kd t.png", "RGRGBWBWRGRGBWBW");
    check_sign(CORNERS SPOTS("0", "2") FACE, "map_Kd -clamp on t.png", "RGGGRGGGRGGGBWWW");
    check_sign(SIGN, "map_Kd -s 2 2 1 -bm 0.5 -mm 0 1 t.png", "RGRGBWBWRGRGBWBW");
    check_sign(SIGN, "map_Kd -blendu off -o -0.5 t.png", "GRWB");
}

static void test_formats(void)
{
    static const char *const types[] = {"jpeg", "bmp", "tiff"};
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        save_square("t.picture", types[i], "RGBW");
        check_sign(SIGN, "map_Kd t.picture", "RGBW");
    }
}

static void test_holes_and_tints(void)
{
    save_square("alpha.png", "png", "R..W");
    save_square("key.png", "png", "MGBM");
    save_square("mask.png", "png", "WKWW");
    check_sign(SIGN, "map_Kd alpha.png\nmap_d alpha.png", "R..W");
    check_sign(SIGN, "map_Kd key.png", ".GB.");
    check_sign(SIGN, "Kd 0 0 1\nmap_Kd mask.png", "BKBB");
    check_sign(SIGN, "Kd 0.8 0.8 0.8\nmap_Kd mask.png", "WKWW");
    check_sign(SIGN, "Kd 1 0 0\nmap_d mask.png", "R.RR");
    save_square("t.png", "png", "RGBW");
    check_sign(SIGN, "map_Kd t.png\nmap_d mask.png", "R.BW");

    g_autoptr(SolidModel) model = compile(SIGN, "map_Kd alpha.png");
    solid_model_repaint(model, solid_model_find_colour(model, "sign"), (guint32[]){0x00FF00}, 1);
    assert_shows(model, "G..G");
}

/* A face for each material, and each with a "Kd" of its own. */
static SolidModel *compile_many(const char *picture, guint n_materials)
{
    g_autoptr(GString) mesh = g_string_new(SIGN);
    g_autoptr(GString) library = g_string_new(NULL);
    for (guint i = 0; i < n_materials; i++) {
        g_string_append_printf(mesh, "\nusemtl m%u\nf 1/1 2/2 3/3", i);
        g_string_append_printf(library, "newmtl m%u\nKd 255 %u %u\nmap_Kd %s\n", i, i / 100,
                               i % 100, picture);
    }
    return compile(mesh->str, library->str);
}

static void test_many_materials(void)
{
    save_square("atlas.png", "png", "RGBW");
    g_autoptr(SolidModel) shared = compile_many("atlas.png", SOLID_MAX_TEXTURES + 1);
    g_assert_cmpuint(shared->textures->len, ==, 1);
    g_assert_null(shared->warning);

    save_square("grey.png", "png", "WKWW");
    g_autoptr(SolidModel) tinted = compile_many("grey.png", SOLID_MAX_TEXTURES + 1);
    g_assert_cmpuint(tinted->textures->len, ==, SOLID_MAX_TEXTURES);
    g_assert_cmpstr(tinted->warning, ==, "a texture is left out: more than 256 textures");
}

static void test_file_is_found(void)
{
    static const char *const cases[][2] = {
        {"my sign #2.png", "my sign #2.png"},
        {"\"my sign.png\"", "my sign.png"},
        {"-s 1 1 1 2 signs.png", "2 signs.png"},
        {"maps\\\\sign.png", "Maps/sign.png"},
        {"C:\\Users\\Me\\Desktop\\sign.png", "sign.png"},
        {"D:\\Work\\Kit\\Art\\sign.png", "Art/sign.png"},
        {"sign.png", "Textures/sign.png"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = save_square(cases[i][1], "png", "RGBW");
        g_autofree char *line = g_strconcat("map_Kd ", cases[i][0], NULL);
        check_sign(SIGN, line, "RGBW");
        g_autoptr(GPtrArray) files = solid_obj_companions(scratch_file("m.obj", SIGN, -1), 9);
        g_assert_cmpuint(files->len, ==, 2);
        g_assert_cmpstr(files->pdata[1], ==, path);
        g_assert_cmpint(g_unlink(path), ==, 0);
    }
}

static guint32 first_shade(const SolidModel *model)
{
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    guint colour = g_array_index(part->faces, SolidFace, 0).colour;
    return g_array_index(model->colours, SolidColour, colour).shades[0];
}

static void test_palette_needs_no_texture(void)
{
    save_square("t.png", "png", "RGBW");
    static const char *const meshes[] = {CORNERS SPOTS("0", "0.5") FACE,
                                         CORNERS SPOTS("0.25", "0.25") FACE};
    for (guint i = 0; i < G_N_ELEMENTS(meshes); i++) {
        g_autoptr(SolidModel) model = compile(meshes[i], "map_Kd t.png");
        g_assert_cmphex(first_shade(model), ==, 0x0000FF);
        g_autofree char *text = solid_model_to_text(model);
        g_assert_nonnull(strstr(text, "face sign@0000ff "));
        g_assert_null(strstr(text, "texture"));
    }
}

static void test_unmapped_face_takes_the_mean(void)
{
    save_square("t.png", "png", "RR.B");
    static const char *const meshes[] = {CORNERS "f 1 2 3", CORNERS FACE,
                                         CORNERS SPOTS("nan", "1") FACE};
    for (guint i = 0; i < G_N_ELEMENTS(meshes); i++) {
        g_autoptr(SolidModel) model = compile(meshes[i], "map_Kd t.png");
        g_assert_cmphex(first_shade(model), ==, 0xAA0055);
    }
}

static void test_unreadable_texture_is_named(void)
{
    g_autoptr(SolidModel) lost = compile(SIGN, "Kd 0 0 0\nmap_Kd gone.png");
    g_assert_true(g_pattern_match_simple("a texture is left out: *gone.png: *", lost->warning));
    g_assert_cmphex(first_shade(lost), ==, 0xCCCCCC);
    for (gssize length = 0; length <= 8; length += 8) {
        scratch_file("t.dds", "DDS junk", length);
        g_autoptr(SolidModel) odd = compile(SIGN, "Kd 1 0 0\nmap_Kd t.dds");
        g_assert_true(g_pattern_match_simple("*t.dds: *", odd->warning));
        g_assert_cmphex(first_shade(odd), ==, 0xFF0000);
    }
    g_autoptr(SolidModel) unused = compile(SIGN, "Kd 1 0 0\nnewmtl other\nmap_Kd gone.png");
    g_assert_null(unused->warning);
}

static void test_quarter_turns(void)
{
    save_square("t.png", "png", "RGBW");
    g_autoptr(SolidModel) floor = compile(
        "mtllib m.mtl\nusemtl sign\nv 0 0 0\nv 1 0 0\nv 1 0 -1\nv 0 0 -1\n" SPOTS("0", "1") FACE,
        "map_Kd t.png");
    solid_model_tip(floor, -1);
    assert_shows(floor, "RGBW");
    g_autoptr(SolidModel) side = compile(
        "mtllib m.mtl\nusemtl sign\nv 0 0 0\nv 0 0 -1\nv 0 1 -1\nv 0 1 0\n" SPOTS("0", "1") FACE,
        "map_Kd t.png");
    solid_model_turn(side, 1);
    assert_shows(side, "RGBW");
}

static void test_text_errors(void)
{
    static const char *const cases[][2] = {
        {"texture AAAA", "m.model:1: \"texture\" takes *"},
        {"texture clamp AAAA", "m.model:1: the texture is not a PNG*"},
        {"cube 0 0 0 1 1 1\nmap 1 0 0", "m.model:2: \"map\" takes *"},
        {"colour c 000000\ncube 0 0 0 1 1 1\nface c 0 1 2\nmap 1 0 0 0 0 0 0",
         "m.model:4: there is no texture \"1\": 0 so far"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(try_model(cases[i][0], &error));
        assert_error_like(&error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/texture/mapping", test_mapping);
    g_test_add_func("/texture/formats", test_formats);
    g_test_add_func("/texture/many-materials", test_many_materials);
    g_test_add_func("/texture/holes-and-tints", test_holes_and_tints);
    g_test_add_func("/texture/file-is-found", test_file_is_found);
    g_test_add_func("/texture/palette-needs-no-texture", test_palette_needs_no_texture);
    g_test_add_func("/texture/unmapped-face-takes-the-mean", test_unmapped_face_takes_the_mean);
    g_test_add_func("/texture/unreadable-is-named", test_unreadable_texture_is_named);
    g_test_add_func("/texture/quarter-turns", test_quarter_turns);
    g_test_add_func("/texture/text-errors", test_text_errors);
    int status = g_test_run();
    scratch_remove();
    return status;
}
