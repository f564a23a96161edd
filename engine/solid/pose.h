/*
 * A part turned, projected, culled and sorted in integers alone, for drawing it live on the Next.
 * Every product is of two 8-bit numbers, and every step is defined to the bit.
 */
#pragma once

#include "engine/solid/model.h"

/* The eye is this far from the cube's centre. */
#define POSE_DISTANCE 384

typedef struct {
    SolidPoint points[MIDPOINT_N_POINTS];
    gint8 x[MIDPOINT_N_POINTS], y[MIDPOINT_N_POINTS]; /* from the picture's centre; y runs down */
} SolidPose;

/* 127 times the sine of an angle in 256ths of a turn, rounded. */
gint8 pose_sine(guint8 angle);
/* 128 * POSE_DISTANCE / (POSE_DISTANCE + z), rounded down. */
guint8 pose_perspective(gint8 z);

/* Half the sides of the part's box, scaled so that it stays within 8 bits however it turns. */
SolidPoint pose_half_box(const SolidPart *part);

/* Angles are in 256ths of a turn, in the senses of SolidView. */
void solid_pose(const SolidPart *part, guint8 turn, guint8 tilt, SolidPose *pose);

/* The indices (guint) of the faces that look towards the viewer, farthest first. */
GArray *pose_visible_faces(const SolidPart *part, const SolidPose *pose);
