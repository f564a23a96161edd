/*
 * The midpoint machine. Only a base cube is ever rotated; every other point of a solid is reached
 * by averaging points already known. All of it is 8-bit integer work that a Z80 can match exactly.
 */
#pragma once

#include <glib.h>

#define MIDPOINT_N_POINTS 64
#define MIDPOINT_N_CORNERS 8
/* Half the side of the cube at rest. Seven averages reach any whole point inside it exactly. */
#define MIDPOINT_HALF_SIDE 64

/* An instruction is one of these plus a point's number. */
#define MIDPOINT_LOAD 0x00
#define MIDPOINT_STORE 0x40
#define MIDPOINT_AVERAGE 0x80
#define MIDPOINT_END 0xC0
#define MIDPOINT_OPERATION_MASK 0xC0

/* x runs right, y up, and z away from the viewer. */
typedef struct {
    gint8 x, y, z;
} SolidPoint;

/* Halves by an arithmetic shift, which rounds down. */
SolidPoint midpoint_average(SolidPoint a, SolidPoint b);

/*
 * Completes the cube from points 0 to 2. Points 0 to 3 go clockwise round the near side from its
 * top left, and point n + 4 lies behind point n.
 */
void midpoint_complete_cube(SolidPoint points[MIDPOINT_N_POINTS]);
void midpoint_cube_at_rest(SolidPoint points[MIDPOINT_N_POINTS]);

/* Runs to the end instruction, or to the end of `program`. The register starts at the origin. */
void midpoint_run(const guint8 *program, gsize length, SolidPoint points[MIDPOINT_N_POINTS]);
