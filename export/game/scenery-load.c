#include "export/game/scenery-load.h"

#include <math.h>

#define HALF_SCREEN 128.0F
/* An image lasts this many frames at top speed for each segment of its distance. */
#define FRAMES_AN_IMAGE 0.11F
/* Closer than this, a pair may show different halves of one image. */
#define TWINS_SHARE_FROM 5

static const float moments[LOAD_MOMENTS] = {0.2F, 0.8F};
static const float places[LOAD_PLACES] = {-340, 0, 340};

typedef struct {
    gboolean is_counted;
    /* The cells in the top so many rows that are left of each column. */
    guint8 before[BAKED_MAX_ROWS + 1][BAKED_MAX_COLUMNS + 1];
    guint8 widest;
} CellCounts;

/* A kind's image at one distance and moment. */
typedef struct {
    const CellCounts *counts;
    int columns, rows, size;
    float cells_a_pixel, half_width;
    float cycles_a_sprite, loading_a_sprite;
} Shape;

typedef struct {
    gboolean is_known;
    Shape shapes[LOAD_MOMENTS];
    Load whole[2]; /* with all of it on the screen; the second for a twin */
} Appearance;

struct Weigher {
    const BakedArt *art;
    const CostModel *costs;
    CellCounts *counts;      /* by image */
    Appearance *appearances; /* by kind, coarseness and distance */
    float scales[VIEW_SEGMENTS + 1][LOAD_MOMENTS];
    guint8 steps[VIEW_SEGMENTS + 1][LOAD_MOMENTS];
};

Weigher *weigher_new(const BakedArt *art, const CostModel *costs)
{
    Weigher *weigher = g_new0(Weigher, 1);
    weigher->art = art;
    weigher->costs = costs;
    weigher->counts = g_new0(CellCounts, art->n_images);
    weigher->appearances =
        g_new0(Appearance, (gsize)art->n_kinds * BAKED_COARSENESSES * VIEW_SEGMENTS);
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        for (guint moment = 0; moment < LOAD_MOMENTS; moment++) {
            weigher->scales[k][moment] = outlook_scale(k, moments[moment]);
            weigher->steps[k][moment] = directory_step(weigher->scales[k][moment]);
        }
    }
    return weigher;
}

void weigher_free(Weigher *weigher)
{
    g_free(weigher->counts);
    g_free(weigher->appearances);
    g_free(weigher);
}

static const CellCounts *count_cells(Weigher *weigher, guint index)
{
    CellCounts *counts = &weigher->counts[index];
    const BakedImage *image = &weigher->art->images[index];
    for (guint row = 0; !counts->is_counted && row < image->rows; row++) {
        guint8 in_row = 0;
        for (guint column = 0; column < image->columns; column++) {
            in_row += image->cells[row * image->columns + column] != BAKED_NO_CELL;
            counts->before[row + 1][column + 1] = counts->before[row][column + 1] + in_row;
        }
        counts->widest = MAX(counts->widest, in_row);
    }
    counts->is_counted = TRUE;
    return counts;
}

static Shape shape_of(Weigher *weigher, BakedStep step, guint distance)
{
    const BakedImage *image = &weigher->art->images[step.image];
    const float *cycles = weigher->costs->cycles;
    int size = BAKED_CELL_SIZE << step.magnify;
    float new_images = 1 / (FRAMES_AN_IMAGE * (float)(distance + 1));
    return (Shape){
        .counts = count_cells(weigher, step.image),
        .columns = image->columns,
        .rows = image->rows,
        .size = size,
        .cells_a_pixel = 1 / (float)size,
        .half_width = (float)(image->columns * size) / 2,
        .cycles_a_sprite = cycles[COST_SPRITE] + (step.magnify ? cycles[COST_BIG_SPRITE] : 0),
        .loading_a_sprite = MIN(new_images, 1) * cycles[COST_LOAD],
    };
}

