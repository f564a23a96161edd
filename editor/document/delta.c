#include "editor/document/delta.h"

#include <gio/gio.h>
#include <string.h>

/* Many lines are alike, so a place in the source is found by several together. */
#define PASSAGE_LINES 4
#define STRIDE 256 /* bytes that are compared at once, while they are the same */
#define DEFLATE_OVERHEAD 64
#define UNLIKE G_MAXUINT32

/*
 * Some new text, then a stretch of the source. Lines that only have other digits, as a stretched
 * section's objects do, are kept as differences from the source at `like`, and so pack to little.
 */
typedef struct {
    guint32 n_new, like, from, n_copied;
} DeltaRun;

struct Delta {
    guint32 n_runs, n_new, n_packed;
    guint8 packed[]; /* deflated: the runs, and then the new text of each */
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

/* A word at a time, since an edit may have thousands of lines. */
static guint passage_hash(gconstpointer passage)
{
    gsize length = passage_length(passage);
    guint64 hash = length, word = 0;
    for (gsize at = 0; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, (const char *)passage + at, sizeof word);
        hash = hash * 33 + word;
    }
    return (guint)(hash ^ hash >> 32);
}

static gboolean passage_equal(gconstpointer a, gconstpointer b)
{
    return strncmp(a, b, passage_length(a)) == 0 && passage_length(a) == passage_length(b);
}

static void add_run(GArray *runs, DeltaRun run)
{
    DeltaRun *last = &g_array_index(runs, DeltaRun, runs->len - 1);
    guint32 like_next = last->like == UNLIKE ? UNLIKE : last->like + last->n_new;
    if (!last->n_copied && (!run.n_new || run.like == like_next))
        *last = (DeltaRun){last->n_new + run.n_new, last->like, run.from, run.n_copied};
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
            add_run(runs, (DeltaRun){0, UNLIKE, match - source, length});
            next = match;
        } else {
            gboolean is_like = line_length(next) == length;
            add_run(runs, (DeltaRun){length, is_like ? next - source : UNLIKE, 0, 0});
            for (gsize i = 0; i < length; i++)
                g_string_append_c(fresh, (char)(line[i] - (is_like ? next[i] : 0)));
        }
        next += line_length(next);
    }
}

/* Takes the converter. Returns how much it wrote, for which there must be room. */
static gsize convert(gpointer converter, gconstpointer in, gsize size, gpointer out, gsize room)
{
    gsize n_read = 0, n_written = 0;
    GConverterResult result = g_converter_convert(
        converter, in, size, out, room, G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
    g_assert(result == G_CONVERTER_FINISHED);
    g_object_unref(converter);
    return n_written;
}

/* Puts the runs before the text in `fresh`. */
static Delta *pack(const GArray *runs, GString *fresh)
{
    gsize n_new = fresh->len;
    g_string_prepend_len(fresh, runs->data, (gssize)(runs->len * sizeof(DeltaRun)));
    gsize room = 2 * fresh->len + DEFLATE_OVERHEAD;
    Delta *delta = g_malloc(sizeof *delta + room);
    *delta = (Delta){runs->len, n_new, 0};
    delta->n_packed = convert(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, -1), fresh->str,
                              fresh->len, delta->packed, room);
    return delta;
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
    g_array_append_vals(runs, &(DeltaRun){0, UNLIKE, 0, start}, 1);
    match_lines(runs, fresh, source, source_end, target, start, end);
    add_run(runs, (DeltaRun){0, UNLIKE, source_end, tail});

    return pack(runs, fresh);
}

char *delta_apply(const Delta *delta, const char *source)
{
    gsize runs_size = delta->n_runs * sizeof(DeltaRun), size = runs_size + delta->n_new;
    g_autofree DeltaRun *runs = g_malloc(size);
    convert(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW), delta->packed, delta->n_packed,
            runs, size);
    GString *target = g_string_new(NULL);
    const char *fresh = (const char *)(runs + delta->n_runs);
    for (const DeltaRun *run = runs; run < runs + delta->n_runs; run++) {
        for (guint i = 0; i < run->n_new; i++, fresh++)
            g_string_append_c(target,
                              (char)(*fresh + (run->like == UNLIKE ? 0 : source[run->like + i])));
        g_string_append_len(target, source + run->from, run->n_copied);
    }
    return g_string_free(target, FALSE);
}

gsize delta_size(const Delta *delta)
{
    return sizeof *delta + delta->n_packed;
}
