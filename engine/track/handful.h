/* Changing any of a lap's objects at once, whatever rows they belong to. */
#pragma once

#include "engine/track/lap.h"

typedef struct {
    Track *track;
    Lap *lap;          /* as it was at the start */
    LapObject *wanted; /* a copy of its objects, to be changed. One with no kind is removed. */
} Handful;

/* The track must be valid. */
Handful handful_begin(Track *track);
/* Rewrites the placements whose objects have changed, as rows wherever they are evenly spaced. */
void handful_finish(const Handful *handful);
void handful_clear(Handful *handful);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Handful, handful_clear)

/* Each of these takes an array of the objects' numbers. */

void handful_remove(const Handful *handful, const GArray *objects);
/*
 * Removes every second one of each kind on each side, and returns how many. The first listed of
 * each stays, so what a longer list removes extends what a shorter one does.
 */
guint handful_thin(const Handful *handful, const GArray *objects);
/* `along` is in segments; on a stage they all stop when one meets an end. */
void handful_move(const Handful *handful, const GArray *objects, int along, int outwards,
                  int rightwards);
/* Their numbers in the lap that the finished track has. Those that were removed have none. */
GArray *handful_find(const Handful *handful, const GArray *objects);

/* The numbers of the objects on a stretch of `length` segments, which may start before the line. */
GArray *lap_objects_along(const Lap *lap, int start, guint length);
Side lap_object_side(const LapObject *object);
