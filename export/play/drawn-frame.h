/* What the racer worked out for one picture, read from the machine that drew it. */
#pragma once

#include "engine/next/next.h"
#include "engine/racer/layout.h"
#include "engine/track/lap.h"

typedef struct {
    CarPlace eye;
    guint ticks;
    int horizon;
    ViewRecord view[VIEW_SEGMENTS];
    guint16 scales[VIEW_SEGMENTS];
    guint n_sprites;
    guint8 sprites[MAX_SPRITES][SPRITE_BYTES];
    guint8 patterns[NEXT_PATTERN_BYTES];
} DrawnFrame;

/* Where a segment begins in the picture. Objects stand on these. */
typedef struct {
    double centre; /* the road's column */
    double scale;  /* pixels a unit */
    int base;      /* the row below an object's last */
    int clip;      /* from this row down, nearer road hides it */
    guint size;    /* 65536 * 256 / z */
} Boundary;

/* Between a picture's going up and the next projection. */
void drawn_frame_take(DrawnFrame *drawn, const NextMachine *machine);

/*
 * How many boundaries ahead a segment begins, from 1. It is in view up to VIEW_SEGMENTS. One that a
 * stage has left behind is G_MAXUINT away.
 */
guint drawn_frame_distance(const DrawnFrame *drawn, guint segment, const Lap *lap);
Boundary drawn_frame_boundary(const DrawnFrame *drawn, guint distance);
