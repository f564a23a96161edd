/* Reducing two pictures to the tilemap's tiles and palettes. */
#include "export/art/bake.h"
#include "export/art/bands.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"

typedef Colour9 Painter(int x, int y);

static GdkPixbuf *paint(int width, int height, Painter *painter)
{
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    for (int i = 0; i < width * height; i++) {
        Rgb colour = rgb_from_colour9(painter(i % width, i / width));
        memcpy(pixel_at(picture, i % width, i / width),
               (guint8[]){colour.red, colour.green, colour.blue, 255}, 4);
    }
    return picture;
}

/* The fraction of the band's pixels that are shown exactly, from row `top` of the panorama down. */
static double faithfulness(const BakedPanorama *panorama, const GdkPixbuf *band, int top)
{
    g_autoptr(GdkPixbuf) shown = unpack_panorama(panorama);
    int n_pixels = 320 * gdk_pixbuf_get_height(band), n_same = 0;
    for (int i = 0; i < n_pixels; i++)
        n_same +=
            !memcmp(pixel_at(shown, i % 320, top + i / 320), pixel_at(band, i % 320, i / 320), 4);
    return (double)n_same / n_pixels;
}

static Colour9 diamonds(int x, int y)
{
    return 32 * (ABS(2 * (x % 16) - 15) / 2 + ABS(2 * (y % 16) - 15) / 5);
}

static void test_mirrored_tiles_are_shared(void)
{
    g_autoptr(GdkPixbuf) near = paint(320, 32, diamonds), far = paint(320, 16, diamonds);
    gdk_pixbuf_fill(far, 0);
    g_autofree BakedPanorama *panorama = g_new(BakedPanorama, 1);
    bake_panorama(far, near, &(Glow){0}, panorama);
    g_assert_cmpuint(panorama->rows, ==, 6);
    g_assert_cmpuint(panorama->near_height, ==, 32);
    g_assert_cmpuint(panorama->n_tiles, ==, 2);
    g_assert_cmpfloat(faithfulness(panorama, far, 0), ==, 1);
    g_assert_cmpfloat(faithfulness(panorama, near, 16), ==, 1);
}

/* Every tile differs by a speck or two from others of its hue. */
static Colour9 specks(int x, int y)
{
    int tile = y / 8 * 40 + x / 8, pixel = y % 8 * 8 + x % 8;
    return pixel == tile % 61 || pixel == tile % 53 ? 0777 : x / 8 * 5;
}

static Colour9 inverse_specks(int x, int y)
{
    return 0777 - specks(x, y);
}

static void test_too_many_tiles(void)
{
    g_autoptr(GdkPixbuf) far = paint(320, 48, specks), near = paint(320, 48, inverse_specks);
    g_autofree BakedPanorama *panorama = g_new(BakedPanorama, 1);
    bake_panorama(far, near, &(Glow){0}, panorama);
    g_assert_cmpuint(panorama->n_tiles, ==, BAKED_MAX_TILES);
    g_assert_cmpfloat(faithfulness(panorama, far, 0), >, 0.95);
    g_assert_cmpfloat(faithfulness(panorama, near, 48), >, 0.95);
}

static void test_any_shape_fits(void)
{
    static const int cases[][6] = {
        {1280, 128, 160, 12, 32, 24}, {100, 100, 100, 50, 48, 24}, {1, 900, 900, 1, 103, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdkPixbuf) far = paint(cases[i][0], cases[i][1], diamonds);
        g_autoptr(GdkPixbuf) near = paint(cases[i][2], cases[i][3], diamonds);
        bitmap_pixel(far, 0, 0)[3] = 0;
        bands_arrange(&far, &near);
        g_assert_cmpint(gdk_pixbuf_get_height(far), ==, cases[i][4]);
        g_assert_cmpint(gdk_pixbuf_get_height(near), ==, cases[i][5]);
    }
}

#define RED 0xFF0000
#define GREEN 0x00FF00
#define BLUE 0x0000FF

