#include "export/game/play/ground.h"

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
    Boundary boundary =
        sight_boundary(sight, sight_distance(sight, placed->segment, lap->n_segments));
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
    guint n_segments = game_lap(game)->n_segments;
    guint own = origin ? sight_distance(sight, origin->segment, n_segments) : 0;
    Footing best = {0};
    double least = INFINITY;
    for (guint distance = 1; distance <= VIEW_SEGMENTS; distance++) {
        Boundary boundary = sight_boundary(sight, distance);
        /* The first always counts, so that there is an answer on the brink of any drop. */
        gboolean seen = distance <= FARTHEST && boundary.base <= boundary.clip + 1;
        if (!seen && distance != own && distance != 1)
            continue;
        Footing footing = footing_across(&boundary, baked, column, origin);
        footing.segment = (sight->eye.segment + distance) % n_segments;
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
