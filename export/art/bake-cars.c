#include "export/art/bake-cars.h"

#include "export/art/footprint.h"
#include "export/art/printing.h"

#define PLAYER_PALETTE 0
#define FIRST_LIVERY 1
#define SHRINKING_STEP 0.985

/* In pixels: a rival narrower than this looks no different from one turned an angle less. */
static const double narrowest_turned[BAKED_CAR_ANGLES] = {0, 17, 26};

static gboolean draw_player(Raster *raster, const Sampler *sampler, const Drawing *drawing,
                            double scale)
{
    return raster_draw(raster, sampler, drawing->width * scale * BAKED_PLAYER_SCALE,
                       drawing->height * scale * BAKED_PLAYER_SCALE, BAKED_MAX_PLAYER_CELLS);
}

/* A smaller picture can take more cells, so every drawing must pass at the very same scale. */
double bake_player_scale(const CarSource *car)
{
    g_autoptr(GPtrArray) samplers = g_ptr_array_new_with_free_func((GDestroyNotify)sampler_free);
    for (guint i = 0; i < car->n_drawings; i++)
        g_ptr_array_add(samplers, sampler_new(car->drawings[i].pixels));
    double scale = 1;
    for (guint n_passed = 0; n_passed < car->n_drawings;) {
        Raster raster = {0};
        if (draw_player(&raster, samplers->pdata[n_passed], &car->drawings[n_passed], scale)) {
            n_passed++;
        } else {
            n_passed = 0;
            scale *= SHRINKING_STEP;
        }
        raster_clear(&raster);
    }
    return scale;
}

static Paint bake_player(const CarSource *car, CellStore *store, Palette *palettes, BakedArt *art)
{
    Raster rasters[G_N_ELEMENTS(car->drawings)] = {0};
    Histogram colours = {0};
    for (guint i = 0; i < car->n_drawings; i++) {
        g_autoptr(Sampler) sampler = drawing_sampler(&car->drawings[i]);
        draw_player(&rasters[i], sampler, &car->drawings[i], 1);
        count_colours(&colours, &car->drawings[i], &rasters[i]);
    }
    Palette *palette = &palettes[PLAYER_PALETTE];
    guint choice;
    palettes_share(&colours, 1, palette, 1, &choice);
    Paint paint = paint_find(palette, &rasters[0]);
    Printing printing = clear_printing(palettes, PLAYER_PALETTE, palette);
    art->n_player_views = car->n_views;
    for (guint i = 0; i < car->n_drawings; i++) {
        guint16 *image =
            i < car->n_views ? &art->player[i] : &art->player_braking[i - car->n_views];
        *image = print_raster(store, &rasters[i], palette, &printing);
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

static RivalPaint bake_rivals(const CarSource *car, const Paint *players_paint, CellStore *store,
                              Palette *palettes, BakedArt *art)
{
    const Drawing *drawings = car->drawings;
    g_autofree Ladder *ladders = g_new(Ladder, car->n_views);
    Histogram colours = {0};
    for (guint view = 0; view < car->n_views; view++) {
        Ladder *ladder = &ladders[view];
        ladder_build(ladder, &drawings[view], BAKED_MAX_RIVAL_CELLS);
        count_colours(&colours, &drawings[view], &ladder->rasters[ladder->largest_step]);
    }
    guint choice;
    palettes_share(&colours, 1, &palettes[FIRST_LIVERY], 1, &choice);
    Palette inks = palettes[FIRST_LIVERY];
    Printing printing = clear_printing(palettes, FIRST_LIVERY, &inks);
    Paint paint = paint_find(&inks, &ladders[0].rasters[ladders[0].largest_step]);
    liveries_mix(&inks, &paint, players_paint, &palettes[FIRST_LIVERY]);
    for (guint i = 0; i < BAKED_LIVERIES; i++)
        art->liveries[i] = FIRST_LIVERY + i;

    art->n_rival_views = car->n_views;
    for (guint view = 0; view < car->n_views; view++) {
        guint angle = view < BAKED_CAR_ANGLES ? view : view + 1 - BAKED_CAR_ANGLES;
        BakedKind *kind = &art->rival[view];
        *kind = (BakedKind){.importance = 2};
        footprint_measure(kind, &drawings[view]);
        for (int step = 0; step < BAKED_N_STEPS; step++) {
            BakedStep *baked = &kind->steps[step];
            if (drawings[0].width * baked_step_scale(step) < narrowest_turned[angle])
                *baked = art->rival[angle == 1 ? 0 : view - 1].steps[step];
            else
                baked->image = print_raster(
                    store, rival_raster(&ladders[view], step, &baked->magnify), &inks, &printing);
        }
        ladder_clear(&ladders[view]);
    }
    return (RivalPaint){inks, paint};
}

RivalPaint bake_cars(const ThemeSource *source, CellStore *store, Palette palettes[N_CAR_PALETTES],
                     BakedArt *art)
{
    Paint players_paint = bake_player(&source->player, store, palettes, art);
    return bake_rivals(&source->rival, &players_paint, store, palettes, art);
}

void bake_other_player(const CarSource *car, const RivalPaint *rivals, CellStore *store,
                       BakedArt *art)
{
    Palette palettes[N_CAR_PALETTES] = {0};
    Paint players_paint = bake_player(car, store, palettes, art);
    liveries_mix(&rivals->inks, &rivals->paint, &players_paint, &palettes[FIRST_LIVERY]);
    memset(art->sprite_palette, 0, sizeof(Colour9[16 * N_CAR_PALETTES]));
    memset(art->sprite_lit, 0, sizeof(Colour9[16 * N_CAR_PALETTES]));
    for (gsize i = 0; i < N_CAR_PALETTES; i++)
        palette_export(&palettes[i], &art->sprite_palette[16 * i], &art->sprite_lit[16 * i]);
    cell_store_lend(store, art);
}
