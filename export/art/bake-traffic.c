#include "export/art/bake-traffic.h"

#include "export/art/printing.h"

#define NARROWEST_TURNED 22 /* pixels; a vehicle looks straight below this */
#define AREA_A_CELL 3000.0  /* square units of a tail */

typedef struct {
    Ladder ladders[N_VEHICLE_VIEWS];
} VehicleLadders;

static void build_ladders(const VehicleSource *vehicle, Ladder *ladders, Histogram *colours)
{
    const Drawing *tail = &vehicle->views[VEHICLE_TAIL];
    double cells =
        CLAMP(tail->width * tail->height / AREA_A_CELL, BAKED_MAX_RIVAL_CELLS, BAKED_VEHICLE_CELLS);
    for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++) {
        if (!vehicle->views[view].pixels)
            continue;
        Ladder *ladder = &ladders[view];
        ladder_build(ladder, &vehicle->views[view], (guint)cells);
        count_colours(colours, &vehicle->views[view], &ladder->rasters[ladder->largest_step]);
    }
}

/* Traffic goes by quickly, so every second size is enough, and oncoming every third. */
static const Raster *raster_of(const Ladder *ladder, VehicleView view, int step, guint8 *magnify)
{
    int stride = view == VEHICLE_NOSE ? 3 : 2;
    int index = ladder_raster_for(ladder, step, magnify);
    return &ladder->rasters[index - (index - ladder->largest_step) % stride];
}

static void print_view(BakedVehicle *baked, VehicleView view, const Ladder *ladder,
                       CellStore *store, const Palette *palette)
{
    Printing printing = clear_printing(palette, 0, palette);
    printing.palette = BAKED_TRAFFIC_PALETTE;
    gboolean is_turned = view == VEHICLE_TURNED_RIGHT || view == VEHICLE_TURNED_LEFT;
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        BakedStep *shown = &baked->steps[view][step];
        if (is_turned && baked->width * baked_step_scale(step) < NARROWEST_TURNED)
            *shown = baked->steps[VEHICLE_TAIL][step];
        else
            shown->image = print_raster(store, raster_of(ladder, view, step, &shown->magnify),
                                        palette, &printing);
    }
    baked->has_view[view] = TRUE;
}

void bake_traffic(const ThemeSource *source, CellStore *store, BakedArt *art)
{
    g_autofree VehicleLadders *drawn = g_new(VehicleLadders, source->n_vehicles);
    Histogram colours = {0};
    for (guint i = 0; i < source->n_vehicles; i++)
        build_ladders(&source->vehicles[i], drawn[i].ladders, &colours);
    Palette palette = {0};
    guint choice;
    palettes_share(&colours, 1, &palette, 1, &choice);
    palette_export(&palette, &art->sprite_palette[16 * BAKED_TRAFFIC_PALETTE],
                   &art->sprite_lit[16 * BAKED_TRAFFIC_PALETTE]);

    art->n_vehicles = source->n_vehicles;
    for (guint i = 0; i < source->n_vehicles; i++) {
        const Drawing *views = source->vehicles[i].views;
        art->vehicles[i] = (BakedVehicle){.width = (guint)lround(views[VEHICLE_TAIL].width)};
        for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++) {
            if (!views[view].pixels)
                continue;
            print_view(&art->vehicles[i], view, &drawn[i].ladders[view], store, &palette);
            ladder_clear(&drawn[i].ladders[view]);
        }
    }
}
