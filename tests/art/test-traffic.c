/* The traffic of stock themes, and of people's own. */
#include "export/art/colour.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/scratch.h"

#define MOST_CELLS 520 /* of all three stock vehicles, from every side */
#define NEAR_STEP 24

/* The pixels that shine white at night, or else red. */
static guint count_lights(const BakedArt *art, BakedStep step, gboolean white)
{
    const BakedImage *image = &art->images[step.image];
    guint count = 0;
    for (int i = 0; i < image->columns * image->rows; i++) {
        for (guint pixel = 0; image->cells[i] != BAKED_NO_CELL && pixel < 256; pixel++) {
            guint8 pair = art->cells[image->cells[i] * BAKED_CELL_BYTES + pixel / 2];
            Colour9 lit =
                art->sprite_lit[16 * image->palette + (pixel % 2 ? pair & 15 : pair >> 4)];
            count += lit && (rgb_from_colour9(lit).green > 200) == white;
        }
    }
    return count;
}

static void check_lights(const BakedArt *art, const BakedVehicle *vehicle)
{
    g_assert_cmpuint(count_lights(art, vehicle->steps[VEHICLE_TAIL][NEAR_STEP], FALSE), >, 1);
    g_assert_cmpuint(count_lights(art, vehicle->steps[VEHICLE_TAIL][NEAR_STEP], TRUE), ==, 0);
    g_assert_cmpuint(count_lights(art, vehicle->steps[VEHICLE_NOSE][NEAR_STEP], TRUE), >, 1);
}

static void test_stock(void)
{
    g_autoptr(Theme) theme = theme_from(ON_COAST("'fog': '#ffffff'"));
    const BakedArt *art = theme_baked_art(theme);
    g_assert_cmpuint(art->n_vehicles, ==, 3);
    g_test_message("%u cells", count_traffic_cells(art));
    g_assert_cmpuint(count_traffic_cells(art), <=, MOST_CELLS);
    int lower = 0;
    for (const BakedVehicle *each = art->vehicles; each < art->vehicles + 3; each++) {
        BakedStep step = each->steps[VEHICLE_TAIL][NEAR_STEP];
        Outline tail = measure_outline(art, step.image);
        double width = each->width * baked_step_scale(NEAR_STEP);
        g_assert_cmpfloat_with_epsilon(tail.width << step.magnify, width, 0.15 * width);
        g_assert_cmpint(tail.height, >, lower);
        lower = tail.height;
        check_lights(art, each);
    }
}

static void save_box(const char *name, guint32 colour)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 62, 42);
    gdk_pixbuf_fill(picture, 0);
    fill_box(picture, 1, 1, 60, 40, colour);
    save_picture(name, picture);
}

static void test_own_pictures(void)
{
    save_box("tail.png", 0x00b600);
    save_box("nose.png", 0x0000db);
    g_autoptr(Theme) theme =
        theme_from(ON_COAST("'traffic': [{'image': 'tail.png', 'front': 'nose.png', 'width': 180},"
                            " {'image': 'tail.png', 'turned_left': ['nose.png']}]"));
    const BakedArt *art = theme_baked_art(theme);
    const BakedVehicle *bus = art->vehicles, *cart = bus + 1;
    g_assert_cmpuint(art->n_vehicles, ==, 2);
    g_assert_cmpuint(bus->width, ==, 180);
    g_assert_false(bus->has_view[VEHICLE_TURNED_RIGHT]);
    Outline tail = measure_outline(art, bus->steps[VEHICLE_TAIL][NEAR_STEP].image);
    Outline nose = measure_outline(art, bus->steps[VEHICLE_NOSE][NEAR_STEP].image);
    g_assert_cmpuint(tail.mean.green, >, 2U * tail.mean.blue);
    g_assert_cmpuint(nose.mean.blue, >, 2U * nose.mean.green);
    check_lights(art, bus);
    g_assert_true(cart->has_view[VEHICLE_TURNED_LEFT]);
    g_assert_false(cart->has_view[VEHICLE_NOSE]);
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {ON_COAST("'traffic': []"), "*theme.json: traffic: *"},
        {ON_COAST("'traffic': [{'image': 'tail.png', 'width': 300}]"),
         "*traffic[0]: it is 300 units wide, and must fit a lane*"},
        {ON_COAST("'traffic': [{'image': 'tail.png', 'frnt': 'a.png'}]"), "*traffic[0]*\"front\"*"},
        {ON_COAST("'traffic': [{'image': 'tail.png', 'front': 'lost.png'}]"),
         "*traffic[0].front*lost.png*"},
    };
    save_box("tail.png", 0x00b600);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_theme(cases[i][0], &error));
        g_test_message("%s", error->message);
        g_assert_true(g_pattern_match_simple(cases[i][1], error->message));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/traffic/stock", test_stock);
    g_test_add_func("/traffic/own-pictures", test_own_pictures);
    g_test_add_func("/traffic/mistakes", test_mistakes);
    int status = g_test_run();
    scratch_remove();
    return status;
}
