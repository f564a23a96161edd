/*
 * The undo stack. It keeps what each step changed in the track's text, so it covers every key of
 * the format without knowing any, and a step costs only as much memory as it changed.
 */
#pragma once

#include "editor/document/selection.h"

typedef enum {
    HISTORY_UNDO,
    HISTORY_REDO
} HistoryDirection;

typedef struct History History;

History *history_new(const char *text);
void history_free(History *history);

const char *history_text(const History *history);

/* Adds a step and forgets what could be redone. Returns FALSE, doing neither, for the same text. */
gboolean history_record(History *history, const char *text, const char *label, Selection before,
                        Selection after);
/* The same for a step that also changed the theme's file, and perhaps only that. */
void history_record_with_theme(History *history, const char *text, const char *label,
                               Selection before, Selection after, const char *theme_before,
                               const char *theme_after);
/* Takes back the last step as if it had never been made. Returns the selection before it. */
Selection history_drop_last(History *history);

/* NULL if there is no step that way. */
const char *history_label(const History *history, HistoryDirection direction);
/* The text and selection one step away. The step must exist. */
char *history_peek(const History *history, HistoryDirection direction, Selection *selection);
/* The selection alone, which costs no copy of the text. */
Selection history_selection(const History *history, HistoryDirection direction);
/* Of the next step that way: the theme's text, by the direction that leads to it; or NULL. */
const char *const *history_theme_texts(const History *history, HistoryDirection direction);
void history_move(History *history, HistoryDirection direction);
