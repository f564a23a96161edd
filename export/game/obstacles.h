/* What stands on a lap's road, as a driver must reckon with it. */
#pragma once

#include "export/art/theme-effect.h"
#include "export/game/guide.h"
#include "export/game/scenery.h"

typedef struct {
    guint segment;
    int left, right; /* a car whose centre is between these touches it, in units */
    KindEffect effect;
    guint flight, short_flight; /* off a ramp, in segments: at full speed, and when held up */
} Obstacle;

/* Those of one segment. */
typedef struct {
    guint segment;
    const Obstacle *first, *end;
} ObstacleRow;

typedef struct {
    const Lap *lap;
    GArray *all; /* of Obstacle */
    /* In the order of driving. On a circuit they start after the longest clear stretch. */
    guint n_rows;
    ObstacleRow *rows;
    const ObstacleRow **by_segment; /* NULL where there is none */
} Obstacles;

/* `guides` give the speeds at which ramps are taken. */
Obstacles *obstacles_new(const GuidedRoad *road, const Guide *guides, const SceneryItem *items,
                         const Theme *theme);
void obstacles_free(Obstacles *obstacles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Obstacles, obstacles_free)

/* At a place counted on from the start line, or NULL. */
const ObstacleRow *obstacles_at(const Obstacles *obstacles, int place);
/* From one segment on to another, round the seam if need be. */
guint obstacles_distance(const Obstacles *obstacles, guint from, guint to);
/* How far either way the centre of a car that is wholly on the road can be, in units. */
int obstacles_room(const Obstacles *obstacles, guint segment);

static inline gboolean obstacle_touches(const Obstacle *obstacle, int x)
{
    return x > obstacle->left && x < obstacle->right;
}

/* The ramps whose flights reach over a segment, to be added to an array of `const Obstacle *`. */
void obstacles_list_ramps(const Obstacles *obstacles, guint segment, gboolean held_up,
                          GPtrArray *ramps);
gboolean ramps_touch(const GPtrArray *ramps, int x);

/* The segments, in order, whose solid objects leave no way through however slowly a car goes. */
GArray *obstacles_find_blocked(const Obstacles *obstacles);
