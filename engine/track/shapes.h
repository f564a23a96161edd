/* Ready-made stretches of road. */
#pragma once

#include "engine/track/track.h"

#define SHAPE_MAX_SECTIONS 3

typedef struct {
    const char *name; /* NULL ends the table */
    struct {
        int length; /* 0 ends the shape */
        double curve, grade;
        gboolean narrow, tunnel, bridge;
    } sections[SHAPE_MAX_SECTIONS];
} Shape;

extern const Shape shapes[];

/* In the surroundings of the road before it. Returns how many sections it inserted. */
guint track_insert_shape(Track *track, guint index, const Shape *shape);
