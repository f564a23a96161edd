#include "editor/document/history.h"

#include <string.h>

/* The arrays are indexed by the direction that leads to their contents. */
typedef struct {
    const char *label; /* interned */
    gsize offset;
    char *piece[2];
    Selection selection[2];
} Step;

struct History {
    char *text;
    GArray *steps;
    guint n_done;
};

static void clear_step(gpointer data)
{
    Step *step = data;
    g_free(step->piece[HISTORY_UNDO]);
    g_free(step->piece[HISTORY_REDO]);
}

History *history_new(const char *text)
{
    History *history = g_new0(History, 1);
    history->text = g_strdup(text);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(history->steps, clear_step);
    return history;
}

void history_free(History *history)
{
    g_free(history->text);
    g_array_unref(history->steps);
    g_free(history);
}

const char *history_text(const History *history)
{
    return history->text;
}

gboolean history_record(History *history, const char *text, const char *label, Selection before,
                        Selection after)
{
    const char *old = history->text;
    if (strcmp(old, text) == 0)
        return FALSE;
    gsize start = 0, old_end = strlen(old), new_end = strlen(text);
    while (old[start] == text[start])
        start++;
    while (old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]) {
        old_end--;
        new_end--;
    }
    Step step = {
        .label = g_intern_string(label),
        .offset = start,
        .piece = {g_strndup(old + start, old_end - start),
                  g_strndup(text + start, new_end - start)},
        .selection = {before, after},
    };
    g_array_set_size(history->steps, history->n_done);
    g_array_append_val(history->steps, step);
    history_move(history, HISTORY_REDO);
    return TRUE;
}

void history_drop_last(History *history)
{
    history_move(history, HISTORY_UNDO);
    g_array_set_size(history->steps, history->n_done);
}

static const Step *next_step(const History *history, HistoryDirection direction)
{
    int index = (int)history->n_done - (direction == HISTORY_UNDO);
    return index >= 0 && index < (int)history->steps->len
               ? &g_array_index(history->steps, Step, index)
               : NULL;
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
    GString *text = g_string_new(history->text);
    g_string_erase(text, step->offset, strlen(step->piece[!direction]));
    g_string_insert(text, step->offset, step->piece[direction]);
    *selection = step->selection[direction];
    return g_string_free(text, FALSE);
}

void history_move(History *history, HistoryDirection direction)
{
    Selection selection;
    char *text = history_peek(history, direction, &selection);
    g_free(history->text);
    history->text = text;
    history->n_done += direction == HISTORY_UNDO ? -1 : 1;
}
