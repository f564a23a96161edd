/*
 * Fits a lap stretch by stretch. Each is fitted from scratch and by its own contents alone, so one
 * that an edit has left alone, or only moved along the lap, is looked up instead.
 */
#include "export/game/hazards.h"
#include "export/game/light-plan.h"
#include "export/game/thinning.h"
#include "export/game/view-fit.h"

#define SHORTEST_STRETCH 48
#define LONGEST_STRETCH 192
#define STRETCHES_A_THREAD 2 /* at least, or it is not worth starting */

typedef struct {
    Overhead taken;
    GHashTable *verdicts; /* from all else that a stretch's fit depends on, to a Verdict an item */
} Fits;

struct SceneryMemo {
    Theme *theme;
    guint rivals;
    Fits own;
    /* The last with another overhead, as when an object is dragged on to the road and off again. */
    Fits other;
};

typedef struct {
    guint8 reach, coarseness;
} Verdict;

/* All that fitting knows of an item. */
typedef struct {
    guint16 place;
    gint16 x;
    guint8 kind, standing;
    guint8 mirror, reach;
} ItemKey;

typedef struct {
    guint n_cameras;
    GBytes *key;      /* the number of cameras, the ground and an ItemKey for each of `seen` */
    GArray *seen;     /* the index of each item that the cameras see */
    GBytes *verdicts; /* NULL until known */
} StretchFit;

typedef struct {
    const Lap *lap;
    SceneryItem *items;
    guint *firsts; /* the index of each segment's first item, and then the number of items */
    guint8 *standings;
    GHashTable *known; /* verdicts of an earlier build; may be NULL */
    SceneryMemo *memo;
    GArray *stretches; /* of StretchFit */
    gint next_stretch; /* for whichever thread is free */
    const guint8 *light_work;
    gboolean has_looks;
    const WallLoad *wall_loads;
    const guint8 *stunts;
} LapFit;

void scenery_memo_free(SceneryMemo *memo)
{
    theme_unref(memo->theme);
    g_hash_table_unref(memo->own.verdicts);
    g_clear_pointer(&memo->other.verdicts, g_hash_table_unref);
    g_free(memo);
}

/* A word at a time, since a key has thousands of bytes. */
static guint hash_key(gconstpointer key)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data((GBytes *)key, &size);
    guint64 hash = size, word = 0;
    for (gsize at = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hash * 33 + word;
    }
    return (guint)(hash ^ hash >> 32);
}

static gboolean starts_section(const Lap *lap, guint segment)
{
    return lap->segments[segment].section != lap->segments[segment - 1].section;
}

/* At the start of the longest section nearby, which edits before it are unlikely to change. */
static guint stretch_end(const Lap *lap, guint start)
{
    guint left = lap->n_segments - start;
    if (left <= LONGEST_STRETCH)
        return lap->n_segments;
    guint last = start + MIN(LONGEST_STRETCH, left - SHORTEST_STRETCH);
    guint best = last, longest = 0;
    for (guint segment = start + SHORTEST_STRETCH; segment <= last; segment++) {
        if (!starts_section(lap, segment))
            continue;
        guint length = 1;
        while (length < SHORTEST_STRETCH && !starts_section(lap, segment + length))
            length++;
        if (length > longest) {
            longest = length;
            best = segment;
        }
    }
    return best;
}

static guint n_ground_pieces(guint n_cameras)
{
    return n_cameras + VIEW_SEGMENTS + 1;
}

