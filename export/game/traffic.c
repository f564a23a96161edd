#include "export/game/traffic.h"

#include "engine/base/input.h"
#include "engine/racer/hazards.h"

G_STATIC_ASSERT(BAKED_MAX_VEHICLES == MAX_VEHICLE_LOOKS);
G_STATIC_ASSERT(SCENE_APRONS + sizeof(Aprons) <= SCENE_TRAFFIC);
G_STATIC_ASSERT(SCENE_TRAFFIC + sizeof(TrafficRecord) <= WAYS_PER_PAGE * sizeof(Way));

/* In segments between vehicles. The racer's longest gap must fit a signed word of units. */
#define DENSEST_SPACING 11.0
#define LONGEST_SPACING 80.0
#define HALF_CAR 62 /* a little forgiving */

/* Some way below a busy frame's, since the peaks seldom meet the scenery's and share its margin. */
#define CYCLES_OF_WAYS 4000 /* for choosing a lane and meeting things */
#define CYCLES_OF_TRAFFIC 9000
#define CYCLES_A_VEHICLE 3800
#define CYCLES_A_DIRECTION 3000 /* for loading the nearest one's cells */

static gboolean has_a_nose(const BakedArt *art)
{
    for (guint i = 0; i < art->n_vehicles; i++) {
        if (art->vehicles[i].has_view[VEHICLE_NOSE])
            return TRUE;
    }
    return FALSE;
}

gboolean traffic_init(TrafficRecord *record, const Track *track, const Theme *theme, GError **error)
{
    *record = (TrafficRecord){0};
    if (!track->traffic)
        return TRUE;
    const BakedArt *art = theme_baked_art(theme);
    if (track->oncoming && !has_a_nose(art)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "traffic.oncoming: none of the theme's traffic can be seen from the front; "
                    "give one of its pictures a \"front\"");
        return FALSE;
    }
    double spacing = DENSEST_SPACING * TRACK_MAX_TRAFFIC / track->traffic;
    guint directions = track->oncoming ? 2 : 1;
    double one_way = spacing * directions;
    record->spacing = (guint8)lround(fmin(one_way, LONGEST_SPACING));
    record->absence = (guint8)lround(G_MAXUINT8 * fmax(0, 1 - LONGEST_SPACING / one_way));
    record->n_vehicles = (guint8)fmin(MAX_VEHICLES, ceil(VIEW_SEGMENTS / spacing) + 1);
    record->oncoming = track->oncoming != FALSE;
    record->n_looks = art->n_vehicles;
    return TRUE;
}

static gboolean is_wanted(const BakedVehicle *vehicle, VehicleView view, TrafficViews views)
{
    return views.tails && vehicle->has_view[view] &&
           (view == VEHICLE_TAIL || (view == VEHICLE_NOSE ? views.noses : views.turns));
}

guint traffic_n_tables(const BakedArt *art, TrafficViews views)
{
    guint count = 0;
    for (guint i = 0; i < art->n_vehicles; i++) {
        for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++)
            count += is_wanted(&art->vehicles[i], view, views);
    }
    return count;
}

void traffic_add_art(Directory *directory, TrafficViews views, VehicleLook *looks)
{
    G_STATIC_ASSERT(VEHICLE_TURNED_RIGHT == TURNS_MIRRORED &&
                    VEHICLE_TURNED_LEFT == TURNS_OWN_LEFT);
    for (guint i = 0; i < directory->art->n_vehicles; i++) {
        const BakedVehicle *vehicle = &directory->art->vehicles[i];
        looks[i] = (VehicleLook){0};
        for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++) {
            if (!is_wanted(vehicle, view, views))
                continue;
            guint16 table = directory_add_steps(directory, vehicle->steps[view]);
            if (view == VEHICLE_TAIL)
                looks[i] = (VehicleLook){table, .reach = (vehicle->width / 2 + HALF_CAR) / 16};
            else if (view == VEHICLE_NOSE)
                looks[i].nose = table;
            else
                looks[i].turns = view;
        }
    }
}

/* One is near at a time, or one each way. The others are a cell or two each. */
Overhead traffic_overhead(const TrafficRecord *record, const TrackRecord *track)
{
    Overhead taken = {.cycles =
                          track->features & (FEATURE_WAYS | FEATURE_CRESTS) ? CYCLES_OF_WAYS : 0};
    guint vehicles = record->n_vehicles, oncoming = record->oncoming;
    if (vehicles) {
        taken.sprites = BAKED_MAX_RIVAL_CELLS * (2 + oncoming) / 2 + vehicles;
        taken.line = BAKED_CELL_SIZE * (4 + oncoming + vehicles / 2);
        taken.cycles +=
            CYCLES_OF_TRAFFIC + CYCLES_A_VEHICLE * vehicles + CYCLES_A_DIRECTION * (1 + oncoming);
    }
    return taken;
}
