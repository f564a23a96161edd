/* The compiler from Wavefront OBJ. */
#include "engine/solid/materials.h"
#include "tests/solid/support.h"

#include <sys/wait.h>
#include <unistd.h>

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

static SolidModel *compile(const char *text, double *worst_error)
{
    g_autoptr(GError) error = NULL;
    SolidModel *model = solid_model_from_obj(scratch_file("m.obj", text, -1), worst_error, &error);
    g_assert_no_error(error);
    return model;
}

static guint32 shade_of_face(const SolidModel *model, guint index)
{
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    guint colour = g_array_index(part->faces, SolidFace, index).colour;
    return g_array_index(model->colours, SolidColour, colour).shades[0];
}

static void test_cube_with_materials(void)
{
    scratch_file("my cube.mtl",
                 "newmtl Hot paint\r\nNs 250\r\nKd 1.000000 0.2 0\r\nnewmtl grey\r\nKd 0.4\r\n",
                 -1);
    double worst_error = 1;
    g_autoptr(SolidModel) model =
        compile("\xEF\xBB\xBFmtllib my cube.mtl\no Cube\n"
                "v 1 1 -1\nv 1 -1 -1\nv 1 1 1\nv 1 -1 1 1.0\n"
                "v -1 1 -1\nv -1 -1 -1\nv -1 1 1 0.5 0.5 0.5\nv -1 -1 1\nvn 0 1 0\nvt 0 0\ns 0\n"
                "usemtl Hot paint\nf 1/1/1 5/1/1 7/1/1 3/1/1\nf 4//1 3//1 7//1 8//1\n"
                "usemtl grey\nf 8/1 7/1 5/1 6/1\nf -3 -7 -5 -1\n"
                "usemtl (null)\nf 2 1 \\\n 3 4\nf 6 5 1 2\nl 1 2\n",
                &worst_error);
    g_assert_cmpfloat(worst_error, <, 1e-12);
    g_assert_cmpfloat_with_epsilon(model_volume(model), pow(2 * SOLID_UNITS_PER_METRE, 3), 1e-3);
    g_assert_cmphex(shade_of_face(model, 0), ==, 0xFF3300);
    g_assert_cmphex(shade_of_face(model, 2), ==, 0x666666);
    g_assert_cmphex(shade_of_face(model, 4), ==, 0xCCCCCC);

    g_autofree char *text = solid_model_to_text(model);
    g_autoptr(SolidModel) again = model_from(text);
    g_assert_cmphex(shade_of_face(again, 0), ==, 0xFF3300);
}

static void test_library_is_found(void)
{
    static const char *const cases[][2] = {
        {"PAINT.mtl", "paint.MTL"},
        {"\"my paint.mtl\"", "my paint.mtl"},
        {"car #2.mtl", "car #2.mtl"},
        {"gr\xFCn.mtl", "gr\xFCn.mtl"},
        {"C:\\Users\\Me\\shed.mtl", "shed.mtl"},
        {"untitled.mtl", "m.mtl"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *library = scratch_file(cases[i][1], "newmtl red\nKd 1 0 0", -1);
        g_autofree char *text =
            g_strconcat("usemtl red\nmtllib ", cases[i][0], "\n" TRIANGLE "f 1 2 3", NULL);
        g_autoptr(SolidModel) model = compile(text, NULL);
        g_assert_cmphex(shade_of_face(model, 0), ==, 0xFF0000);
        g_assert_cmpint(unlink(library), ==, 0);
    }
}

static void test_only_blender_is_linear(void)
{
    static const struct {
        const char *mesh, *library;
        guint32 shade;
    } cases[] = {
        {"", "\xEF\xBB\xBF# Blender MTL File: 'None'\r\n", 0xBC00FF},
        {"# Blender v2.79 (sub 0) OBJ File: ''\n", "", 0xBC00FF},
        {"# Blender 4.2.0\n", "# Made by hand, not in Blender\n", 0x8000FF},
        {"# a blender and a toaster\n", "", 0x8000FF},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *library = g_strconcat(cases[i].library, "newmtl a\nKd 0.5 0 1", NULL);
        g_autofree char *text =
            g_strconcat(cases[i].mesh, "mtllib m.mtl\nusemtl a\n" TRIANGLE "f 1 2 3", NULL);
        scratch_file("m.mtl", library, -1);
        g_autoptr(SolidModel) model = compile(text, NULL);
        g_assert_cmphex(shade_of_face(model, 0), ==, cases[i].shade);
    }
}

static void test_like_names_stay_apart(void)
{
    static const char *const names[] = {"Red",         "red",         "a b",     "a_b",
                                        "Material #1", "Material #2", "gr\xFCn", "gr\xF6n"};
    g_autoptr(GString) library = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new("mtllib m.mtl\n" TRIANGLE);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_string_append_printf(library, "newmtl %s\nKd 255 0 %u\n", names[i], i);
        g_string_append_printf(text, "usemtl %s\nf 1 2 3\n", names[i]);
    }
    scratch_file("m.mtl", library->str, -1);
    g_autoptr(SolidModel) model = compile(text->str, NULL);
    g_autofree char *written = solid_model_to_text(model);
    g_autoptr(SolidModel) again = model_from(written);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_cmphex(shade_of_face(again, i), ==, 0xFF0000 + i);
}