static GBytes *judge(const LapFit *fit, ViewFitter *fitter, const StretchFit *stretch)
{
    guint n_cameras = stretch->n_cameras, count = stretch->seen->len;
    const guint8 *key = g_bytes_get_data(stretch->key, NULL);
    const GroundPiece *ground = (const void *)(key + sizeof n_cameras);
    const ItemKey *keys = (const void *)(ground + n_ground_pieces(n_cameras));
    guint n_places = n_cameras + VIEW_SEGMENTS - 1;
    g_autofree guint *firsts = g_new0(guint, n_places + 1);
    g_autofree SceneryItem *items = g_new(SceneryItem, count);
    g_autofree guint8 *standings = g_new(guint8, count);
    for (guint i = 0; i < count; i++) {
        firsts[keys[i].place + 1]++;
        items[i] = fit->items[g_array_index(stretch->seen, guint, i)];
        items[i].reach = keys[i].reach;
        items[i].coarseness = 0;
        standings[i] = keys[i].standing;
    }
    for (guint place = 0; place < n_places; place++)
        firsts[place + 1] += firsts[place];
    view_fitter_fit(fitter, &(ViewRun){n_cameras, ground, firsts, items, standings});

    Verdict *verdicts = g_new(Verdict, count);
    for (guint i = 0; i < count; i++)
        verdicts[i] = (Verdict){items[i].reach, items[i].coarseness};
    return g_bytes_new_take(verdicts, count * sizeof *verdicts);
}

static void list_items(const LapFit *fit, int first, guint n_places, GArray *seen, GByteArray *key)
{
    for (guint place = 0; place < n_places; place++) {
        int segment = outlook_segment(fit->lap, first + (int)place);
        if (segment < 0)
            continue;
        for (guint i = fit->firsts[segment]; i < fit->firsts[segment + 1]; i++) {
            const SceneryItem *item = &fit->items[i];
            if (item->reach == 0)
                continue;
            const ItemKey known = {place,
                                   (gint16)item->x,
                                   item->kind,
                                   fit->standings[i],
                                   item->object->mirror != FALSE,
                                   item->reach};
            g_byte_array_append(key, (const guint8 *)&known, sizeof known);
            g_array_append_val(seen, i);
        }
    }
}

static void add_stretch(const LapFit *fit, int first, guint n_cameras)
{
    guint n_pieces = n_ground_pieces(n_cameras);
    gsize items_at = sizeof n_cameras + n_pieces * sizeof(GroundPiece);
    g_autoptr(GByteArray) bytes = g_byte_array_set_size(g_byte_array_new(), items_at);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(guint));
    list_items(fit, first + 1, n_cameras + VIEW_SEGMENTS - 1, seen, bytes);
    if (seen->len == 0)
        return;
    memcpy(bytes->data, &n_cameras, sizeof n_cameras);
    GroundPiece *ground = (void *)(bytes->data + sizeof n_cameras);
    outlook_survey(fit->lap, first - 1, n_pieces, ground);
    if (fit->has_looks)
        outlook_survey_looks(fit->lap, first - 1, n_pieces, ground);
    for (guint camera = 0; camera < n_cameras; camera++) {
        int segment = MAX(first + (int)camera, 0);
        ground[1 + camera].light = fit->light_work[segment];
        ground[1 + camera].stunt = fit->stunts[segment];
        if (fit->wall_loads)
            ground[1 + camera].walls = fit->wall_loads[segment];
    }

    GBytes *key = g_bytes_new(bytes->data, bytes->len);
    GBytes *known = fit->known ? g_hash_table_lookup(fit->known, key) : NULL;
    const StretchFit stretch = {n_cameras, key, g_steal_pointer(&seen),
                                known ? g_bytes_ref(known) : NULL};
    g_array_append_val(fit->stretches, stretch);
}

static gpointer judge_stretches(gpointer data)
{
    LapFit *fit = data;
    g_autoptr(ViewFitter) fitter =
        view_fitter_new(theme_baked_art(fit->memo->theme), fit->memo->rivals, fit->memo->own.taken);
    for (guint i; (i = g_atomic_int_add(&fit->next_stretch, 1)) < fit->stretches->len;) {
        StretchFit *stretch = &g_array_index(fit->stretches, StretchFit, i);
        if (!stretch->verdicts)
            stretch->verdicts = judge(fit, fitter, stretch);
    }
    return NULL;
}

/* A new length slides the waves along all the road after it, and then nothing can be looked up. */
static void judge_in_parallel(LapFit *fit)
{
    guint unknown = 0;
    for (guint i = 0; i < fit->stretches->len; i++)
        unknown += !g_array_index(fit->stretches, StretchFit, i).verdicts;
    if (unknown == 0)
        return;
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    while (threads->len + 1 < MIN(g_get_num_processors(), unknown / STRETCHES_A_THREAD))
        g_ptr_array_add(threads, g_thread_new("scenery", judge_stretches, fit));
    judge_stretches(fit);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}

