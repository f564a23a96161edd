#include "export/art/bake-cars.h"

#include "export/art/footprint.h"
#include "export/art/livery.h"
#include "export/art/printing.h"

#define PLAYER_PALETTE 0
#define FIRST_LIVERY 1

/* In pixels: a rival narrower than this looks no different from one turned an angle less. */
static const double narrowest_turned[BAKED_CAR_ANGLES] = {0, 17, 26};

static gboolean draw_player(Raster *raster, const Drawing *drawing)
{
    g_autoptr(Sampler) sampler = sampler_new(drawing->pixels);
    return raster_draw(raster, sampler, drawing->width * BAKED_PLAYER_SCALE,
                       drawing->height * BAKED_PLAYER_SCALE, BAKED_MAX_PLAYER_CELLS);
}

gboolean bake_player_fits(const Drawing *drawing)
{
    Raster raster = {0};
    gboolean fits = draw_player(&raster, drawing);
    raster_clear(&raster);
    return fits;
}

static Paint bake_player(const Drawing *drawings, CellStore *store, Palette *palettes,
                         BakedArt *art)
{
    Raster rasters[N_PLAYER_DRAWINGS] = {0};
    Histogram colours = {0};
    for (guint i = 0; i < N_PLAYER_DRAWINGS; i++) {
        draw_player(&rasters[i], &drawings[i]);
        count_colours(&colours, &drawings[i], &rasters[i]);
    }
    Palette *palette = &palettes[PLAYER_PALETTE];
    guint choice;
    palettes_share(&colours, 1, palette, 1, &choice);
    Paint paint = paint_find(palette, &rasters[0]);
    Printing printing = clear_printing(palettes, PLAYER_PALETTE, palette);
    for (guint i = 0; i < N_PLAYER_DRAWINGS; i++) {
        guint16 *images = i < BAKED_CAR_ANGLES ? art->player : art->player_braking;
        images[i % BAKED_CAR_ANGLES] = print_raster(store, &rasters[i], palette, &printing);
        raster_clear(&rasters[i]);
    }
    return paint;
}

/* Cells are scarce. The sizes that are also shown magnified are all kept, since a gap between
 * those would be twice as wide; of the others, every second one. */
static const Raster *rival_raster(const Ladder *ladder, int step, guint8 *magnify)
{
    int index = ladder_raster_for(ladder, step, magnify);
    gboolean is_ever_magnified =
        index >= BAKED_STEPS_PER_OCTAVE && index < ladder->largest_step + BAKED_STEPS_PER_OCTAVE;
    if (!is_ever_magnified && index % 2 == 1 && index + 1 < BAKED_N_STEPS)
        index++;
    return &ladder->rasters[index];
}

static void bake_rivals(const Drawing *drawings, const Paint *players_paint, CellStore *store,
                        Palette *palettes, BakedArt *art)
{
    g_autofree Ladder *ladders = g_new(Ladder, BAKED_CAR_ANGLES);
    Histogram colours = {0};
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        Ladder *ladder = &ladders[angle];
        ladder_build(ladder, &drawings[angle], BAKED_MAX_RIVAL_CELLS);
        count_colours(&colours, &drawings[angle], &ladder->rasters[ladder->largest_step]);
    }
    guint choice;
    palettes_share(&colours, 1, &palettes[FIRST_LIVERY], 1, &choice);
    Palette inks = palettes[FIRST_LIVERY];
    Printing printing = clear_printing(palettes, FIRST_LIVERY, &inks);
    Paint paint = paint_find(&inks, &ladders[0].rasters[ladders[0].largest_step]);
    liveries_mix(&inks, &paint, players_paint, &palettes[FIRST_LIVERY]);
    for (guint i = 0; i < BAKED_LIVERIES; i++)
        art->liveries[i] = FIRST_LIVERY + i;

    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        BakedKind *kind = &art->rival[angle];
        *kind = (BakedKind){.importance = 2};
        footprint_measure(kind, &drawings[angle]);
        for (int step = 0; step < BAKED_N_STEPS; step++) {
            BakedStep *baked = &kind->steps[step];
            if (drawings[0].width * baked_step_scale(step) < narrowest_turned[angle])
                *baked = art->rival[angle - 1].steps[step];
            else
                baked->image = print_raster(
                    store, rival_raster(&ladders[angle], step, &baked->magnify), &inks, &printing);
        }
        ladder_clear(&ladders[angle]);
    }
}

void bake_cars(const ThemeSource *source, CellStore *store, Palette palettes[N_CAR_PALETTES],
               BakedArt *art)
{
    Paint players_paint = bake_player(source->player, store, palettes, art);
    bake_rivals(source->rival, &players_paint, store, palettes, art);
}
