#include "export/game/play/ground.h"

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

Footing ground_footing_of(const Sight *sight, const Game *game, guint object)
{
    const Lap *lap = game_lap(game);
    const LapObject *placed = &lap->objects[object];
    Boundary boundary = sight_boundary(sight, sight_distance(sight, placed->segment, lap));
    int x = game->courses->scenery[object].x;
    return (Footing){placed->segment, placed->left,
                     placed->offset,  x,
                     boundary,        boundary.centre + x * boundary.scale};
}

static Footing footing_across(const Boundary *boundary, const BakedKind *kind, double column,
                              const Footing *origin)
{
    Footing footing = {.boundary = *boundary, .column = boundary->centre};
    if (kind->spans_road) {
        footing.left = origin && origin->left;
        footing.offset = origin ? origin->offset : 0;
        return footing;
    }
    int nearest = scenery_nearest_x(kind);
    double wanted = (column - boundary->centre) / boundary->scale;
    footing.left = wanted < 0;
    footing.offset = (int)lround(CLAMP(fabs(wanted) - nearest, 0, TRACK_MAX_OFFSET));
    footing.x = (nearest + footing.offset) * (footing.left ? -1 : 1);
    footing.column += footing.x * boundary->scale;
    return footing;
}

Footing ground_footing_near(const Sight *sight, const Game *game, guint kind, double column,
                            double row, const Footing *origin)
{
    const BakedKind *baked = baked_kind(game, kind);
    const Lap *lap = game_lap(game);
    guint own = origin ? sight_distance(sight, origin->segment, lap) : 0;
    /* The first always counts, so that there is an answer on the brink of any drop. */
    guint first = MAX(1, -sight->eye.segment);
    Footing best = {0};
    double least = INFINITY;
    for (guint distance = first; distance <= VIEW_SEGMENTS; distance++) {
        Boundary boundary = sight_boundary(sight, distance);
        int segment = segment_driven(lap, sight->eye.segment + (int)distance);
        gboolean seen = segment >= 0 && distance <= FARTHEST && boundary.base <= boundary.clip + 1;
        if (!seen && distance != own && distance != first)
            continue;
        Footing footing = footing_across(&boundary, baked, column, origin);
        footing.segment = segment < 0 ? lap->n_segments - 1 : (guint)segment;
        double miss = hypot(baked->spans_road ? 0 : footing.column - column,
                            ROW_WEIGHT * (boundary.base - row));
        if (distance == own)
            miss -= 0.5;
        if (miss < least) {
            least = miss;
            best = footing;
        }
    }
    return best;
}
