#include "engine/track/handful.h"

#include "engine/track/planting.h"

#include <string.h>

Handful handful_begin(Track *track)
{
    Lap *lap = lap_compile(track, NULL);
    return (Handful){track, lap, g_memdup2(lap->objects, lap->n_objects * sizeof *lap->objects)};
}

void handful_clear(Handful *handful)
{
    lap_free(handful->lap);
    g_free(handful->wanted);
}

Side lap_object_side(const LapObject *object)
{
    return object->on_road ? SIDE_ROAD : object->left ? SIDE_LEFT : SIDE_RIGHT;
}

static gboolean stand_alike(const LapObject *a, const LapObject *b)
{
    return a->kind == b->kind && a->segment == b->segment &&
           lap_object_side(a) == lap_object_side(b) && a->mirror == b->mirror &&
           (a->on_road ? a->x == b->x : a->offset == b->offset);
}

static LapObject *listed(const Handful *handful, const GArray *objects, guint index)
{
    return &handful->wanted[g_array_index(objects, guint, index)];
}

/* One object of a row that is taken apart. Its `at` counts from the start line, and on past it. */
static Placement loosen(const Handful *handful, guint object, guint row_start)
{
    const LapObject *wanted = &handful->wanted[object];
    int n = (int)handful->lap->n_segments, was = (int)handful->lap->objects[object].segment;
    int shift = ((int)wanted->segment - was + n) % n;
    Placement piece = planting_object(wanted->kind, lap_object_side(wanted),
                                      wanted->on_road ? wanted->x : wanted->offset);
    piece.mirror = wanted->mirror;
    piece.at =
        handful->lap->stage ? (int)wanted->segment : was + (was < (int)row_start ? n : 0) + shift;
    return piece;
}

