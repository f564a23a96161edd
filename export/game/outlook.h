/* The road ahead of a camera, roughly: enough to tell what drawing it and its objects will cost. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/track/lap.h"
#include "export/game/cost-model.h"
#include "export/game/wall-load.h"

/* A segment's start. */
typedef struct {
    float x;    /* units right of the camera's line of sight */
    float row;  /* of the screen, where the ground is */
    float clip; /* the row from which nearer road hides it */
} Milestone;

/* From the middle of a segment. The near plane is milestone 0. */
typedef struct {
    Milestone milestones[VIEW_SEGMENTS + 1];
    float rows_left[VIEW_SEGMENTS + 1]; /* to be drawn above each */
    /* Of the road at each segment's far end: in pixels from the screen's middle, and in units. */
    float centres[VIEW_SEGMENTS], widths[VIEW_SEGMENTS];
    guint16 looks[VIEW_SEGMENTS]; /* the PieceLook of each segment */
} Outlook;

typedef enum {
    PIECE_HAS_LOOK = 1, /* as all have, on a track with FEATURE_GROUNDS */
    PIECE_HAS_OTHER_LOOK = 2,
    PIECE_HAS_NEW_LOOK = 4,
} PieceLook;

/* A segment, rounded so that an edit elsewhere on the lap seldom changes it. */
typedef struct {
    gint16 turn, rise, width;
    guint16 look; /* of PieceLook */
    guint8 light; /* the bits of light_work() */
    guint8 stunt; /* a Stunt */
    WallLoad walls;
} GroundPiece;

/* The lap's segment at a place counted on from the start line, even a lap early; -1 on an apron. */
int outlook_segment(const Lap *lap, int place);
/* Of `count` places from `first`. */
void outlook_survey(const Lap *lap, int first, guint count, GroundPiece *ground);
/* Whether the lap needs outlook_survey_looks() too. */
gboolean outlook_has_looks(const Lap *lap);
void outlook_survey_looks(const Lap *lap, int first, guint count, GroundPiece *ground);
/* `ground` is the camera's piece, with VIEW_SEGMENTS more after it. */
void outlook_take(Outlook *outlook, const GroundPiece *ground);

/* Pixels a unit at a milestone, from a camera `fraction` of the way through its segment. */
static inline float outlook_scale(guint distance, float fraction)
{
    return VIEW_FOCAL_LENGTH /
           (VIEW_NEAR + ((float)distance - fraction) * (float)LAP_SEGMENT_LENGTH);
}

/* At top speed, when a buffer last held the outlook from a segment before. */
float outlook_road_cycles(const Outlook *outlook, const Outlook *before, const CostModel *costs);
