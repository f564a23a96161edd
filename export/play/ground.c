#include "export/play/ground.h"

#include "export/game/aprons.h"
#include "export/game/game-private.h"
#include "export/game/road.h"

#include <math.h>

/* Beyond this, boundaries share their rows and an object is a speck. */
#define FARTHEST 32
/* A row is a long way along the road, so missing one counts for more than missing a column. */
#define ROW_WEIGHT 3

static const BakedKind *baked_kind(const Game *game, guint kind)
{
    return &theme_baked_art(game->courses->theme)->kinds[kind];
}

gboolean ground_find_kind(const Game *game, const char *name, guint *kind)
{
    return theme_find_kind(game->courses->theme, name, kind, NULL);
}

guint ground_kind_of(const Game *game, guint object)
{
    return game->courses->scenery[object].kind;
}

ObjectSpot ground_spot_of(const DrawnFrame *drawn, const Game *game, guint object)
{
    const Lap *lap = game_lap(game);
    const LapObject *placed = &lap->objects[object];
    Boundary boundary =
        drawn_frame_boundary(drawn, drawn_frame_distance(drawn, placed->segment, lap));
    int x = game->courses->scenery[object].x;
    return (ObjectSpot){placed->segment,
                        placed->left,
                        placed->on_road,
                        placed->offset,
                        x,
                        boundary,
                        boundary.centre + x * boundary.scale};
}

static ObjectSpot spot_across(const Boundary *boundary, double road_width, const BakedKind *kind,
                              double column, const ObjectSpot *origin)
{
    ObjectSpot spot = {.boundary = *boundary, .column = boundary->centre};
    if (kind->spans_road) {
        spot.left = origin && origin->left;
        spot.offset = origin ? origin->offset : 0;
        return spot;
    }
    int nearest = scenery_nearest_x(kind);
    double wanted = (column - boundary->centre) / boundary->scale;
    if (fabs(wanted) <= road_width / 2) {
        spot.on_road = TRUE;
        spot.x = (int)lround(wanted);
        spot.column = column;
        return spot;
    }
    spot.left = wanted < 0;
    spot.offset = (int)lround(CLAMP(fabs(wanted) - nearest, 0, TRACK_MAX_OFFSET));
    spot.x = (nearest + spot.offset) * (spot.left ? -1 : 1);
    spot.column += spot.x * boundary->scale;
    return spot;
}

ObjectSpot ground_spot_near(const DrawnFrame *drawn, const Game *game, guint kind, double column,
                            double row, const ObjectSpot *origin)
{
    const BakedKind *baked = baked_kind(game, kind);
    const Lap *lap = game_lap(game);
    guint own = origin ? drawn_frame_distance(drawn, origin->segment, lap) : 0;
    /* The first always counts, so that there is an answer on the brink of any drop. */
    guint first = MAX(1, -drawn->eye.segment);
    ObjectSpot best = {0};
    double least = INFINITY;
    for (guint distance = first; distance <= VIEW_SEGMENTS; distance++) {
        Boundary boundary = drawn_frame_boundary(drawn, distance);
        int segment = segment_driven(lap, drawn->eye.segment + (int)distance);
        gboolean seen = segment >= 0 && distance <= FARTHEST && boundary.base <= boundary.clip + 1;
        if (!seen && distance != own && distance != first)
            continue;
        guint on_lap = segment < 0 ? lap->n_segments - 1 : (guint)segment;
        ObjectSpot spot =
            spot_across(&boundary, lap->segments[on_lap].width, baked, column, origin);
        spot.segment = on_lap;
        double miss =
            hypot(baked->spans_road ? 0 : spot.column - column, ROW_WEIGHT * (boundary.base - row));
        if (distance == own)
            miss -= 0.5;
        if (miss < least) {
            least = miss;
            best = spot;
        }
    }
    return best;
}

void ground_spot_snap(ObjectSpot *spot, const Game *game)
{
    if (!spot->on_road)
        return;
    spot->x = lap_nearest_lane(game_lap(game), spot->segment, spot->x);
    spot->column = spot->boundary.centre + spot->x * spot->boundary.scale;
}
