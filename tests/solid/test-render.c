/* Polygon filling and the pictures of models. */
#include "engine/solid/fill.h"
#include "engine/solid/render.h"
#include "tests/solid/support.h"

#define SIDE 40
#define UNLIT "colour red ff0000 ff0000\ncolour blue 0000ff 0000ff\n"

static void count_span(int y, int left, int right, gpointer data)
{
    guint8(*counts)[SIDE] = data;
    for (int x = left; x < right; x++)
        counts[y][x]++;
}

static gboolean is_inside(const FillPoint *corners, guint n, double x, double y)
{
    for (guint i = 0; i < n; i++) {
        FillPoint a = corners[i], b = corners[(i + 1) % n];
        if ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) < 0)
            return FALSE;
    }
    return TRUE;
}

static void test_fill_matches_half_planes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 300; round++) {
        FillPoint corners[SOLID_FACE_MAX_CORNERS];
        guint n = 3 + round % 10;
        double radius = g_rand_double_range(random, 0.3, SIDE);
        for (guint i = 0; i < n; i++) {
            double angle = round + (i + g_rand_double(random)) * 2 * G_PI / n;
            corners[i] = (FillPoint){15 + radius * cos(angle), 22 + radius * sin(angle)};
        }
        guint8 counts[SIDE][SIDE] = {0};
        fill_convex(corners, n, SIDE, SIDE, count_span, counts);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                g_assert_cmpint(counts[y][x], ==, is_inside(corners, n, x + 0.5, y + 0.5));
    }
}

static void test_shared_edges_fill_once(void)
{
    const FillPoint rim[] = {{0, 0}, {SIDE, 0}, {SIDE, SIDE}, {0, SIDE}}, hub = {10.5, 10.5};
    guint8 counts[SIDE][SIDE] = {0};
    for (guint i = 0; i < 4; i++)
        fill_convex((FillPoint[]){hub, rim[i], rim[(i + 1) % 4]}, 3, SIDE, SIDE, count_span,
                    counts);
    for (int i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpint(counts[i / SIDE][i % SIDE], ==, 1);
}

/* The colour at a fraction of the way across the picture's middle row. */
static guint32 colour_across(const char *text, double turn, double across)
{
    g_autoptr(SolidModel) model = model_from(text);
    SolidPicture picture;
    g_assert_true(
        solid_render(model, &(SolidView){.turn = turn, .distance = 4, .size = 100}, &picture));
    g_autofree guint8 *pixels = picture.pixels;
    const guint8 *at =
        pixels + 4 * (picture.height / 2 * picture.width + (int)(across * picture.width));
    return at[0] << 16 | at[1] << 8 | at[2];
}

static void test_nearer_face_hides(void)
{
    g_assert_cmphex(colour_across(UNLIT "panel red 0 0 0 9 9\npanel blue 1 0 0 9 9", 0, 0.5), ==,
                    0xFF0000);
    g_assert_cmphex(colour_across(UNLIT "panel red 0 0 0 9 9\npanel blue 0 0 0 9 9", 30, 0.5), ==,
                    0x0000FF);
    const char *crossed = UNLIT "panel red 0 -8 0 8 9\n"
                                "point a -8 0 -2\npoint b -8 9 -2\npoint c 8 9 2\npoint d 8 0 2\n"
                                "face blue a b c d";
    g_assert_cmphex(colour_across(crossed, 0, 0.2), ==, 0x0000FF);
    g_assert_cmphex(colour_across(crossed, 0, 0.8), ==, 0xFF0000);
}

static void test_turn_shows_the_right_side(void)
{
    const char *text = UNLIT "box red -5 0 0 5 10 10\npart\nbox blue -5 0 10 5 10 40";
    g_assert_cmphex(colour_across(text, 30, 0.1), ==, 0xFF0000);
    g_assert_cmphex(colour_across(text, 30, 0.9), ==, 0x0000FF);
}

static void test_light_comes_from_the_left(void)
{
    const char *text = "colour c 808080\ncolumn c 8 0 0  0 10  20 10";
    g_assert_cmphex(colour_across(text, 0, 0.1), >, colour_across(text, 0, 0.9));
}

static void test_perspective_and_culling(void)
{
    g_autoptr(SolidModel) model =
        model_from(UNLIT "panel red 0 -50 0 50 10\npanel blue 100 -50 0 50 60");
    SolidPicture picture;
    g_assert_true(
        solid_render(model, &(SolidView){.turn = 0, .distance = 2, .size = 300}, &picture));
    g_free(picture.pixels);
    g_assert_cmpfloat_with_epsilon(picture.pixels_per_unit, 3, 1e-9);
    g_assert_cmpint(picture.height, ==, 3 * 60 * 200 / 300);
    g_assert_false(
        solid_render(model, &(SolidView){.turn = 180, .distance = 2, .size = 300}, &picture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/matches-half-planes", test_fill_matches_half_planes);
    g_test_add_func("/fill/shared-edges-fill-once", test_shared_edges_fill_once);
    g_test_add_func("/render/nearer-face-hides", test_nearer_face_hides);
    g_test_add_func("/render/turn-shows-the-right-side", test_turn_shows_the_right_side);
    g_test_add_func("/render/light-comes-from-the-left", test_light_comes_from_the_left);
    g_test_add_func("/render/perspective-and-culling", test_perspective_and_culling);
    return g_test_run();
}