static void test_vertex_colours(void)
{
    g_autoptr(SolidModel) model =
        compile("v 0 0 0 1 0 0\nv 1 0 0 1.0 0.9 0\nv 0 1 0 255 0 0\nv 1 1 0\n"
                "f 1 2 3\nusemtl wall\nf 2 4 3\n",
                NULL);
    g_assert_cmphex(shade_of_face(model, 0), ==, 0xFF4900);
    g_assert_cmphex(shade_of_face(model, 1), ==, 0xCCCCCC);
    /* With no library, a theme can still paint the material by its name. */
    g_assert_cmpint(solid_model_find_colour(model, "wall"), >, 0);
}

static void test_reported_error_is_true_and_small(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Vector wanted[1500];
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(wanted); i++) {
        int mm[3];
        for (guint axis = 0; axis < 3; axis++)
            mm[axis] = 50000 + (i < 2 ? 3000 * (int)i : g_rand_int_range(random, 0, 3000));
        g_string_append_printf(text, "v %de-3 %de-3 %de-3\n%s", mm[0], mm[1], mm[2],
                               i % 3 == 2 ? "f -1 -2 -3\n" : "");
        wanted[i] = vector_scale((Vector){mm[0], mm[1], -mm[2]}, SOLID_UNITS_PER_METRE / 1000);
    }
    double reported = 0, measured = 0;
    g_autoptr(SolidModel) model = compile(text->str, &reported);
    g_assert_cmpuint(solid_model_n_faces(model), ==, G_N_ELEMENTS(wanted) / 3);

    const Vector *next = wanted;
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        Vector positions[MIDPOINT_N_POINTS];
        solid_part_positions(part, positions);
        for (guint k = 0; k < 3 * part->faces->len; k++) {
            Vector got = positions[g_array_index(part->faces, SolidFace, k / 3).corners[k % 3]];
            measured = fmax(measured, vector_length(vector_subtract(got, *next++)));
        }
    }
    g_assert_cmpfloat_with_epsilon(reported, measured / (3 * SOLID_UNITS_PER_METRE), 1e-9);
    g_assert_cmpfloat(reported, <=, sqrt(3) / 256);
}

/* Pieces that strayed outside the comb, or overlapped, would add to its area. */
static void test_concave_face_is_split(void)
{
    static const int outline[][2] = {{0, 0}, {4, 0}, {8, 0}, {8, 8}, {7, 8}, {7, 1}, {5, 1},
                                     {5, 8}, {3, 8}, {3, 8}, {3, 1}, {1, 1}, {1, 8}, {0, 8}};
    for (guint start = 0; start < G_N_ELEMENTS(outline); start++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; i < G_N_ELEMENTS(outline); i++)
            g_string_append_printf(text, "v %d %d %d\n", 0, outline[i][0], outline[i][1]);
        g_string_append_c(text, 'f');
        for (guint i = 0; i < G_N_ELEMENTS(outline); i++)
            g_string_append_printf(text, " %u", 1 + (start + i) % (guint)G_N_ELEMENTS(outline));
        g_autoptr(SolidModel) model = compile(text->str, NULL);
        g_assert_cmpfloat_with_epsilon(model_area(model) / pow(SOLID_UNITS_PER_METRE, 2), 36, 1e-6);
    }
}