/* Solid from row `ground` down, with a tower from row `top`. */
static GdkPixbuf *skyline(int height, int top, int ground, guint32 colour)
{
    GdkPixbuf *picture = bitmap_new_clear(320, height);
    fill_box(picture, 100, top, 20, height - top, colour);
    if (ground < height)
        fill_box(picture, 0, ground, 320, height - ground, colour);
    return picture;
}

static void test_layers_overlap(void)
{
    static const struct {
        int far[3], near[3];
        int far_band, near_band; /* their heights; a far band of 1 is none */
        guint shown_behind;
    } cases[] = {
        {{64, 4, 20}, {64, 30, 50}, 26, 34, 20 * 300},
        {{60, 0, 10}, {24, 0, 16}, 36, 24, 16 * 300},
        {{16, 0, 8}, {40, 0, 32}, 1, 40, 8 * 300},
        /* No row above the near tower is of one colour, so they must move as one. */
        {{64, 4, 40}, {64, 30, 50}, 1, 60, 26 * 20 + 10 * 300},
        /* A wall: these were drawn to be stacked. */
        {{32, 0, 16}, {32, 0, 0}, 32, 32, 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdkPixbuf) far = skyline(cases[i].far[0], cases[i].far[1], cases[i].far[2], BLUE);
        g_autoptr(GdkPixbuf) near =
            skyline(cases[i].near[0], cases[i].near[1], cases[i].near[2], GREEN);
        guint drawn = count_shade(near, GREEN);
        bands_arrange(&far, &near);
        g_assert_cmpint(gdk_pixbuf_get_height(far), ==, cases[i].far_band);
        g_assert_cmpint(gdk_pixbuf_get_height(near), ==, cases[i].near_band);
        g_assert_cmpuint(count_shade(near, BLUE), ==, cases[i].shown_behind);
        g_assert_cmpuint(count_shade(near, GREEN), ==, drawn);
    }
}

static void test_all_of_it_shows_on_the_level(void)
{
    g_autoptr(GdkPixbuf) far = skyline(64, 0, 30, BLUE), near = skyline(32, 0, 0, GREEN);
    fill_box(far, 0, 0, 50, 1, RED);
    fill_box(far, 0, 41, 320, 1, RED);
    fill_box(near, 0, 31, 320, 1, RED);
    bands_arrange(&far, &near);
    g_assert_cmpint(gdk_pixbuf_get_height(far) + gdk_pixbuf_get_height(near), ==,
                    BANDS_LEVEL_HEIGHT);
    g_assert_cmpuint(count_shade(far, RED), ==, 50 + 320);
    g_assert_cmpuint(count_shade(near, RED), ==, 320);
}

static void test_painted_sky_has_no_edge(void)
{
    g_autoptr(GdkPixbuf) far = skyline(200, 0, 0, BLUE), near = skyline(200, 100, 150, GREEN);
    bands_arrange(&far, &near);
    g_assert_cmpint(gdk_pixbuf_get_height(near), ==, BANDS_LEVEL_HEIGHT / 2);
    g_assert_cmpuint(count_shade(far, BLUE), ==, 320 * (104 - BANDS_LEVEL_HEIGHT / 2));
}

static void test_nothing_drawn(void)
{
    g_autoptr(GdkPixbuf) far = bitmap_new_clear(8, 8), near = bitmap_new_clear(9, 1);
    bands_arrange(&far, &near);
    g_autofree BakedPanorama *panorama = g_new(BakedPanorama, 1);
    bake_panorama(far, near, &(Glow){0}, panorama);
    g_assert_cmpuint(panorama->n_tiles, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/panorama/mirrored-tiles-are-shared", test_mirrored_tiles_are_shared);
    g_test_add_func("/panorama/too-many-tiles", test_too_many_tiles);
    g_test_add_func("/panorama/any-shape-fits", test_any_shape_fits);
    g_test_add_func("/panorama/layers-overlap", test_layers_overlap);
    g_test_add_func("/panorama/all-of-it-shows-on-the-level", test_all_of_it_shows_on_the_level);
    g_test_add_func("/panorama/painted-sky-has-no-edge", test_painted_sky_has_no_edge);
    g_test_add_func("/panorama/nothing-drawn", test_nothing_drawn);
    return g_test_run();
}
