/*
 * Keeping an edit local: the sections round it take up the change in turn, length and height, so
 * that the rest of the road stays where it is. No change passes a pinned section, nor the start
 * line, but see track_pull_anchor().
 */
#pragma once

#include "engine/track/track.h"

/* From the best outcome to the worst. */
typedef enum {
    LOCAL_NEAR,
    LOCAL_LOOSE,    /* so near an open road's end that there is nothing to hold in place */
    LOCAL_FURTHER,  /* more than three sections on a side had to give */
    LOCAL_STRAINED, /* a point followed only part of its pull */
    LOCAL_SWUNG,    /* too much to take up, on an open road with no pin: its end has moved */
    LOCAL_STUCK,    /* too much to take up; the track is as it was given */
} LocalOutcome;

/* The shapes of a track's sections, to be taken before it is edited. */
GArray *track_outline(const Track *track);

/* As track_validate(), but for the objects, which are most of the work. */
gboolean track_road_is_valid(const Track *track);

/* After changes to the length, curve, grade or ease of any sections. The road must be valid. */
LocalOutcome track_keep_local(Track *track, const GArray *outline);
/*
 * After sections have been added, removed or replaced in one place. Only the nearest sections give,
 * and only so far as they keep their character. An open road is LOCAL_LOOSE unless a pin follows.
 */
LocalOutcome track_keep_rearranged(Track *track, const GArray *outline);

typedef struct {
    guint section;
    double held;    /* the share of it that lies before the point */
    double x, y;    /* how far the point is to move on the plan, in units */
    gboolean bends; /* the section bends more readily than its neighbours, even if it is straight */
    gboolean keeps_turn;
    double turn; /* that it is then to have, in degrees */
} Pull;

/* Moves a point of the road. After LOCAL_LOOSE and LOCAL_STUCK the track is as it was. */
LocalOutcome track_pull(Track *track, const Pull *pull);
/*
 * A section whose start stays in place in a pull. It is the first, unless the point is on a section
 * next to a closed loop's start line, which then slides with it: the lap's coordinates all shift.
 */
guint track_pull_anchor(const Track *track, const Pull *pull);