static void measure_appearance(Weigher *weigher, const Sighting *sighting, Appearance *appearance)
{
    const BakedKind *kind = &weigher->art->kinds[sighting->item->kind];
    const float *cycles = weigher->costs->cycles;
    for (guint moment = 0; moment < LOAD_MOMENTS; moment++) {
        guint step = weigher->steps[sighting->distance][moment];
        Shape *shape = &appearance->shapes[moment];
        *shape = shape_of(weigher, baked_coarse_step(kind, step, sighting->coarseness),
                          sighting->distance);
        float sprites = shape->counts->before[shape->rows][shape->columns];
        for (guint i = 0; i < 2 * LOAD_PLACES; i++) {
            guint lane = moment * LOAD_PLACES + i / 2, is_twin = i % 2;
            Load *whole = &appearance->whole[is_twin];
            whole->sprites[lane] = sprites;
            whole->line[lane] = (float)(shape->counts->widest * shape->size);
            whole->cycles[lane] =
                cycles[COST_OBJECT] + cycles[COST_IMAGE] +
                sprites * (shape->cycles_a_sprite + (is_twin ? 0 : shape->loading_a_sprite));
        }
    }
    appearance->is_known = TRUE;
}

static const Appearance *appearance_of(Weigher *weigher, const Sighting *sighting)
{
    guint table = sighting->item->kind * BAKED_COARSENESSES + sighting->coarseness;
    Appearance *appearance = &weigher->appearances[table * VIEW_SEGMENTS + sighting->distance - 1];
    if (!appearance->is_known)
        measure_appearance(weigher, sighting, appearance);
    return appearance;
}

/* The cells of an image that show: columns from `first` up to `end`, and rows from `top`. */
typedef struct {
    int first, end, top, bottom;
} Window;

static int cells_in(const Shape *shape, Window window)
{
    const guint8 *bottom = shape->counts->before[window.bottom];
    const guint8 *top = shape->counts->before[window.top];
    return bottom[window.end] - bottom[window.first] - top[window.end] + top[window.first];
}

static float base_row(const Weigher *weigher, const Sighting *sighting, guint moment)
{
    float growth =
        weigher->scales[sighting->distance][moment] / outlook_scale(sighting->distance, 0.5F);
    return VIEW_HORIZON + (sighting->milestone->row - VIEW_HORIZON) * growth;
}

static Window rows_shown(const Shape *shape, const Milestone *milestone, float base)
{
    int bottom = shape->rows - (int)((milestone->row - milestone->clip) * shape->cells_a_pixel);
    int top = shape->rows - (int)(base * shape->cells_a_pixel + 1.25F);
    bottom = CLAMP(bottom, 0, shape->rows);
    return (Window){.top = CLAMP(top, 0, bottom), .bottom = bottom};
}

/* With a little slack, since the car is seldom just where it is tried. */
static void find_columns(Window *window, const Shape *shape, const Sighting *sighting, float centre)
{
    float half_screen = HALF_SCREEN * shape->cells_a_pixel + 0.25F;
    float middle = (shape->half_width - (sighting->item->object->mirror ? -centre : centre)) *
                   shape->cells_a_pixel;
    int first = (int)(middle - half_screen);
    int end = shape->columns - (int)((float)shape->columns - middle - half_screen);
    window->first = CLAMP(first, 0, shape->columns);
    window->end = CLAMP(end, window->first, shape->columns);
}

static void add_part(const Weigher *weigher, const Appearance *appearance, const Sighting *sighting,
                     gboolean is_twin, float times, Load *load)
{
    const float *cycles = weigher->costs->cycles;
    const Milestone *milestone = sighting->milestone;
    gboolean is_cut = milestone->row - milestone->clip >= 0.5F;
    for (guint moment = 0; moment < LOAD_MOMENTS; moment++) {
        const Shape *shape = &appearance->shapes[moment];
        float scale = weigher->scales[sighting->distance][moment];
        float a_sprite =
            cycles[COST_SPRITE] + cycles[COST_BIG_SPRITE] + (is_twin ? 0 : shape->loading_a_sprite);
        Window window = rows_shown(shape, milestone, base_row(weigher, sighting, moment));
        for (guint place = 0; place < LOAD_PLACES; place++) {
            guint lane = moment * LOAD_PLACES + place;
            find_columns(&window, shape, sighting,
                         (milestone->x + (float)sighting->item->x - places[place]) * scale);
            int sprites = cells_in(shape, window);
            float cost = cycles[COST_OBJECT];
            if (sprites > 0)
                cost += cycles[COST_IMAGE] + (float)sprites * a_sprite;
            if (sprites > 0 && is_cut) {
                Window lowest = {window.first, window.end, window.bottom - 1, window.bottom};
                cost += (float)cells_in(shape, lowest) * cycles[COST_CUT];
            }
            load->sprites[lane] += times * (float)sprites;
            load->cycles[lane] += times * cost;
            load->line[lane] += times * (float)(MIN(sprites, shape->counts->widest) * shape->size);
        }
    }
}

