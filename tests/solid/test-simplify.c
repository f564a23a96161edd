/* Any model, reduced to what the title can turn. */
#include "engine/solid/orient.h"
#include "engine/solid/render.h"
#include "engine/solid/simplify.h"
#include "tests/solid/support.h"

#define SIZE 100
#define N_BOXES 30

static const char *const cars[] = {"cars/taxi",           "cars/rally",
                                   "cars/prototype",      "cars/muscle",
                                   "themes/common/coupe", "themes/common/roadster",
                                   "themes/common/van",   "themes/common/lorry"};

/* `more` is added to its text. */
static SolidModel *stock_model(const char *name, const char *more)
{
    g_autofree char *path =
        g_strdup_printf("%s/tracks/%s.model", g_test_get_dir(G_TEST_DIST), name);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autofree char *whole = g_strconcat(text, more, NULL);
    return model_from(whole);
}

static void assert_is_simple(const SolidModel *model)
{
    g_assert_cmpuint(model->parts->len, ==, 1);
    g_assert_cmpuint(solid_model_n_faces(model), <=, SIMPLE_MAX_FACES);
}

typedef struct {
    double outline; /* the pixels that both cover, of those that either does */
    double colours; /* those that are much alike, of those that both cover */
} Likeness;

/* The pictures stand on one line. */
static const guint8 *pixel_of(const SolidPicture *picture, int x, int up)
{
    static const guint8 clear[4] = {0};
    x -= (SIZE - picture->width) / 2;
    return x < 0 || x >= picture->width || up >= picture->height
               ? clear
               : picture->pixels + (gsize)4 * ((picture->height - 1 - up) * picture->width + x);
}

static Likeness compare(const SolidModel *a, const SolidModel *b)
{
    double either = 0, both = 0, alike = 0;
    for (int turn = 30; turn < 360; turn += 60) {
        const SolidView view = {turn, 10, .distance = 8, .size = SIZE, .is_unlit = TRUE};
        SolidPicture first, second;
        g_assert_true(solid_render(a, &view, &first) && solid_render(b, &view, &second));
        for (int i = 0; i < SIZE * SIZE; i++) {
            const guint8 *p = pixel_of(&first, i % SIZE, i / SIZE);
            const guint8 *q = pixel_of(&second, i % SIZE, i / SIZE);
            either += p[3] || q[3];
            both += p[3] && q[3];
            alike += p[3] && q[3] && ABS(p[0] - q[0]) + ABS(p[1] - q[1]) + ABS(p[2] - q[2]) < 120;
        }
        g_free(first.pixels);
        g_free(second.pixels);
    }
    return (Likeness){both / either, alike / both};
}

static void test_cars(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cars); i++) {
        g_autoptr(SolidModel) whole = stock_model(cars[i], "");
        g_autoptr(SolidModel) simple = solid_model_simplify(stock_model(cars[i], ""));
        assert_is_simple(simple);
        Likeness likeness = compare(whole, simple);
        g_test_message("%s: outline %.2f, colours %.2f", cars[i], likeness.outline,
                       likeness.colours);
        g_assert_cmpfloat(likeness.outline, >, 0.75);
        g_assert_cmpfloat(likeness.colours, >, 0.5);
        g_assert_cmpuint(((SolidPart *)simple->parts->pdata[0])->n_decals, >=, 4); /* wheels */
    }
}

static void test_untidy_cars(void)
{
    g_autoptr(SolidModel) tidy = solid_model_simplify(stock_model("cars/taxi", ""));
    for (int tips = -1; tips <= 1; tips++) {
        SolidModel *model = stock_model("cars/taxi", "");
        solid_model_turn(model, -1);
        solid_model_tip(model, tips);
        g_autoptr(SolidModel) righted = solid_model_simplify(model);
        g_assert_cmpfloat(compare(tidy, righted).outline, >, 0.95);
    }
    g_autoptr(SolidModel) on_floor = solid_model_simplify(stock_model(
        "cars/taxi", "part\npoint a 900 0 -900\npoint b 900 0 900\nface white -a -b b a"));
    g_assert_cmpfloat(compare(tidy, on_floor).outline, >, 0.95);
}

static void test_other_shapes(void)
{
    static const char vase[] = "colour red ff0000\ncolumn red 32 0 0  0 20  30 50  60 50  120 10";
    g_autoptr(SolidModel) whole = model_from(vase), simple = solid_model_simplify(model_from(vase));
    assert_is_simple(simple);
    g_assert_cmpfloat(compare(whole, simple).outline, >, 0.9);
    g_assert_cmpfloat_with_epsilon(model_volume(simple) / model_volume(whole), 1, 0.15);

    g_autoptr(SolidModel) box = model_from("colour red ff0000\nbox red 0 0 0 9 9 9");
    g_assert_true(solid_model_simplify(box) == box);
}

static void test_any_heap_of_boxes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int heap = 0; heap < (g_test_thorough() ? 500 : 15); heap++) {
        g_autoptr(GString) text =
            g_string_new("colour c0 ff0000\ncolour c1 000000\ncolour c2 ffffff\n");
        for (int i = 0; i < N_BOXES; i++) {
            int x = g_rand_int_range(random, 0, 100), y = g_rand_int_range(random, 0, 60);
            int z = g_rand_int_range(random, 0, 300),
                side = g_rand_int_range(random, 3, 9 + heap % 90);
            if (heap % 2 && i < 2)
                g_string_append_printf(text, "wheel c1 12 20 %d -9 25 150 25\n", 30 + 240 * i);
            else
                g_string_append_printf(text, "box c%d %d %d %d %d %d %d\n", i % 3, x, y, z,
                                       x + side, y + side, z + side);
        }
        g_autoptr(SolidModel) simple = solid_model_simplify(model_from(text->str));
        assert_is_simple(simple);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simplify/cars", test_cars);
    g_test_add_func("/simplify/untidy-cars", test_untidy_cars);
    g_test_add_func("/simplify/other-shapes", test_other_shapes);
    g_test_add_func("/simplify/any-heap-of-boxes", test_any_heap_of_boxes);
    return g_test_run();
}
