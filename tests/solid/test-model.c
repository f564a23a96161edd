/* The text form of models. */
#include "tests/solid/support.h"

#define RED "colour red ff0000\n"

static void test_spelt_out_program(void)
{
    g_autoptr(SolidModel) model = model_from(RED "cube -1 -1 -1 1 1 1\n"
                                                 "mid top 4 5\nmid side 3 7\nmid low 3 2 3 side\n"
                                                 "face red top low side");
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    const guint8 expected[] = {4, 133, 72, 3, 135, 73, 3, 130, 131, 137, 74, MIDPOINT_END};
    g_assert_cmpmem(part->program->data, part->program->len, expected, sizeof expected);
    g_assert_cmpmem(g_array_index(part->faces, SolidFace, 0).corners, 3, "\x08\x0A\x09", 3);
}

static void test_shapes_are_closed_and_face_out(void)
{
    static const struct {
        const char *text;
        double volume;
    } cases[] = {
        {RED "box red 0 0 0 2 3 4", 24},
        {RED "box red 2 0 4 0 3 0", 24},
        {RED "prism red 0 5  0 0  0 4  2 4  2 2  4 2  4 0", 60},
        {RED "prism red 5 0  4 0  4 2  2 2  2 4  0 4  0 0", 60},
        {RED "column red 4 7 7  0 1  6 1", 24},
        {RED "column red 4 0 0  6 0  0 1", 8},
        {RED "wheel red 4 1 1  0 1  6 1", 24},
        {RED "column red 32 0 0  0 10  1 10", 100 * G_PI},
        {RED "mirror on\nbox red 2 0 0 4 3 4\nmirror off\nbox red -1 0 0 1 3 4", 72},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SolidModel) model = model_from(cases[i].text);
        g_assert_cmpfloat_with_epsilon(model_volume(model), cases[i].volume, cases[i].volume / 50);
    }
}

static void test_points_strips_and_mirror_names(void)
{
    g_autoptr(SolidModel) model = model_from(RED "point low 2 0 -3\npoint high 2 5 -3\n"
                                                 "strip red -low low / -high high");
    g_assert_cmpfloat_with_epsilon(model_area(model), 20, 1e-9);
    g_assert_cmpfloat(model_volume(model), >, 0); /* it faces away from the origin */
}

static void test_large_part_spills(void)
{
    g_autoptr(SolidModel) model = model_from(RED "column red 32 0 0  0 50  30 64  60 40  90 55");
    g_assert_cmpuint(model->parts->len, >, 2);
    g_autofree char *text = solid_model_to_text(model);
    g_autoptr(SolidModel) again = model_from(text);
    g_autofree char *text_again = solid_model_to_text(again);
    g_assert_cmpstr(text, ==, text_again);
    g_assert_cmpfloat_with_epsilon(model_volume(again), model_volume(model), 0.01);
}

static void test_saved_in_other_ways(void)
{
    const char *const texts[] = {
        "\xEF\xBB\xBF"
        "colour red ff0000\r\n\r\nbox red 0 0 0 2 3 4.5\r\n",
        "colour red ff0000\rbox red 0 0 0 2 3 4.5\r",
        "COLOUR red FF0000 # caf\xE9\n\tBox  RED\t0 0 0 \\ \n +2 3. 45e-1  \n",
    };
    g_autoptr(SolidModel) clean = model_from(RED "box red 0 0 0 2 3 4.5");
    g_autofree char *expected = solid_model_to_text(clean);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(SolidModel) model = model_from(texts[i]);
        g_autofree char *text = solid_model_to_text(model);
        g_assert_cmpstr(text, ==, expected);
    }
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"", "m.model: the model has no faces"},
        {"\r\n\r\nbx red", "m.model:3: unknown statement \"bx\"; the nearest known one is \"box\""},
        {"colour red #ff0000", "m.model:1: *without a #"},
        {"colour red f00", "m.model:1: \"f00\" is not a shade*"},
        {RED RED, "m.model:2: there is already a colour*"},
        {"color red ff0000", "m.model:1: unknown statement*\"colour\""},
        {"colour red 920000 #ff0000", "m.model:1: *without a #"},
        {RED "box rde 0 0 0 1 1 1", "m.model:2: unknown colour \"rde\"*\"red\""},
        {RED "box red 0 0 0 1 1", "m.model:2: \"box\" takes a colour, X Y Z X Y Z"},
        {RED "box red 0 0 0 1 1 1 1 1", "m.model:2: \"box\" takes*"},
        {RED "box red 0 0 0 1 1 1,5", "m.model:2: \"1,5\" is not a number; write decimals*"},
        {RED "box red 0 0 0 1 1 nan", "m.model:2: \"nan\" is not a number"},
        {RED "box red 0 0 0 1 1 1e999", "m.model:2: 1e999 is beyond the limit*"},
        {RED "column red 99 0 0 0 1 1 1", "m.model:2: *SIDES (3 to 32)*"},
        {RED "point a 0 0 0\npoint A 1 1 1", "m.model:3: this part already has a point \"A\""},
        {RED "point a 0 0 0\npart\nface red a a a", "m.model:4: this part has no point \"a\"*"},
        {RED "strip red a b / c", "m.model:2: \"strip\" takes*"},
        {RED "strip", "m.model:2: \"strip\" takes*"},
        {RED "mid a 0 1", "m.model:2: \"mid\" belongs after \"cube\""},
        {RED "cube 0 0 0 1 1 1\npoint a 0 0 0", "m.model:3: \"point\" belongs after \"part\""},
        {RED "cube 0 0 0 1 1 1\nmid a 0 8", "m.model:3: this part has no point \"8\"*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(try_model(cases[i][0], &error));
        assert_error_like(&error, cases[i][1]);
    }
}

static void test_point_limit(void)
{
    g_autoptr(GString) text = g_string_new(RED "cube 0 0 0 1 1 1\nface red 0 1 2\n");
    for (guint i = MIDPOINT_N_CORNERS; i < MIDPOINT_N_POINTS; i++)
        g_string_append_printf(text, "mid %u 0 %u\n", i, i - 1);
    solid_model_free(model_from(text->str));
    GError *error = NULL;
    g_assert_null(try_model(g_string_append(text, "mid extra 0 1")->str, &error));
    assert_error_like(&error, "m.model:60: more than 64 points*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/model/spelt-out-program", test_spelt_out_program);
    g_test_add_func("/model/shapes-are-closed-and-face-out", test_shapes_are_closed_and_face_out);
    g_test_add_func("/model/points-strips-and-mirror-names", test_points_strips_and_mirror_names);
    g_test_add_func("/model/large-part-spills", test_large_part_spills);
    g_test_add_func("/model/saved-in-other-ways", test_saved_in_other_ways);
    g_test_add_func("/model/errors", test_errors);
    g_test_add_func("/model/point-limit", test_point_limit);
    return g_test_run();
}