void weigher_add(Weigher *weigher, const Sighting *sighting, float times, Load *restrict load)
{
    const Appearance *appearance = appearance_of(weigher, sighting);
    const Milestone *milestone = sighting->milestone;
    const Shape *larger = &appearance->shapes[LOAD_MOMENTS - 1];
    const float *scale = weigher->scales[sighting->distance];
    gboolean is_twin = sighting->has_twin && sighting->distance >= TWINS_SHARE_FROM;
    float aside = fabsf(milestone->x + (float)sighting->item->x);
    float sway = places[LOAD_PLACES - 1], height = (float)(larger->rows * larger->size);

    /* Most are wholly in view or wholly out of it. */
    if ((aside - sway) * scale[0] - larger->half_width > HALF_SCREEN + BAKED_CELL_SIZE ||
        milestone->row - milestone->clip > height) {
        for (guint lane = 0; lane < LOAD_LANES; lane++)
            load->cycles[lane] += times * weigher->costs->cycles[COST_OBJECT];
    } else if ((aside + sway) * scale[1] + larger->half_width < HALF_SCREEN + BAKED_CELL_SIZE &&
               milestone->row - milestone->clip < 0.5F &&
               milestone->row > height - BAKED_CELL_SIZE) {
        const Load *restrict whole = &appearance->whole[is_twin];
        for (guint lane = 0; lane < LOAD_LANES; lane++) {
            load->sprites[lane] += times * whole->sprites[lane];
            load->cycles[lane] += times * whole->cycles[lane];
            load->line[lane] += times * whole->line[lane];
        }
    } else {
        add_part(weigher, appearance, sighting, is_twin, times, load);
    }
}

static int band_of(int row)
{
    return CLAMP(row, 0, VIEW_ROWS) / LINE_BAND;
}

void weigher_add_lines(Weigher *weigher, const Sighting *sighting, int times, LineLoad *lines)
{
    const Appearance *appearance = appearance_of(weigher, sighting);
    float x = sighting->milestone->x + (float)sighting->item->x;
    for (guint moment = 0; moment < LOAD_MOMENTS; moment++) {
        const Shape *shape = &appearance->shapes[moment];
        float base = base_row(weigher, sighting, moment);
        float scale = weigher->scales[sighting->distance][moment];
        Window window = rows_shown(shape, sighting->milestone, base);
        int bands[BAKED_MAX_ROWS + 1];
        for (int row = window.top; row <= window.bottom; row++)
            bands[row] = band_of((int)base - (shape->rows - row) * shape->size);
        for (guint place = 0; place < LOAD_PLACES; place++) {
            guint lane = moment * LOAD_PLACES + place;
            find_columns(&window, shape, sighting, (x - places[place]) * scale);
            for (int row = window.top; row < window.bottom && window.first < window.end; row++) {
                int pixels = times * shape->size *
                             cells_in(shape, (Window){window.first, window.end, row, row + 1});
                lines->changes[bands[row]][lane] += pixels;
                lines->changes[bands[row + 1]][lane] -= pixels;
            }
        }
    }
}

gboolean line_load_fits(const LineLoad *lines, int most)
{
    int pixels[LOAD_LANES] = {0}, is_over = 0;
    for (guint band = 0; band < VIEW_ROWS / LINE_BAND; band++) {
        for (guint lane = 0; lane < LOAD_LANES; lane++) {
            pixels[lane] += lines->changes[band][lane];
            is_over |= pixels[lane] > most;
        }
    }
    return !is_over;
}

guint weigher_least_coarseness(const Weigher *weigher, const Sighting *sighting)
{
    const guint8 *finest = weigher->art->kinds[sighting->item->kind].finest;
    guint coarseness = sighting->coarseness;
    if (weigher->steps[sighting->distance][LOAD_MOMENTS - 1] >= finest[coarseness])
        return 0;
    while (finest[coarseness - 1] == finest[coarseness])
        coarseness--;
    return coarseness;
}
