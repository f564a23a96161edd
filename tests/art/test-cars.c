/* Brake lights, liveries and puffs, for the stock cars and for people's own. */
#include "export/art/colour.h"
#include "tests/art/own-theme.h"
#include "tests/art/unpack.h"
#include "tests/solid/support.h"

#define MOST_RIVAL_CELLS 230
#define NEAR_STEP 12

static Rgb mean_colour(const BakedArt *art, guint image)
{
    return measure_outline(art, image).mean;
}

static Rgb livery_colour(const BakedArt *art, guint livery)
{
    g_autoptr(GdkPixbuf) picture = unpack_rival(art, 0, livery, NEAR_STEP);
    return measure_picture(picture).mean;
}

static void check_liveries(const BakedArt *art)
{
    Rgb means[1 + BAKED_LIVERIES] = {mean_colour(art, art->player[0])};
    for (guint livery = 0; livery < BAKED_LIVERIES; livery++) {
        means[1 + livery] = livery_colour(art, livery);
        for (guint other = 0; other <= livery; other++)
            g_assert_cmpuint(colour_distance(means[1 + livery], means[other]), >,
                             colour_distance((Rgb){0}, (Rgb){36, 36, 36}));
    }
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++)
        for (int step = 0; step < BAKED_N_STEPS; step++)
            g_assert_cmpuint(art->images[art->rival[angle].steps[step].image].palette, ==,
                             art->liveries[0]);
}

static void check_brake_lights(const BakedArt *art)
{
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        const BakedImage *unlit = &art->images[art->player[angle]];
        const BakedImage *lit = &art->images[art->player_braking[angle]];
        g_assert_cmpuint(lit->columns, ==, unlit->columns);
        g_assert_cmpuint(lit->rows, ==, unlit->rows);
        guint n_changed = 0;
        for (int i = 0; i < lit->columns * lit->rows; i++)
            n_changed += lit->cells[i] != unlit->cells[i];
        g_assert_cmpuint(n_changed, <=, 5);
        g_assert_cmpuint(mean_colour(art, art->player_braking[angle]).green, >,
                         mean_colour(art, art->player[angle]).green);
    }
}

static void check_puff(const BakedArt *art, const guint16 frames[BAKED_DUST_FRAMES], Rgb colour)
{
    g_assert_cmpuint(frames[0], !=, frames[1]);
    for (guint frame = 0; frame < BAKED_DUST_FRAMES; frame++) {
        const BakedImage *image = &art->images[frames[frame]];
        g_assert_cmpuint(image->columns * image->rows, ==, 1);
        g_assert_cmpuint(colour_distance(mean_colour(art, frames[frame]), colour), <,
                         colour_distance((Rgb){0}, (Rgb){54, 54, 54}));
    }
}

static void test_stock(void)
{
    for (const char *const *name = theme_stock_names(); *name; name++) {
        g_autoptr(Theme) theme = theme_load(*name, NULL, NULL);
        const BakedArt *art = theme_baked_art(theme);
        check_liveries(art);
        check_brake_lights(art);
        check_puff(art, art->dust, theme_colours(theme)->light[SURFACE_GRAVEL]);
        check_puff(art, art->smoke, (Rgb){219, 219, 219});
        g_assert_cmpuint(count_kinds_cells(art, art->rival, BAKED_CAR_ANGLES), <=,
                         MOST_RIVAL_CELLS);
    }
}

static void test_rival_grows_evenly(void)
{
    g_autoptr(Theme) theme = theme_load("coast", NULL, NULL);
    const BakedArt *art = theme_baked_art(theme);
    for (const BakedKind *kind = art->rival; kind < art->rival + BAKED_CAR_ANGLES; kind++) {
        for (int step = 0; step < BAKED_N_STEPS; step++) {
            BakedStep shown = kind->steps[step];
            Outline outline = measure_outline(art, shown.image);
            double height = kind->height * baked_step_scale(step) / (1 << shown.magnify);
            g_assert_cmpuint(count_cells(&art->images[shown.image]), <=, BAKED_MAX_RIVAL_CELLS);
            g_assert_cmpfloat_with_epsilon(outline.height, height, 1.5 + 0.06 * height);
            g_assert_cmpint(outline.foot_gap, <=, 1);
        }
    }
}

static void save_car(const char *name, guint32 paint, guint32 lamp)
{
    g_autoptr(GdkPixbuf) car = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 80, 40);
    fill_box(car, 0, 0, 80, 30, paint);
    fill_box(car, 0, 30, 80, 10, 0x242424);
    fill_box(car, 4, 14, 10, 8, lamp);
    save_picture(name, car);
}

/* The player drives the very same car, so the rivals may not keep their own paint. */
static void test_png_cars(void)
{
    static const guint32 paints[] = {0xDB0000, 0x2449FF, 0x924900, 0x004900, 0xFFFFFF, 0x000000};
    for (gsize i = 0; i < G_N_ELEMENTS(paints); i++) {
        save_car("car.png", paints[i], 0x6D0000);
        save_car("lit.png", paints[i], 0xFFB692);
        g_autoptr(Theme) theme =
            theme_from(ON_COAST("'cars': {'rival': {'image': 'car.png'},"
                                "'player': {'image': 'car.png', 'turned': ['car.png'], 'braking': "
                                "['lit.png', 'lit.png']}}"));
        check_liveries(theme_baked_art(theme));
        check_brake_lights(theme_baked_art(theme));
    }
}

