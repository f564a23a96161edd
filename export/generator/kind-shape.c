#include "export/generator/kind-shape.h"

/* In units, of which a car is 150 wide. */
#define SHORTEST_TALL 380
#define SHORTEST_LANDMARK 1200
#define WIDEST_POST 70

#define BANDS 8

/* Widths are the mean number of opaque units in a row, for each band from the ground up. */
typedef struct {
    double widths[BANDS];
    double widest, mean;
    double green; /* share of the pixels */
} Silhouette;

static const BakedImage *sharpest_image(const BakedArt *art, const BakedKind *kind, double *scale)
{
    int step = 0;
    while (step < BAKED_N_STEPS - 1 && kind->steps[step].magnify)
        step++;
    /* An object that has stopped growing keeps the image of a later step. */
    while (step < BAKED_N_STEPS - 1 && kind->steps[step + 1].image == kind->steps[step].image)
        step++;
    *scale = baked_step_scale(step);
    return &art->images[kind->steps[step].image];
}

/* `up` counts from the image's bottom row. */
static guint pixel_at(const BakedArt *art, const BakedImage *image, guint x, guint up)
{
    guint y = image->rows * BAKED_CELL_SIZE - 1 - up;
    guint cell = image->cells[y / BAKED_CELL_SIZE * image->columns + x / BAKED_CELL_SIZE];
    if (cell == BAKED_NO_CELL)
        return 0;
    guint index = y % BAKED_CELL_SIZE * BAKED_CELL_SIZE + x % BAKED_CELL_SIZE;
    guint8 pair = art->cells[cell * BAKED_CELL_BYTES + index / 2];
    return index % 2 ? pair & 0xF : pair >> 4;
}

static Silhouette measure(const BakedArt *art, const BakedKind *kind)
{
    double scale = 1;
    const BakedImage *image = sharpest_image(art, kind, &scale);
    guint counts[BAKED_MAX_ROWS * BAKED_CELL_SIZE] = {0}, height = 1, n_opaque = 0, n_green = 0;
    for (guint up = 0; up < image->rows * BAKED_CELL_SIZE; up++) {
        for (guint x = 0; x < image->columns * BAKED_CELL_SIZE; x++) {
            guint pixel = pixel_at(art, image, x, up);
            if (!pixel)
                continue;
            Rgb colour = rgb_from_colour9(art->sprite_palette[image->palette << 4 | pixel]);
            n_green += colour.green > colour.red && colour.green > colour.blue;
            n_opaque++;
            counts[up]++;
            height = up + 1;
        }
    }
    Silhouette shape = {.green = (double)n_green / MAX(n_opaque, 1)};
    for (guint band = 0; band < BANDS; band++) {
        guint first = band * height / BANDS, end = MAX((band + 1) * height / BANDS, first + 1);
        for (guint up = first; up < end; up++)
            shape.widths[band] += counts[up] / scale / (end - first);
        shape.widest = MAX(shape.widest, shape.widths[band]);
        shape.mean += shape.widths[band] / BANDS;
    }
    return shape;
}

static double narrowest_of(const Silhouette *shape, guint first, guint last)
{
    double least = shape->widths[first];
    for (guint band = first; band <= last; band++)
        least = MIN(least, shape->widths[band]);
    return least;
}

KindUse kind_use_by_shape(const BakedArt *art, const BakedKind *kind)
{
    Silhouette shape = measure(art, kind);
    gboolean has_legs = shape.widths[0] < 0.5 * shape.widest;
    gboolean is_leafy = shape.green > 0.4;
    if (has_legs && narrowest_of(&shape, BANDS - 3, BANDS - 1) > 0.85 * kind->width)
        return USE_SIGN;
    if (narrowest_of(&shape, 1, 3) < WIDEST_POST && shape.mean < 2 * WIDEST_POST && !is_leafy &&
        2 * kind->height > kind->width && kind->height < SHORTEST_LANDMARK)
        return USE_FURNITURE;
    if (kind->height < SHORTEST_TALL && kind->width < SHORTEST_TALL)
        return USE_BUSH;
    if (kind->height >= SHORTEST_TALL && (is_leafy || has_legs))
        return USE_TREE;
    if (kind->height >= SHORTEST_LANDMARK)
        return USE_LANDMARK;
    /* Walls rise straight, where a rock narrows from the ground up. */
    gboolean has_walls = narrowest_of(&shape, 1, BANDS / 2) > 0.85 * shape.widest;
    return is_leafy ? USE_BUSH : has_walls ? USE_BUILDING : USE_ROCK;
}