/* The memo takes its key and its verdicts. */
static void finish_stretch(const LapFit *fit, const StretchFit *stretch)
{
    const Verdict *verdicts = g_bytes_get_data(stretch->verdicts, NULL);
    for (guint i = 0; i < stretch->seen->len; i++) {
        SceneryItem *item = &fit->items[g_array_index(stretch->seen, guint, i)];
        item->reach = MIN(item->reach, verdicts[i].reach);
        item->coarseness = MAX(item->coarseness, verdicts[i].coarseness);
    }
    g_hash_table_replace(fit->memo->own.verdicts, stretch->key, stretch->verdicts);
    g_array_unref(stretch->seen);
}

static guint *index_by_segment(const SceneryItem *items, const Lap *lap)
{
    guint *firsts = g_new0(guint, lap->n_segments + 1);
    for (guint i = 0; i < lap->n_objects; i++)
        firsts[items[i].object->segment + 1]++;
    for (guint segment = 0; segment < lap->n_segments; segment++)
        firsts[segment + 1] += firsts[segment];
    return firsts;
}

static gboolean have_overhead(const Fits *fits, Overhead taken)
{
    return memcmp(&fits->taken, &taken, sizeof taken) == 0;
}

/* Gives the verdicts of `earlier` that hold for `memo`, or NULL. */
static GHashTable *inherit(SceneryMemo *memo, const SceneryMemo *earlier)
{
    if (!earlier || earlier->rivals != memo->rivals ||
        theme_baked_art(earlier->theme)->kinds != theme_baked_art(memo->theme)->kinds)
        return NULL;
    gboolean is_alike = have_overhead(&earlier->own, memo->own.taken);
    const Fits *usable = is_alike ? &earlier->own : &earlier->other;
    memo->other = is_alike ? earlier->other : earlier->own;
    if (memo->other.verdicts)
        g_hash_table_ref(memo->other.verdicts);
    return have_overhead(usable, memo->own.taken) ? usable->verdicts : NULL;
}

SceneryMemo *scenery_fit(SceneryItem *items, const Lap *lap, Theme *theme, guint rivals,
                         Overhead taken, const SceneryMemo *earlier)
{
    const BakedArt *art = theme_baked_art(theme);
    SceneryMemo *memo = g_new(SceneryMemo, 1);
    GHashTable *verdicts = g_hash_table_new_full(
        hash_key, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)g_bytes_unref);
    *memo = (SceneryMemo){theme_ref(theme), rivals, .own = {taken, verdicts}};
    GHashTable *known = inherit(memo, earlier);
    g_autofree guint *firsts = index_by_segment(items, lap);
    g_autofree guint8 *standings = g_new(guint8, lap->n_objects + 1);
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(StretchFit));
    g_autofree guint8 *light = light_work(lap);
    g_autofree WallLoad *walls = wall_loads(lap, theme, items);
    g_autofree guint8 *stunts = hazards_stunts(theme, lap, items);
    LapFit fit = {lap,   items,     firsts, standings, known,
                  memo,  stretches, 0,      light,     outlook_has_looks(lap),
                  walls, stunts};

    for (guint start = 0, end = 0; start < lap->n_segments; start = end) {
        end = stretch_end(lap, start);
        thinning_rank(items + firsts[start], firsts[end] - firsts[start], start, end - start, art,
                      standings + firsts[start]);
    }
    for (guint start = 0, end = 0; start < lap->n_segments; start = end) {
        end = stretch_end(lap, start);
        int first = start == 0 && lap->stage ? -GRID_SEGMENTS : (int)start;
        add_stretch(&fit, first, (int)end - first);
    }
    judge_in_parallel(&fit);
    for (guint i = 0; i < stretches->len; i++)
        finish_stretch(&fit, &g_array_index(stretches, StretchFit, i));
    return memo;
}
