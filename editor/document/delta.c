#include "editor/document/delta.h"

#include <string.h>

/* Many lines are alike, so a place in the source is found by several together. */
#define PASSAGE_LINES 4
#define STRIDE 256 /* bytes that are compared at once, while they are the same */

/* Some new text, then a stretch of the source. */
typedef struct {
    guint32 n_new, from, n_copied;
} DeltaRun;

/* The new text of every run follows the last run. */
struct Delta {
    guint32 n_runs, n_new;
    DeltaRun runs[];
};

static gsize line_length(const char *line)
{
    gsize length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

static gsize passage_length(const char *passage)
{
    gsize length = 0;
    for (int i = 0; i < PASSAGE_LINES; i++)
        length += line_length(passage + length);
    return length;
}

static guint passage_hash(gconstpointer passage)
{
    guint hash = 0;
    for (gsize i = passage_length(passage); i > 0; i--)
        hash = hash * 31 + ((const guchar *)passage)[i - 1];
    return hash;
}

static gboolean passage_equal(gconstpointer a, gconstpointer b)
{
    return strncmp(a, b, passage_length(a)) == 0 && passage_length(a) == passage_length(b);
}

static void add_run(GArray *runs, DeltaRun run)
{
    DeltaRun *last = &g_array_index(runs, DeltaRun, runs->len - 1);
    if (!last->n_copied)
        *last = (DeltaRun){last->n_new + run.n_new, run.from, run.n_copied};
    else if (!run.n_new && run.from == last->from + last->n_copied)
        last->n_copied += run.n_copied;
    else
        g_array_append_val(runs, run);
}

/* Covers the target from `start` to `end`; the source differs from it up to `source_end`. */
static void match_lines(GArray *runs, GString *fresh, const char *source, gsize source_end,
                        const char *target, gsize start, gsize end)
{
    g_autoptr(GHashTable) passages = g_hash_table_new(passage_hash, passage_equal);
    for (gsize at = start; at < source_end; at += line_length(source + at))
        g_hash_table_add(passages, (gpointer)(source + at));
    const char *next = source + start;
    for (gsize at = start; at < end; at += line_length(target + at)) {
        const char *line = target + at;
        gsize length = MIN(line_length(line), end - at);
        const char *match =
            strncmp(next, line, length) == 0 ? next : g_hash_table_lookup(passages, line);
        if (match) {
            add_run(runs, (DeltaRun){0, match - source, length});
            next = match;
        } else {
            add_run(runs, (DeltaRun){length, 0, 0});
            g_string_append_len(fresh, line, length);
        }
        next += line_length(next);
    }
}

Delta *delta_new(const char *source, const char *target)
{
    gsize start = 0, source_end = strlen(source), end = strlen(target), tail = 0;
    while (start + STRIDE <= MIN(source_end, end) &&
           memcmp(source + start, target + start, STRIDE) == 0)
        start += STRIDE;
    while (source[start] && source[start] == target[start])
        start++;
    for (; MIN(source_end, end) >= start + STRIDE &&
           memcmp(source + source_end - STRIDE, target + end - STRIDE, STRIDE) == 0;
         tail += STRIDE) {
        source_end -= STRIDE;
        end -= STRIDE;
    }
    for (; source_end > start && end > start && source[source_end - 1] == target[end - 1]; tail++) {
        source_end--;
        end--;
    }
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(DeltaRun));
    g_autoptr(GString) fresh = g_string_new(NULL);
    g_array_append_vals(runs, &(DeltaRun){0, 0, start}, 1);
    match_lines(runs, fresh, source, source_end, target, start, end);
    add_run(runs, (DeltaRun){0, source_end, tail});

    Delta *delta = g_malloc(sizeof *delta + runs->len * sizeof(DeltaRun) + fresh->len);
    delta->n_runs = runs->len;
    delta->n_new = fresh->len;
    memcpy(delta->runs, runs->data, runs->len * sizeof(DeltaRun));
    memcpy(delta->runs + runs->len, fresh->str, fresh->len);
    return delta;
}

char *delta_apply(const Delta *delta, const char *source)
{
    GString *target = g_string_new(NULL);
    const char *fresh = (const char *)(delta->runs + delta->n_runs);
    for (const DeltaRun *run = delta->runs; run < delta->runs + delta->n_runs; run++) {
        g_string_append_len(target, fresh, run->n_new);
        g_string_append_len(target, source + run->from, run->n_copied);
        fresh += run->n_new;
    }
    return g_string_free(target, FALSE);
}

gsize delta_size(const Delta *delta)
{
    return sizeof *delta + delta->n_runs * sizeof(DeltaRun) + delta->n_new;
}
