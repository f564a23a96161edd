/* Which ends of a route's parts meet. End 2n is the start of part n, and end 2n + 1 its finish. */
#pragma once

#include "engine/track/route/route.h"

#define NO_END G_MAXUINT

typedef struct {
    const RoutePoint *point;
    double place[3];
    double reach;  /* metres over which it still meets another end */
    guint nearest; /* end of another part, if none is at the very same place; or NO_END */
    double gap;    /* metres to the nearest other end */
    guint node;    /* one end stands for all that meet */
} PartEnd;

/*
 * Gives two for each RouteLine of `parts`, which must have points. The segments of one track have a
 * `widest_gap`, in metres, over which ends meet if each is the other's nearest.
 */
PartEnd *part_ends_new(const GPtrArray *parts, RouteUnits units, double widest_gap);

/* The place `distance` metres into a part from one end, or its other end if that is nearer. */
RoutePoint part_point_along(const RouteLine *part, gboolean from_finish, double distance,
                            RouteUnits units);
