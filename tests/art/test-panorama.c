/* Reducing two pictures to the tilemap's tiles and palettes. */
#include "export/art/bake.h"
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
    bake_panorama(far, near, panorama);
    g_assert_cmpuint(panorama->far_rows, ==, 2);
    g_assert_cmpuint(panorama->near_rows, ==, 4);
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
    bake_panorama(far, near, panorama);
    g_assert_cmpuint(panorama->n_tiles, ==, BAKED_MAX_TILES);
    g_assert_cmpfloat(faithfulness(panorama, far, 0), >, 0.95);
    g_assert_cmpfloat(faithfulness(panorama, near, 48), >, 0.95);
}

static void test_any_shape_fits(void)
{
    static const int cases[][6] = {
        {1280, 128, 160, 12, 4, 3}, {100, 100, 100, 50, 8, 4}, {1, 900, 900, 1, 11, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdkPixbuf) far = paint(cases[i][0], cases[i][1], specks);
        g_autoptr(GdkPixbuf) near = paint(cases[i][2], cases[i][3], diamonds);
        g_autofree BakedPanorama *panorama = g_new(BakedPanorama, 1);
        bake_panorama(far, near, panorama);
        g_assert_cmpuint(panorama->far_rows, ==, cases[i][4]);
        g_assert_cmpuint(panorama->near_rows, ==, cases[i][5]);
        g_assert_cmpuint(panorama->n_tiles, <=, BAKED_MAX_TILES);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/panorama/mirrored-tiles-are-shared", test_mirrored_tiles_are_shared);
    g_test_add_func("/panorama/too-many-tiles", test_too_many_tiles);
    g_test_add_func("/panorama/any-shape-fits", test_any_shape_fits);
    return g_test_run();
}
