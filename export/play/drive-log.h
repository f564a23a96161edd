/* What has been driven by hand, segment by segment. */
#pragma once

#include "export/play/lap-outline.h"
#include "export/play/pace.h"

typedef struct {
    GBytes *outline; /* of the lap as it was then; NULL if nothing has been driven */
    Pace *at;        /* for each of its segments; with no ticks where the car has not been */
} PaceTrace;

typedef struct {
    PaceTrace last;   /* the last whole lap */
    guint last_ticks; /* its time */
    Pace last_finish; /* on the line */
    PaceTrace latest; /* whatever has been driven since */
    guint n_changes;

    /* Of the race that is going on */
    Pace before;
    guint lap_began, laps_done, best_lap;
    int segment;        /* the last that was noted, or -1 after a break */
    gboolean is_broken; /* the lap did not begin at the line, or the autopilot had some of it */
    gboolean has_begun; /* `latest` is of this lap */
} DriveLog;

DriveLog *drive_log_new(void);
DriveLog *drive_log_copy(const DriveLog *log);
void drive_log_free(DriveLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DriveLog, drive_log_free)

/* After each frame. */
void drive_log_note(DriveLog *log, const Control *control, GBytes *outline);
/* Goes back to an earlier copy, but keeps any lap that has been finished since. */
void drive_log_return_to(DriveLog *log, const DriveLog *earlier);

/* At the place that is `segment` in the lap of that outline; NULL if it was not driven. */
const Pace *pace_trace_at(const PaceTrace *trace, GBytes *outline, guint segment);