static void test_own_paint_and_no_lights(void)
{
    save_car("red.png", 0xDB0000, 0x6D0000);
    save_car("teal.png", 0x009292, 0x6D0000);
    g_autoptr(Theme) theme = theme_from(
        ON_COAST("'cars': {'player': {'image': 'red.png'}, 'rival': {'image': 'teal.png'}}"));
    const BakedArt *art = theme_baked_art(theme);
    check_liveries(art);
    g_autoptr(GdkPixbuf) rival = unpack_rival(art, 0, 0, NEAR_STEP);
    g_assert_cmpmem(pixel_at(rival, 24, 16), 4, "\0\x92\x92\xFF", 4);
    g_assert_cmpmem(art->player, sizeof art->player, art->player_braking, sizeof art->player);
}

static void test_any_car_is_made_to_fit(void)
{
    static const int sizes[][2] = {{80, 80}, {60, 200}, {1, 50}, {300, 200}};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GdkPixbuf) car = bitmap_new_clear(sizes[i][0], sizes[i][1]);
        gdk_pixbuf_fill(car, 0xFF0000FF);
        save_picture("car.png", car);
        g_autoptr(Theme) theme = theme_from(
            ON_COAST("'cars': {'player': {'image': 'car.png'}, 'rival': {'image': 'car.png'}}"));
        const BakedArt *art = theme_baked_art(theme);
        Outline outline = measure_outline(art, art->player[0]);
        g_assert_cmpuint(count_cells(&art->images[art->player[0]]), <=, BAKED_MAX_PLAYER_CELLS);
        g_assert_cmpint(MAX(outline.width, outline.height), >=, 63);
        g_assert_cmpfloat_with_epsilon(outline.width,
                                       (double)outline.height * sizes[i][0] / sizes[i][1], 1.5);
        g_assert_cmpfloat_with_epsilon(art->rival[0].height * BAKED_PLAYER_SCALE, outline.height,
                                       1.5);
    }
}

/* The lamp is on the left of each picture, and its colour tells which picture it is. */
static void assert_lamp(const BakedArt *art, guint image, guint32 lamp, gboolean is_on_left)
{
    g_autoptr(GdkPixbuf) car = unpack_image(art, image, 0);
    g_autoptr(GdkPixbuf) half = gdk_pixbuf_new_subpixbuf(car, is_on_left ? 0 : 40, 0, 40, 48);
    g_assert_cmpuint(count_shade(half, lamp), >, 50);
}

static void test_left_frames(void)
{
    save_car("straight.png", 0xDB0000, 0xFFFFFF);
    save_car("right.png", 0xDB0000, 0x00FF00);
    save_car("left.png", 0xDB0000, 0x0000FF);
    save_car("lit.png", 0xDB0000, 0xFFFF00);
    g_autoptr(Theme) both =
        theme_from(ON_COAST("'cars': {'player': {'image': 'straight.png', 'turned': ['right.png'], "
                            "'turned_left': ['left.png'],"
                            "'braking': ['straight.png', 'right.png', 'lit.png']}}"));
    const BakedArt *art = theme_baked_art(both);
    static const guint32 lamps[] = {0xFFFFFF, 0x00FF00, 0x00FF00, 0x0000FF, 0x0000FF};
    g_assert_cmpuint(art->n_player_views, ==, BAKED_CAR_VIEWS);
    for (guint view = 0; view < BAKED_CAR_VIEWS; view++) {
        assert_lamp(art, art->player[view], lamps[view], TRUE);
        assert_lamp(art, art->player_braking[view],
                    view < BAKED_CAR_ANGLES ? lamps[view] : 0xFFFF00, TRUE);
    }

    g_autoptr(Theme) one_side = theme_from(ON_COAST(
        "'cars': {'player': {'image': 'straight.png', 'turned_left': ['left.png', 'lit.png']},"
        "'rival': {'image': 'straight.png', 'turned': ['right.png']}}"));
    art = theme_baked_art(one_side);
    assert_lamp(art, art->player[1], 0x0000FF, FALSE);
    assert_lamp(art, art->player[2], 0xFFFF00, FALSE);
    assert_lamp(art, art->player[4], 0xFFFF00, TRUE);
    g_assert_cmpuint(art->n_rival_views, ==, BAKED_CAR_ANGLES);
}

static void test_lopsided_model_has_left_turns(void)
{
#define BODY "colour a ff0000\ncolour b ffffff\nbox a -75 0 0 75 60 300\n"
    scratch_file("even.model", BODY "mirror on\npanel b 0 30 20 50 40", -1);
    scratch_file("odd.model", BODY "panel b 0 30 20 50 40", -1);
    g_autoptr(Theme) theme = theme_from(
        ON_COAST("'cars': {'player': {'model': 'odd.model'}, 'rival': {'model': 'even.model'}}"));
    const BakedArt *art = theme_baked_art(theme);
    g_assert_cmpuint(art->n_player_views, ==, BAKED_CAR_VIEWS);
    g_assert_cmpuint(art->n_rival_views, ==, BAKED_CAR_ANGLES);
    g_assert_cmpint(measure_outline(art, art->player[4]).width, ==,
                    measure_outline(art, art->player[2]).width);
    g_assert_cmpuint(art->player[4], !=, art->player[2]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cars/stock", test_stock);
    g_test_add_func("/cars/rival-grows-evenly", test_rival_grows_evenly);
    g_test_add_func("/cars/png", test_png_cars);
    g_test_add_func("/cars/own-paint-and-no-lights", test_own_paint_and_no_lights);
    g_test_add_func("/cars/any-is-made-to-fit", test_any_car_is_made_to_fit);
    g_test_add_func("/cars/left-frames", test_left_frames);
    g_test_add_func("/cars/lopsided-model-has-left-turns", test_lopsided_model_has_left_turns);
    int status = g_test_run();
    scratch_remove();
    return status;
}
