/*
 * Checks the latest game in the background, one lap at a time. It knows no widgets.
 *
 * Signals:
 *   changed()   the state, the costs or the result
 */
#pragma once

#include "editor/profile/changed-stretches.h"
#include "export/play/check.h"

typedef enum {
    CHECKER_BUSY,
    CHECKER_DONE, /* only now is the result that of the latest game */
    CHECKER_STOPPED,
} CheckerState;

typedef struct {
    /* The dearest frame at each segment, with all the trouble met there; no cycles if unknown. */
    CheckFrame at[TRACK_MAX_SEGMENTS];
    guint n_current;                     /* how far the lap has been driven in the latest game */
    guint8 is_early[TRACK_MAX_SEGMENTS]; /* measured in it before that, but with no true times */
    guint budget;                        /* cycles in a frame */
} LapCosts;

/* FALSE where they were measured on an earlier game. */
gboolean lap_costs_are_current(const LapCosts *costs, guint segment);

#define EDITOR_TYPE_LAP_CHECKER (editor_lap_checker_get_type())
G_DECLARE_FINAL_TYPE(EditorLapChecker, editor_lap_checker, EDITOR, LAP_CHECKER, GObject)

EditorLapChecker *editor_lap_checker_new(void);

/* Makes what is known stale, and checks this game once no other has come for a moment. */
void editor_lap_checker_request(EditorLapChecker *self, Game *game, NextTiming timing);
/* After a request: takes an array of Span, which are driven before the lap. */
void editor_lap_checker_begin_with(EditorLapChecker *self, GArray *stretches);
void editor_lap_checker_stop(EditorLapChecker *self);
/* Drops even the stale results, which would mean nothing on another track. */
void editor_lap_checker_forget(EditorLapChecker *self);

CheckerState editor_lap_checker_state(EditorLapChecker *self);
const LapCosts *editor_lap_checker_costs(EditorLapChecker *self);
/* The last finished check, or NULL. */
const Check *editor_lap_checker_result(EditorLapChecker *self);
