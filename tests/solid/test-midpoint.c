/* The midpoint machine, and the integer pose built on it. */
#include "engine/solid/pose.h"
#include "tests/solid/support.h"

static void assert_point(SolidPoint point, int x, int y, int z)
{
    g_assert_cmpint(point.x, ==, x);
    g_assert_cmpint(point.y, ==, y);
    g_assert_cmpint(point.z, ==, z);
}

/* The example in "Spectrum + 3D #2" by Dark and -STS-, 1998. */
static void test_published_program(void)
{
    const guint8 program[] = {4, 128 | 5, 64 | 8,  3,       128 | 7, 64 | 9,
                              3, 128 | 2, 128 | 3, 128 | 9, 64 | 10, 255};
    SolidPoint points[MIDPOINT_N_POINTS] = {0};
    midpoint_cube_at_rest(points);
    midpoint_run(program, sizeof program, points);
    assert_point(points[8], 0, 64, 64);
    assert_point(points[9], -64, -64, 0);
    assert_point(points[10], -48, -64, -32);
}

static void test_halving_is_signed(void)
{
    assert_point(midpoint_average((SolidPoint){-128, 127, -3}, (SolidPoint){-128, 127, 0}), -128,
                 127, -2);
    assert_point(midpoint_average((SolidPoint){-128, -1, 3}, (SolidPoint){127, 0, 0}), -1, -1, 1);
}

static void test_end_stops(void)
{
    const guint8 program[] = {1, MIDPOINT_STORE | 63, MIDPOINT_END, MIDPOINT_STORE | 9};
    SolidPoint points[MIDPOINT_N_POINTS] = {[1] = {5, 6, 7}};
    midpoint_run(program, sizeof program, points);
    assert_point(points[63], 5, 6, 7);
    assert_point(points[9], 0, 0, 0);
}

static void test_cube_from_three_corners(void)
{
    SolidPoint points[MIDPOINT_N_POINTS] = {{-10, 20, -30}, {10, 20, -30}, {10, -20, -30}};
    midpoint_complete_cube(points);
    assert_point(points[3], -10, -20, -30);
    for (guint i = 0; i < 4; i++)
        assert_point(points[4 + i], points[i].x, points[i].y, 30);
}

static void assert_pose_matches_reals(const SolidPart *part, guint8 turn, guint8 tilt)
{
    SolidPose pose;
    solid_pose(part, turn, tilt, &pose);
    SolidPoint rest[MIDPOINT_N_POINTS] = {0}, half = pose_half_box(part);
    midpoint_cube_at_rest(rest);
    midpoint_run(part->program->data, part->program->len, rest);
    double a = turn * G_PI / 128, b = tilt * G_PI / 128;
    for (guint i = 0; i < MIDPOINT_N_POINTS; i++) {
        Vector p =
            vector_scale((Vector){rest[i].x * half.x, rest[i].y * half.y, rest[i].z * half.z},
                         1.0 / MIDPOINT_HALF_SIDE);
        double z = p.z * cos(a) - p.x * sin(a);
        double nearness = POSE_DISTANCE / (POSE_DISTANCE + z * cos(b) - p.y * sin(b));
        g_assert_cmpfloat_with_epsilon(pose.x[i], (p.x * cos(a) + p.z * sin(a)) * nearness, 5.5);
        g_assert_cmpfloat_with_epsilon(pose.y[i], -(p.y * cos(b) + z * sin(b)) * nearness, 5.5);
    }
}

static void test_pose_never_overflows(void)
{
    const char *const texts[] = {"colour c ffffff\ncolumn c 7 0 0  0 50  37 21  100 44",
                                 "colour c ffffff\ncolumn c 5 0 0  0 9  300 4",
                                 "colour c ffffff\nbox c 0 0 0 10 10 900"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(SolidModel) model = model_from(texts[i]);
        for (guint turn = 0; turn < 256; turn++)
            for (guint tilt = 0; tilt < 256; tilt += 13)
                assert_pose_matches_reals(g_ptr_array_index(model->parts, 0), turn, tilt);
    }
}

static char *visible_colours(const SolidModel *model, guint8 turn, guint8 tilt)
{
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    SolidPose pose;
    solid_pose(part, turn, tilt, &pose);
    g_autoptr(GArray) visible = pose_visible_faces(part, &pose);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < visible->len; i++) {
        guint colour =
            g_array_index(part->faces, SolidFace, g_array_index(visible, guint, i)).colour;
        g_string_append(names, g_array_index(model->colours, SolidColour, colour).name);
    }
    return g_string_free(names, FALSE);
}

static void test_pose_culls_and_sorts(void)
{
    g_autoptr(SolidModel) model = model_from("colour N ff0000\ncolour F 00ff00\n"
                                             "box N -10 -10 -40 10 10 -20\n"
                                             "box F -10 -10 20 10 10 40");
    g_autofree char *ahead = visible_colours(model, 0, 0);
    g_autofree char *behind = visible_colours(model, 128, 0);
    g_autofree char *aslant = visible_colours(model, 20, 20);
    g_assert_cmpstr(ahead, ==, "FN");
    g_assert_cmpstr(behind, ==, "NF");
    g_assert_cmpstr(aslant, ==, "FFFNNN");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/midpoint/published-program", test_published_program);
    g_test_add_func("/midpoint/halving-is-signed", test_halving_is_signed);
    g_test_add_func("/midpoint/end-stops", test_end_stops);
    g_test_add_func("/midpoint/cube-from-three-corners", test_cube_from_three_corners);
    g_test_add_func("/pose/never-overflows", test_pose_never_overflows);
    g_test_add_func("/pose/culls-and-sorts", test_pose_culls_and_sorts);
    return g_test_run();
}
