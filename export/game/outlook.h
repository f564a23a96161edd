/* The road ahead of a camera, roughly: enough to tell what drawing it and its objects will cost. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/track/lap.h"
#include "export/game/cost-model.h"

/* A segment's start. */
typedef struct {
    int segment; /* of the lap, or -1 on an apron */
    float x;     /* units right of the camera's line of sight */
    float row;   /* of the screen, where the ground is */
    float clip;  /* the row from which nearer road hides it */
    float width; /* of the road, in units */
} Milestone;

/* From the middle of a segment. The near plane is milestone 0. */
typedef struct {
    Milestone milestones[VIEW_SEGMENTS + 1];
} Outlook;

/* A lap's shape, laid out for looking along. */
typedef struct Terrain Terrain;

Terrain *terrain_new(const Lap *lap);
void terrain_free(Terrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terrain, terrain_free)

/* The first segment that a camera can be on: below 0 for a stage. One less may be looked from. */
int terrain_first_camera(const Terrain *terrain);
void terrain_look(const Terrain *terrain, int camera, Outlook *outlook);

/* Pixels a unit at a milestone, from a camera `fraction` of the way through its segment. */
static inline float outlook_scale(guint distance, float fraction)
{
    return VIEW_FOCAL_LENGTH /
           (VIEW_NEAR + ((float)distance - fraction) * (float)LAP_SEGMENT_LENGTH);
}

/* At top speed, when a buffer last held the outlook from a segment before. */
float outlook_road_cycles(const Outlook *outlook, const Outlook *before, const CostModel *costs);
