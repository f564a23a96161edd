#include "editor/document/history.h"

#include "editor/document/delta.h"

#include <string.h>

typedef struct {
    const char *label; /* interned */
    GStrv theme_texts; /* by the direction that leads to each; NULL for most steps */
    guint start;       /* of its bytes: a delta to the text beyond it, and then its selections */
    /* By the direction that leads to them. A Selection is mostly trailing zeros, left off here. */
    guint16 selection_size[2];
} Step;

/* In two blocks, since a small one for each step would riddle the room that builds are made in. */
typedef struct {
    GArray *steps; /* the nearest last */
    GByteArray *bytes;
} Stack;

struct History {
    char *text;
    Stack stacks[2]; /* by direction */
    Stack abandoned; /* what could be redone before the last step, in case it is dropped */
};

static void clear_step(gpointer step)
{
    g_strfreev(((Step *)step)->theme_texts);
}

static Stack stack_new(void)
{
    Stack stack = {g_array_new(FALSE, FALSE, sizeof(Step)), g_byte_array_new()};
    g_array_set_clear_func(stack.steps, clear_step);
    return stack;
}

static void stack_clear(const Stack *stack)
{
    g_array_unref(stack->steps);
    g_byte_array_unref(stack->bytes);
}

static const Step *top_of(const Stack *stack)
{
    g_assert(stack->steps->len > 0);
    return &g_array_index(stack->steps, Step, stack->steps->len - 1);
}

static const Delta *top_delta(const Stack *stack)
{
    return (const void *)(stack->bytes->data + top_of(stack)->start);
}

static Selection top_selection(const Stack *stack, HistoryDirection direction)
{
    const Step *step = top_of(stack);
    Selection selection = {0};
    gsize skipped = delta_size(top_delta(stack)) +
                    (direction == HISTORY_REDO ? step->selection_size[HISTORY_UNDO] : 0);
    memcpy(&selection, stack->bytes->data + step->start + skipped, step->selection_size[direction]);
    return selection;
}

static void pop(const Stack *stack)
{
    g_byte_array_set_size(stack->bytes, top_of(stack)->start);
    g_array_set_size(stack->steps, stack->steps->len - 1);
}

static gsize size_without_zeros(const Selection *selection)
{
    guint8 bytes[sizeof *selection];
    memcpy(bytes, selection, sizeof bytes);
    gsize size = sizeof bytes;
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    return size;
}

/* Copies the theme's texts. */
static void push(const Stack *stack, Step step, const Delta *delta, const Selection selections[2])
{
    step.theme_texts = g_strdupv(step.theme_texts);
    step.start = (stack->bytes->len + DELTA_ALIGNMENT - 1) / DELTA_ALIGNMENT * DELTA_ALIGNMENT;
    g_byte_array_set_size(stack->bytes, step.start);
    g_byte_array_append(stack->bytes, (const guint8 *)delta, delta_size(delta));
    for (HistoryDirection direction = HISTORY_UNDO; direction <= HISTORY_REDO; direction++) {
        step.selection_size[direction] = size_without_zeros(&selections[direction]);
        g_byte_array_append(stack->bytes, (const guint8 *)&selections[direction],
                            step.selection_size[direction]);
    }
    g_array_append_val(stack->steps, step);
}

History *history_new(const char *text)
{
    History *history = g_new(History, 1);
    *history = (History){g_strdup(text), {stack_new(), stack_new()}, stack_new()};
    return history;
}

void history_free(History *history)
{
    g_free(history->text);
    stack_clear(&history->stacks[HISTORY_UNDO]);
    stack_clear(&history->stacks[HISTORY_REDO]);
    stack_clear(&history->abandoned);
    g_free(history);
}

const char *history_text(const History *history)
{
    return history->text;
}

static void swap_redo_and_abandoned(History *history)
{
    Stack redo = history->stacks[HISTORY_REDO];
    history->stacks[HISTORY_REDO] = history->abandoned;
    history->abandoned = redo;
}

/* Moves on to `text`, which it takes, leaving the step as the way back. */
static void cross(History *history, Step step, const Selection selections[2],
                  HistoryDirection direction, char *text)
{
    g_autofree Delta *delta = delta_new(text, history->text);
    push(&history->stacks[!direction], step, delta, selections);
    g_free(history->text);
    history->text = text;
}

static void record(History *history, Step step, const Selection selections[2], const char *text)
{
    while (history->abandoned.steps->len > 0)
        pop(&history->abandoned);
    swap_redo_and_abandoned(history);
    cross(history, step, selections, HISTORY_REDO, g_strdup(text));
}

gboolean history_record(History *history, const char *text, const char *label, Selection before,
                        Selection after)
{
    if (strcmp(history->text, text) == 0)
        return FALSE;
    record(history, (Step){.label = g_intern_string(label)}, (Selection[]){before, after}, text);
    return TRUE;
}

void history_record_with_theme(History *history, const char *text, const char *label,
                               Selection before, Selection after, const char *theme_before,
                               const char *theme_after)
{
    char *texts[] = {(char *)theme_before, (char *)theme_after, NULL};
    record(history, (Step){.label = g_intern_string(label), .theme_texts = texts},
           (Selection[]){before, after}, text);
}

Selection history_drop_last(History *history)
{
    Selection selection;
    char *text = history_peek(history, HISTORY_UNDO, &selection);
    g_free(history->text);
    history->text = text;
    pop(&history->stacks[HISTORY_UNDO]);
    swap_redo_and_abandoned(history);
    return selection;
}

const char *history_label(const History *history, HistoryDirection direction)
{
    const Stack *stack = &history->stacks[direction];
    return stack->steps->len ? top_of(stack)->label : NULL;
}

char *history_peek(const History *history, HistoryDirection direction, Selection *selection)
{
    *selection = history_selection(history, direction);
    return delta_apply(top_delta(&history->stacks[direction]), history->text);
}

Selection history_selection(const History *history, HistoryDirection direction)
{
    return top_selection(&history->stacks[direction], direction);
}

const char *const *history_theme_texts(const History *history, HistoryDirection direction)
{
    return (const char *const *)top_of(&history->stacks[direction])->theme_texts;
}

void history_move(History *history, HistoryDirection direction)
{
    const Stack *stack = &history->stacks[direction];
    const Selection selections[] = {top_selection(stack, HISTORY_UNDO),
                                    top_selection(stack, HISTORY_REDO)};
    cross(history, *top_of(stack), selections, direction,
          delta_apply(top_delta(stack), history->text));
    pop(stack);
}