static int compare_looks(const Placement *a, const Placement *b)
{
    const int differences[] = {strcmp(a->kind, b->kind), a->offset - b->offset, a->x - b->x,
                               a->mirror - b->mirror};
    for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

static int pairs_together(gconstpointer first, gconstpointer second)
{
    const Placement *a = first, *b = second;
    int looks = compare_looks(a, b);
    return looks ? looks : a->at != b->at ? a->at - b->at : (int)a->side - (int)b->side;
}

static int rows_together(gconstpointer first, gconstpointer second)
{
    const Placement *a = first, *b = second;
    return a->side != b->side ? (int)a->side - (int)b->side : pairs_together(a, b);
}

static void join_pairs(GArray *pieces)
{
    g_array_sort(pieces, pairs_together);
    Placement *all = (Placement *)(void *)pieces->data;
    guint n_kept = 0;
    for (guint i = 0; i < pieces->len; i++) {
        Placement *last = n_kept ? &all[n_kept - 1] : NULL;
        if (last && last->side == SIDE_LEFT && all[i].side == SIDE_RIGHT && last->at == all[i].at &&
            compare_looks(last, &all[i]) == 0)
            last->side = SIDE_BOTH;
        else
            all[n_kept++] = all[i];
    }
    g_array_set_size(pieces, n_kept);
}

/* To the next piece, or 0 if the two cannot be in one row. */
static int gap_after(const GArray *pieces, guint index)
{
    const Placement *piece = &g_array_index(pieces, Placement, index);
    gboolean is_alike = index + 1 < pieces->len && piece[1].side == piece->side &&
                        compare_looks(piece, piece + 1) == 0;
    return is_alike && piece[1].at - piece->at <= TRACK_MAX_SEGMENTS ? piece[1].at - piece->at : 0;
}

static void plant_as_rows(Track *track, GArray *pieces)
{
    join_pairs(pieces);
    g_array_sort(pieces, rows_together);
    for (guint i = 0; i < pieces->len;) {
        Placement row = g_array_index(pieces, Placement, i);
        int gap = gap_after(pieces, i), next = gap ? gap_after(pieces, i + 1) : 0;
        /* One that stands before a hole must not take the first of the row after it. */
        while (gap && (next == 0 || next >= gap) && gap_after(pieces, i + row.count - 1) == gap)
            row.count++;
        row.every = row.count > 1 ? gap : 1;
        planting_add(track, row, row.at);
        i += row.count;
    }
}

static void free_pieces(gpointer pieces)
{
    if (pieces)
        g_array_unref(pieces);
}

void handful_finish(const Handful *handful)
{
    Track *track = handful->track;
    const Lap *lap = handful->lap;
    /* Placements are numbered right through the track. */
    g_autofree guint *firsts = g_new0(guint, track->sections->len + 1);
    g_autofree guint *starts = g_new0(guint, track->sections->len + 1);
    for (guint i = 0; i < track->sections->len; i++) {
        firsts[i + 1] = firsts[i] + track_section(track, i)->placements->len;
        starts[i + 1] = starts[i] + track_section(track, i)->length;
    }
    g_autoptr(GPtrArray) loose = g_ptr_array_new_with_free_func(free_pieces);
    g_ptr_array_set_size(loose, (int)firsts[track->sections->len]);
    for (guint i = 0; i < lap->n_objects; i++) {
        const LapObject *object = &lap->objects[i];
        gpointer *pieces = &loose->pdata[firsts[object->section] + object->placement];
        if (!*pieces && !stand_alike(object, &handful->wanted[i]))
            *pieces = g_array_new(FALSE, FALSE, sizeof(Placement));
    }
    for (guint i = 0; i < lap->n_objects; i++) {
        const LapObject *object = &lap->objects[i];
        GArray *pieces = loose->pdata[firsts[object->section] + object->placement];
        if (!pieces || !handful->wanted[i].kind)
            continue;
        int at = section_placement(track_section(track, object->section), object->placement)->at;
        Placement piece = loosen(handful, i, starts[object->section] + at);
        g_array_append_val(pieces, piece);
    }
    for (guint i = 0; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        guint n_kept = 0;
        for (guint j = 0; j < section->placements->len; j++)
            if (!loose->pdata[firsts[i] + j])
                *section_placement(section, n_kept++) = *section_placement(section, j);
        g_array_set_size(section->placements, n_kept);
    }
    for (guint i = 0; i < loose->len; i++)
        if (loose->pdata[i])
            plant_as_rows(track, loose->pdata[i]);
}

void handful_remove(const Handful *handful, const GArray *objects)
{
    for (guint i = 0; i < objects->len; i++)
        listed(handful, objects, i)->kind = NULL;
}

/* The objects of one kind on one side. */
typedef struct {
    guint count;
    gboolean is_met;
    guint kept_parity;
} File;

static File *file_of(GHashTable *by_kind, const LapObject *object)
{
    if (!g_hash_table_contains(by_kind, object->kind))
        g_hash_table_insert(by_kind, (gpointer)object->kind, g_new0(File, SIDE_ROAD + 1));
    return (File *)g_hash_table_lookup(by_kind, object->kind) + lap_object_side(object);
}

guint handful_thin(const Handful *handful, const GArray *objects)
{
    const Lap *lap = handful->lap;
    g_autoptr(GHashTable) files = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autofree guint8 *parities = g_new0(guint8, lap->n_objects + 1);
    for (guint i = 0; i < objects->len; i++)
        parities[g_array_index(objects, guint, i)] = TRUE;
    for (guint i = 0; i < lap->n_objects; i++)
        if (parities[i])
            parities[i] = file_of(files, &lap->objects[i])->count++ % 2;
    guint n_removed = 0;
    for (guint i = 0; i < objects->len; i++) {
        guint object = g_array_index(objects, guint, i);
        File *file = file_of(files, &lap->objects[object]);
        if (!file->is_met)
            *file = (File){.is_met = TRUE, .kept_parity = parities[object]};
        if (parities[object] != file->kept_parity) {
            handful->wanted[object].kind = NULL;
            n_removed++;
        }
    }
    return n_removed;
}

void handful_move(const Handful *handful, const GArray *objects, int along, int outwards,
                  int rightwards)
{
    const Lap *lap = handful->lap;
    for (guint i = 0; lap->stage && i < objects->len; i++) {
        int segment = (int)listed(handful, objects, i)->segment;
        along = CLAMP(along, -segment, (int)lap->n_segments - 1 - segment);
    }
    for (guint i = 0; i < objects->len; i++) {
        LapObject *object = listed(handful, objects, i);
        object->segment = lap_segment_at(lap, (int)object->segment + along);
        if (object->on_road)
            object->x = CLAMP(object->x + rightwards, -TRACK_MAX_ROAD_X, TRACK_MAX_ROAD_X);
        else
            object->offset = CLAMP(object->offset + outwards, 0, TRACK_MAX_OFFSET);
    }
}

GArray *handful_find(const Handful *handful, const GArray *objects)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(Lap) lap = lap_compile(handful->track, NULL);
    if (!lap)
        return found;
    g_autofree guint *firsts = g_new0(guint, lap->n_segments);
    for (guint i = lap->n_objects; i-- > 0;)
        firsts[lap->objects[i].segment] = i;
    for (guint i = 0; i < objects->len; i++) {
        const LapObject *wanted = listed(handful, objects, i);
        for (guint j = firsts[wanted->segment];
             wanted->kind && j < lap->n_objects && lap->objects[j].segment == wanted->segment;
             j++) {
            if (stand_alike(wanted, &lap->objects[j])) {
                lap->objects[j].kind = NULL; /* so that its twin finds another */
                g_array_append_val(found, j);
                break;
            }
        }
    }
    return found;
}

GArray *lap_objects_along(const Lap *lap, int start, guint length)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < lap->n_objects; i++) {
        int ahead = (int)lap->objects[i].segment - start;
        if ((lap->stage ? (guint)ahead : lap_segment_at(lap, ahead)) < length)
            g_array_append_val(objects, i);
    }
    return objects;
}