static void test_errors(void)
{
    scratch_file("good.mtl", "newmtl red\nKd 1 0 0\n", -1);
    scratch_file("bad.mtl", "newmtl red\nKd 1 zero 0\n", -1);
    static const char *const cases[][2] = {
        {TRIANGLE, "*m.obj: no faces*"},
        {"v 1 2\n", "*m.obj:1: \"v\" needs 3 numbers"},
        {TRIANGLE "f 1 2", "*m.obj:4: a face has 3 to 256 corners, not 2"},
        {TRIANGLE "f 1 2 4", "*m.obj:4: there is no vertex 4: 3 so far"},
        {TRIANGLE "f 1 2 0", "*m.obj:4: there is no vertex 0*"},
        {TRIANGLE "f 1 2 -99999999999999999999", "*m.obj:4: there is no vertex -*"},
        {TRIANGLE "f 1 2 x", "*m.obj:4: \"x\" is not a vertex number"},
        {"\nmtllib gone.mtl\nusemtl red", "*m.obj:2: *gone.mtl: *or delete this line*"},
        {"mtllib good.mtl bad.mtl\n", "*m.obj:1: *bad.mtl:2: \"zero\" is not a number"},
        {"mtllib good.mtl\nusemtl rde\n\n", "*m.obj:2: unknown material \"rde\"*\"red\""},
        {"vv 0 0 0\n", "*m.obj:1: unknown Wavefront OBJ statement \"vv\"*\"v\""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(solid_model_from_obj(scratch_file("m.obj", cases[i][0], -1), NULL, &error));
        assert_error_like(&error, cases[i][1]);
    }
}

static void test_limits(void)
{
    GError *error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i <= SOLID_MAX_VERTICES; i++)
        g_string_append(text, "v 0 0 0\n");
    const char *path = scratch_file("m.obj", text->str, -1);
    g_assert_null(solid_model_from_obj(path, NULL, &error));
    assert_error_like(&error, "*m.obj:100001: more than 100000 vertices*");

    g_assert_cmpint(truncate(path, SOLID_MAX_FILE_BYTES + 1), ==, 0);
    g_assert_null(solid_model_from_obj(path, NULL, &error));
    assert_error_like(&error, "*m.obj: larger than the limit of 16 MB");

    g_assert_null(solid_model_from_obj(scratch_file("m.obj", "v\0 \0", 4), NULL, &error));
    assert_error_like(&error, "*m.obj: not plain text; save it as UTF-8");
    g_assert_null(solid_model_from_obj(scratch_folder(), NULL, &error));
    assert_error_like(&error, "*: not a file");
    g_assert_null(solid_model_from_obj(scratch_file("\xE9.obj", "v", -1), NULL, &error));
    assert_error_like(&error, "*/\uFFFD.obj:1: *");

    scratch_file("m.mtl", "", 0);
    g_string_assign(text, "mtllib");
    for (guint i = 0; i <= MATERIALS_MAX_LIBRARIES; i++)
        g_string_append(text, " m.mtl");
    g_assert_null(solid_model_from_obj(scratch_file("m.obj", text->str, -1), NULL, &error));
    assert_error_like(&error, "*m.obj:1: more than 64 material libraries");
}

static int run_command(const char *input, const char *output, char **printed)
{
    const char *arguments[] = {g_test_get_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL),
                               "model",
                               input,
                               output ? "-o" : NULL,
                               output,
                               NULL};
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                               NULL, printed, NULL, &status, NULL));
    g_assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void test_command(void)
{
    /* The last vertex lies half a step off the lattice: 1/256 of the size. */
    const char *input = scratch_file("m.obj", "v 0 0 0\nv 256 0 0\nv 1 9 0\nf 1 2 3\n", -1);
    const char *output = scratch_file("m.model", "old", -1);
    g_autofree char *printed = NULL, *text = NULL;
    g_assert_cmpint(run_command(input, output, &printed), ==, 0);
    g_assert_nonnull(strstr(printed, "worst vertex error: 0.39%"));
    g_assert_cmpint(run_command(input, NULL, NULL), ==, 2);
    g_assert_cmpint(run_command(scratch_file("bad.obj", "f 1 2 3", -1), output, NULL), ==, 1);

    g_assert_true(g_file_get_contents(output, &text, NULL, NULL));
    g_autoptr(SolidModel) model = model_from(text);
    g_assert_cmpuint(solid_model_n_faces(model), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/obj/cube-with-materials", test_cube_with_materials);
    g_test_add_func("/obj/library-is-found", test_library_is_found);
    g_test_add_func("/obj/only-blender-is-linear", test_only_blender_is_linear);
    g_test_add_func("/obj/like-names-stay-apart", test_like_names_stay_apart);
    g_test_add_func("/obj/vertex-colours", test_vertex_colours);
    g_test_add_func("/obj/reported-error-is-true-and-small", test_reported_error_is_true_and_small);
    g_test_add_func("/obj/concave-face-is-split", test_concave_face_is_split);
    g_test_add_func("/obj/errors", test_errors);
    g_test_add_func("/obj/limits", test_limits);
    g_test_add_func("/obj/command", test_command);
    int status = g_test_run();
    scratch_remove();
    return status;
}
