#include "export/game/wall-load.h"

#include "engine/racer/walls/tables.h"
#include "export/game/outlook.h"
#include "export/game/surroundings.h"
#include "export/game/wall-runs.h"

/* In thousands of cycles. */
#define TRACING 8.0
#define A_PIECE 2.6
#define A_SIDE 1.3 /* of a piece */
#define A_CHANGE 6.0
#define A_MOUTH 10.0
#define SHOWING 32.0
#define A_NEAR_SIDE 18.0 /* more, whose rows are painted and clipped */
#define HALF_NEAR 8.0    /* the distance at which that is halved */

#define TRYING_CYCLES 2000
#define CUTTING_CYCLES 10000
/* A few objects are worth more than the shortest frames, on a road that is hard already. */
#define LEAST_CYCLES 32000.0F
/* Scenery this close beyond an exit is out of sight until the car is near. */
#define BEYOND_EXIT 16

static const SurroundingsRecord *record_at(const Lap *lap, const SurroundingsRecord *records,
                                           int place, guint *segment)
{
    int driven = outlook_segment(lap, place);
    *segment = driven >= 0 ? (guint)driven : place < 0 ? 0 : lap->n_segments - 1;
    return &records[*segment];
}

static void note_wall(guint8 *nearest, guint distance, double *showing)
{
    if (*nearest)
        return;
    *nearest = distance + 1;
    *showing += A_NEAR_SIDE * HALF_NEAR / (HALF_NEAR + distance);
}

static guint hurried_length(guint roughness, guint distance)
{
    guint length = wall_piece_length(MIN(roughness, WALL_HURRIED_ROUGHNESS), distance);
    return distance < WALL_FIRST_HURRIED ? length : MIN(4 * length, WALL_LONGEST_PIECE);
}

/* As engine/racer/walls/trace.s goes at 60 Hz, but for stopping where the view closes. */
static WallLoad load_from(const Lap *lap, const SurroundingsRecord *records, int camera)
{
    WallLoad load = {0};
    double tracing = TRACING, showing = SHOWING;
    const SurroundingsRecord *last = NULL;
    for (guint distance = 0, effort = 0; distance < VIEW_SEGMENTS && effort < WALL_EFFORT;) {
        guint segment;
        const SurroundingsRecord *record =
            record_at(lap, records, camera + (int)distance, &segment);
        guint length = (record->wall_run & WALL_RUN_MASK) + 1;
        if (last && walls_of(record) != walls_of(last)) {
            tracing += A_CHANGE + (record->road & ~last->road & IN_TUNNEL ? A_MOUTH : 0);
            effort += 2;
        }
        if (has_walls(record)) {
            guint longest = hurried_length(record->wall_run >> WALL_ROUGHNESS_SHIFT, distance);
            length = MIN(length, longest - segment % longest);
            tracing += A_PIECE;
            effort++;
        }
        for (int left = 0; left < 2; left++) {
            if (wall_of(record, left) == NO_WALL)
                continue;
            tracing += A_SIDE;
            note_wall(left ? &load.left : &load.right, distance, &showing);
        }
        distance += length;
        last = record;
    }
    if (load.left || load.right)
        load.cycles = (guint16)(tracing + showing);
    return load;
}

static void screen_item(const Lap *lap, const SurroundingsRecord *records, const BakedKind *kind,
                        SceneryItem *item)
{
    if (item->object->on_road || kind->spans_road)
        return;
    guint segment, wall = wall_of(&records[item->object->segment], item->x < 0);
    if (wall == TUNNEL_WALL || (wall != NO_WALL && kind->height <= WALL_HEIGHT))
        item->reach = 0;
    else if (wall != NO_WALL)
        item->reach = WALL_CUT_REACH;
    item->is_screened = wall != NO_WALL;
    for (int back = 1; back <= BEYOND_EXIT && !item->is_screened; back++) {
        const SurroundingsRecord *before =
            record_at(lap, records, (int)item->object->segment - back, &segment);
        item->is_screened = wall_of(before, item->x < 0) != NO_WALL;
    }
}

WallLoad *wall_loads(const Lap *lap, const Theme *theme, SceneryItem *items)
{
    g_autofree SurroundingsRecord *records = surroundings_pack(lap, theme, NULL);
    if (!(surroundings_features(records, lap->n_segments) & FEATURE_WALLS))
        return NULL;
    walls_mark_runs(records, lap);
    for (guint i = 0; i < lap->n_objects; i++)
        screen_item(lap, records, &theme_baked_art(theme)->kinds[items[i].kind], &items[i]);
    WallLoad *loads = g_new(WallLoad, lap->n_segments);
    for (guint i = 0; i < lap->n_segments; i++)
        loads[i] = load_from(lap, records, (int)i);
    return loads;
}

float wall_load_leaves(const WallLoad *load, float cycles, float road_cycles)
{
    if (!load->cycles)
        return cycles - road_cycles;
    float left = cycles + (1 - MARGIN_KEPT) * measured_costs.margin - road_cycles -
                 (float)load->cycles * WALL_LOAD_CYCLES;
    return MIN(MAX(left, LEAST_CYCLES), cycles - road_cycles);
}

float wall_load_hiding(const WallLoad *load, const SceneryItem *item, guint distance)
{
    guint own = item->x < 0 ? load->left : load->right;
    guint other = item->x < 0 ? load->right : load->left;
    if (own && distance + 1 >= own)
        return distance <= WALL_CUT_REACH ? CUTTING_CYCLES : TRYING_CYCLES;
    return other && distance + 1 >= other ? TRYING_CYCLES : 0;
}
