#include "editor/document/history.h"

#include "editor/document/delta.h"

#include <string.h>

typedef struct {
    const char *label; /* interned */
    Delta *delta;      /* from the text on the near side of the step to that on the far side */
    GStrv theme_texts; /* by the direction that leads to each; NULL for most steps */
    /* By the direction that leads to them. A Selection is mostly trailing zeros, left off here. */
    guint16 selection_size[2];
    guint8 selections[];
} Step;

struct History {
    char *text;
    GPtrArray *steps[2];  /* by direction, the nearest last */
    GPtrArray *abandoned; /* what could be redone before the last step, in case it is dropped */
};

static void free_step(gpointer data)
{
    Step *step = data;
    g_free(step->delta);
    g_strfreev(step->theme_texts);
    g_free(step);
}

static gsize size_without_zeros(const Selection *selection)
{
    gsize size = sizeof *selection;
    while (size > 0 && ((const guint8 *)selection)[size - 1] == 0)
        size--;
    return size;
}

static Step *step_new(const char *label, const Selection *before, const Selection *after)
{
    gsize n_before = size_without_zeros(before), n_after = size_without_zeros(after);
    Step *step = g_malloc0(sizeof *step + n_before + n_after);
    step->label = g_intern_string(label);
    step->selection_size[HISTORY_UNDO] = n_before;
    step->selection_size[HISTORY_REDO] = n_after;
    memcpy(step->selections, before, n_before);
    memcpy(step->selections + n_before, after, n_after);
    return step;
}

static Selection step_selection(const Step *step, HistoryDirection direction)
{
    Selection selection = {0};
    gsize skipped = direction == HISTORY_REDO ? step->selection_size[HISTORY_UNDO] : 0;
    memcpy(&selection, step->selections + skipped, step->selection_size[direction]);
    return selection;
}

History *history_new(const char *text)
{
    History *history = g_new0(History, 1);
    history->text = g_strdup(text);
    history->steps[HISTORY_UNDO] = g_ptr_array_new_with_free_func(free_step);
    history->steps[HISTORY_REDO] = g_ptr_array_new_with_free_func(free_step);
    history->abandoned = g_ptr_array_new_with_free_func(free_step);
    return history;
}

void history_free(History *history)
{
    g_free(history->text);
    g_ptr_array_unref(history->steps[HISTORY_UNDO]);
    g_ptr_array_unref(history->steps[HISTORY_REDO]);
    g_ptr_array_unref(history->abandoned);
    g_free(history);
}

const char *history_text(const History *history)
{
    return history->text;
}

static void swap_redo_and_abandoned(History *history)
{
    GPtrArray *redo = history->steps[HISTORY_REDO];
    history->steps[HISTORY_REDO] = history->abandoned;
    history->abandoned = redo;
}

/* Moves on to `text`, which it takes, leaving the step as the way back. */
static void cross(History *history, Step *step, HistoryDirection direction, char *text)
{
    g_free(step->delta);
    step->delta = delta_new(text, history->text);
    g_ptr_array_add(history->steps[!direction], step);
    g_free(history->text);
    history->text = text;
}

static void record(History *history, Step *step, const char *text)
{
    g_ptr_array_set_size(history->abandoned, 0);
    swap_redo_and_abandoned(history);
    cross(history, step, HISTORY_REDO, g_strdup(text));
}

gboolean history_record(History *history, const char *text, const char *label, Selection before,
                        Selection after)
{
    if (strcmp(history->text, text) == 0)
        return FALSE;
    record(history, step_new(label, &before, &after), text);
    return TRUE;
}

void history_record_with_theme(History *history, const char *text, const char *label,
                               Selection before, Selection after, const char *theme_before,
                               const char *theme_after)
{
    Step *step = step_new(label, &before, &after);
    step->theme_texts = g_strdupv((char *[]){(char *)theme_before, (char *)theme_after, NULL});
    record(history, step, text);
}

Selection history_drop_last(History *history)
{
    GPtrArray *done = history->steps[HISTORY_UNDO];
    Selection selection;
    char *text = history_peek(history, HISTORY_UNDO, &selection);
    g_free(history->text);
    history->text = text;
    g_ptr_array_remove_index(done, done->len - 1);
    swap_redo_and_abandoned(history);
    return selection;
}

static const Step *next_step(const History *history, HistoryDirection direction)
{
    const GPtrArray *steps = history->steps[direction];
    return steps->len ? steps->pdata[steps->len - 1] : NULL;
}

const char *history_label(const History *history, HistoryDirection direction)
{
    const Step *step = next_step(history, direction);
    return step ? step->label : NULL;
}

char *history_peek(const History *history, HistoryDirection direction, Selection *selection)
{
    const Step *step = next_step(history, direction);
    g_assert(step);
    *selection = step_selection(step, direction);
    return delta_apply(step->delta, history->text);
}

Selection history_selection(const History *history, HistoryDirection direction)
{
    return step_selection(next_step(history, direction), direction);
}

const char *const *history_theme_texts(const History *history, HistoryDirection direction)
{
    return (const char *const *)next_step(history, direction)->theme_texts;
}

void history_move(History *history, HistoryDirection direction)
{
    GPtrArray *steps = history->steps[direction];
    Step *step = g_ptr_array_steal_index(steps, steps->len - 1);
    cross(history, step, direction, delta_apply(step->delta, history->text));
}
