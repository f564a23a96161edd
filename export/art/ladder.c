#include "export/art/ladder.h"

#include "export/art/solidity.h"

#define CELL BAKED_CELL_SIZE
#define STEPS_A_CLOSE_UP 3
/* Any nearer, what spans the road has all but left the screen. */
#define NEAREST_CLOSE_UP_STEP 15
/* In a small picture a lamp need cover only this much of a pixel, so that it shows from afar. */
#define FAINTEST_GLOW 0.25

static Colour9 *sample_glow(const Sampler *glow, SampleFrame frame, const Sample *drawn, int width,
                            int height)
{
    g_autofree Sample *samples = sampler_scale(glow, frame, width, height);
    Colour9 *lit = g_new0(Colour9, (gsize)width * height);
    double least = frame.width > 2 * CELL ? 0.5 : FAINTEST_GLOW;
    for (int i = 0; i < width * height; i++) {
        if (samples[i].coverage > least * drawn[i].coverage)
            lit[i] = colour9_from_rgb(samples[i].colour);
    }
    return lit;
}

static void draw_on_grid(Raster *raster, const Sampler *sampler, double drawn_width,
                         double drawn_height, int columns, int rows)
{
    int width = columns * CELL, height = rows * CELL;
    SampleFrame frame = {(width - drawn_width) / 2, height - drawn_height, drawn_width,
                         drawn_height};
    g_autofree Sample *samples = sampler_scale(sampler, frame, width, height);
    *raster = (Raster){columns, rows, 0, g_new0(Sample, width * height), NULL};
    if (sampler_glow(sampler))
        raster->lit = sample_glow(sampler_glow(sampler), frame, samples, width, height);
    gboolean used[BAKED_MAX_ROWS][BAKED_MAX_COLUMNS] = {0};
    int densest = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int i = y * width + x;
            if (samples[i].coverage >= samples[densest].coverage)
                densest = i;
            if (!sample_is_solid(samples, width, height, x, y))
                continue;
            raster->pixels[i] = (Sample){samples[i].colour, G_MAXUINT8};
            raster->n_cells += !used[y / CELL][x / CELL];
            used[y / CELL][x / CELL] = TRUE;
        }
    }
    if (raster->n_cells == 0) {
        raster->pixels[densest] = (Sample){samples[densest].colour, G_MAXUINT8};
        raster->n_cells = 1;
    }
}

/* An outer pixel that is less than half covered is not worth a cell. */
static int cells_across(double pixels, double spare)
{
    return (int)CLAMP(ceil((pixels - spare) / CELL), 1, G_MAXINT16);
}

gboolean raster_draw(Raster *raster, const Sampler *sampler, double width, double height,
                     guint max_cells)
{
    int columns = cells_across(width, 1), rows = cells_across(height, 0.5);
    if (columns > BAKED_MAX_COLUMNS || rows > BAKED_MAX_ROWS)
        return FALSE;
    draw_on_grid(raster, sampler, width, height, columns, rows);
    /* One more column moves the grid by half a cell, which can halve the cost of a trunk. */
    if (columns % 2 == 0 && columns < BAKED_MAX_COLUMNS && rows > 1) {
        Raster shifted;
        draw_on_grid(&shifted, sampler, width, height, columns + 1, rows);
        if (shifted.n_cells < raster->n_cells) {
            raster_clear(raster);
            *raster = shifted;
        } else {
            raster_clear(&shifted);
        }
    }
    if (raster->n_cells > max_cells)
        raster_clear(raster);
    return raster->pixels != NULL;
}

int raster_area(const Raster *raster)
{
    return raster->columns * raster->rows * BAKED_CELL_SIZE * BAKED_CELL_SIZE;
}

void raster_clear(Raster *raster)
{
    g_clear_pointer(&raster->pixels, g_free);
    g_clear_pointer(&raster->lit, g_free);
}

static gboolean draw_step(Ladder *ladder, const Sampler *sampler, const Drawing *drawing, int step,
                          guint max_cells)
{
    double scale = baked_step_scale(step);
    return raster_draw(&ladder->rasters[step], sampler, drawing->width * scale,
                       drawing->height * scale, max_cells);
}

void ladder_build(Ladder *ladder, const Drawing *drawing, guint max_cells)
{
    g_autoptr(Sampler) sampler = drawing_sampler(drawing);
    int one_cell = 0;
    while (fmax(drawing->width, drawing->height) * baked_step_scale(one_cell) > CELL)
        one_cell++;
    g_assert(one_cell + BAKED_STEPS_PER_OCTAVE <= LADDER_N_STEPS);

    *ladder = (Ladder){.largest_step = one_cell};
    while (ladder->largest_step > 0 &&
           draw_step(ladder, sampler, drawing, ladder->largest_step - 1, max_cells))
        ladder->largest_step--;
    int end = MAX(BAKED_N_STEPS, ladder->largest_step + BAKED_STEPS_PER_OCTAVE);
    for (int step = one_cell; step < end; step++)
        draw_step(ladder, sampler, drawing, step, max_cells);
}

static int close_up_index(const Ladder *ladder, int step)
{
    int lack = ladder->largest_step - (step + BAKED_STEPS_PER_OCTAVE);
    if (step < NEAREST_CLOSE_UP_STEP || lack <= 0 || lack > BAKED_STEPS_PER_OCTAVE)
        return -1;
    int furthest = step + (lack - 1) % STEPS_A_CLOSE_UP;
    int nearest = MAX(furthest - (STEPS_A_CLOSE_UP - 1), NEAREST_CLOSE_UP_STEP);
    return (nearest + furthest + 1) / 2 + BAKED_STEPS_PER_OCTAVE;
}

void ladder_add_close_ups(Ladder *ladder, const Drawing *drawing, guint max_cells)
{
    g_autoptr(Sampler) sampler = drawing_sampler(drawing);
    for (int step = BAKED_FIRST_FOGGY_STEP - 1; step >= 0; step--) {
        int index = close_up_index(ladder, step);
        if (index >= 0 && !ladder->rasters[index].pixels &&
            !draw_step(ladder, sampler, drawing, index, max_cells))
            return;
    }
}

int ladder_close_up_for(const Ladder *ladder, int step)
{
    int index = close_up_index(ladder, step);
    return index >= 0 && ladder->rasters[index].pixels ? index : -1;
}

void ladder_clear(Ladder *ladder)
{
    for (int step = 0; step < LADDER_N_STEPS; step++)
        raster_clear(&ladder->rasters[step]);
}

int ladder_raster_for(const Ladder *ladder, int step, guint8 *magnify)
{
    for (*magnify = 0; step < ladder->largest_step && *magnify < BAKED_MAX_MAGNIFY; ++*magnify)
        step += BAKED_STEPS_PER_OCTAVE;
    return MAX(step, ladder->largest_step);
}
