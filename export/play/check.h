/* Drives a lap by autopilot on the emulated Next, and measures what each frame costs. */
#pragma once

#include <gio/gio.h>

#include "export/play/pace.h"
#include "export/play/session.h"

/* An object that first shows nearer than this many segments is seen to pop up. */
#define CHECK_LATE_REACH 16

typedef struct {
    guint segment;
    guint phases[MARK_PHASES]; /* cycles; none are counted as MARK_IDLE */
    guint cycles;              /* all of them */
    guint dropped;             /* video frames that had to repeat the picture before this one */
    guint sprites;
    gboolean sprites_lost; /* a line ran out of time, or the frame out of sprites */
    guint repeated_rows;   /* of distant road, for want of time */
    gboolean cuts_forgone; /* likewise, sprites that a wall partly hides were left out */
    Pace pace;
} CheckFrame;

typedef enum {
    PROBLEM_DROPPED_FRAMES,
    PROBLEM_SPRITE_OVERFLOW,
    PROBLEM_LATE_SCENERY,
    PROBLEM_BLOCKED,
    PROBLEM_UNFINISHED,
    PROBLEM_OUT_OF_TIME,
} ProblemKind;

typedef struct {
    ProblemKind kind;
    guint segment, last_segment;
    guint section;
    guint count;      /* of frames, objects or segments, or of seconds that the whole stage lacks */
    guint checkpoint; /* the segment of the one that time runs out before; 0 for the finish */
    gboolean among_walls; /* they were in view where frames were dropped */
} Problem;

typedef struct {
    guint median, worst;
    guint worst_segment;
} CheckCost;

typedef struct {
    NextTiming timing;
    guint vga;
    guint n_segments;
    gboolean stage;
    guint lap_ticks;   /* 0 if the autopilot did not finish */
    guint ticks_spare; /* on a stage's clock at the finish; 0 if it ran out */
    guint n_banks;
    gboolean needs_2mb;
    GArray *frames;   /* of CheckFrame, one for each picture drawn */
    GArray *problems; /* of Problem, by kind and then along the lap */
    guint video_frames, dropped_frames, sprite_overflows;
    guint hurried_frames, most_repeated_rows; /* those that gave up detail to be in time */
    guint shortened_objects;                  /* drawn from less than the whole view away */
} Check;

/* Sets of phases. */
#define CHECK_PHASE(mark) (1U << (mark))
#define CHECK_ROAD                                                                                 \
    (CHECK_PHASE(MARK_PROJECTION) | CHECK_PHASE(MARK_ROWS) | CHECK_PHASE(MARK_COPPER))
#define CHECK_EVERYTHING (CHECK_PHASE(MARK_PHASES) - 1)

/*
 * A circuit's flying lap, or a stage from its grid to its finish whatever the clock says. It may
 * run on any thread, and gives NULL only if cancelled.
 */
Check *check_lap(Game *game, NextTiming timing, GCancellable *cancellable);

typedef struct {
    NextTiming timing;
    guint vga;
    /* Told of each frame as it is measured, on the thread that drives. May be NULL. */
    void (*progress)(const CheckFrame *frame, gpointer user_data);
    gpointer user_data;
    /* If `end` is not 0, only these segments are driven, from a flying start, for their frames. */
    guint first, end;
} CheckOptions;

Check *check_lap_with(Game *game, const CheckOptions *options, GCancellable *cancellable);
void check_free(Check *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Check, check_free)

/* Whether one of the lap's objects would be seen to pop up. This needs no drive. */
gboolean check_object_is_late(const Game *game, guint object);
/* How many segments leave no way through. Nor does this need one. */
guint check_n_blocked(const Game *game);

CheckCost check_cost(const Check *check, guint phases);

/* As the game's panel writes a time. */
char *ticks_describe(guint ticks);
/* A sentence on the lap's time, or NULL if there is none. */
char *check_describe_time(const Check *check);
/* A sentence, without the place. */
char *problem_describe(const Problem *problem);
char *check_to_text(const Check *check);
char *check_to_json(const Check *check);
