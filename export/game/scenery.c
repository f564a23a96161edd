#include "export/game/scenery.h"

#include "engine/base/input.h"
#include "export/game/hazards.h"
#include "export/game/road.h"

#define WIDEST_VERGE ((int)(2 * LAP_LANE_WIDTH * ROAD_VERGE))
/* The racer works in quarters of a unit, in a signed word. */
#define MAX_X (G_MAXINT16 / 4)
/* Fitting gives up none of them, and the racer tries each against the car. */
#define MOST_ESSENTIAL_ABREAST 32

int scenery_nearest_x(const BakedKind *kind)
{
    return WIDEST_VERGE + (int)(kind->width + 1) / 2;
}

/* `found` remembers the answers, since a lap has thousands of objects of a few kinds. */
static gboolean find_kind(const Theme *theme, GHashTable *found, const char *name, guint *kind,
                          GError **error)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(found, name, NULL, &known)) {
        *kind = GPOINTER_TO_UINT(known);
        return TRUE;
    }
    return theme_find_kind(theme, name, kind, error) &&
           g_hash_table_insert(found, (gpointer)name, GUINT_TO_POINTER(*kind));
}

SceneryItem *scenery_place(const Lap *lap, const Theme *theme, GError **error)
{
    g_autofree SceneryItem *items = g_new0(SceneryItem, lap->n_objects + 1);
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    guint abreast = 0;
    for (guint i = 0; i < lap->n_objects; i++) {
        const LapObject *object = &lap->objects[i];
        SceneryItem *item = &items[i];
        if (!find_kind(theme, found, object->kind, &item->kind, error)) {
            g_prefix_error(error, "sections[%u].objects[%u].kind: ", object->section,
                           object->placement);
            return NULL;
        }
        const BakedKind *kind = &theme_baked_art(theme)->kinds[item->kind];
        int distance = MIN(scenery_nearest_x(kind) + object->offset, MAX_X);
        item->object = object;
        item->x = kind->spans_road  ? 0
                  : object->on_road ? object->x
                  : object->left    ? -distance
                                    : distance;
        item->reach = VIEW_SEGMENTS;
        item->is_essential = hazard_is_essential(theme, item);
        if (i > 0 && object[-1].segment != object->segment)
            abreast = 0;
        abreast += item->is_essential;
        if (abreast > MOST_ESSENTIAL_ABREAST) {
            g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                        "sections[%u].objects[%u]: segment %u has more than %d hazards and pickups",
                        object->section, object->placement, object->segment,
                        MOST_ESSENTIAL_ABREAST);
            return NULL;
        }
    }
    return g_steal_pointer(&items);
}

/* Longest reach first, so that the racer can stop at the first one that is too far. */
static gint compare_for_page(gconstpointer a, gconstpointer b, gpointer unused G_GNUC_UNUSED)
{
    const SceneryItem *first = a, *second = b;
    if (first->reach != second->reach)
        return (int)second->reach - (int)first->reach;
    return ABS(first->x) - ABS(second->x);
}

static gboolean is_in_page_order(const SceneryItem *items, guint count)
{
    for (guint i = 1; i < count; i++)
        if (compare_for_page(&items[i - 1], &items[i], NULL) > 0)
            return FALSE;
    return TRUE;
}

/* They are in order of segment already, and most segments need no sorting. */
static GArray *sort_for_pages(const SceneryItem *items, guint n_items)
{
    GArray *sorted = g_array_new(FALSE, FALSE, sizeof *items);
    g_array_append_vals(sorted, items, n_items);
    for (guint first = 0, end = 0; first < n_items; first = end) {
        while (end < n_items && items[end].object->segment == items[first].object->segment)
            end++;
        if (is_in_page_order(items + first, end - first))
            continue;
        g_autoptr(GArray) abreast = g_array_new(FALSE, FALSE, sizeof *items);
        g_array_append_vals(abreast, items + first, end - first);
        g_array_sort_with_data(abreast, compare_for_page, NULL);
        memcpy(&g_array_index(sorted, SceneryItem, first), abreast->data,
               abreast->len * sizeof *items);
    }
    return sorted;
}

guint scenery_pack(const SceneryItem *items, const Lap *lap, const guint8 *kinds,
                   ObjectRecord *objects, SegmentRecord *segments)
{
    g_autoptr(GArray) sorted = sort_for_pages(items, lap->n_objects);
    guint count = 0;
    for (guint i = 0; i < sorted->len; i++) {
        const SceneryItem *item = &g_array_index(sorted, SceneryItem, i);
        if (item->reach == 0)
            continue;
        SegmentRecord *segment = &segments[item->object->segment];
        if (segment->first_object == SEGMENT_NO_OBJECTS)
            segment->first_object = count;
        else
            objects[count - 1].flags &= ~OBJECT_LAST;
        objects[count++] = (ObjectRecord){
            .x = (int16_t)item->x,
            .kind = item->coarseness << OBJECT_COARSENESS_SHIFT | kinds[item->kind],
            .flags = (item->reach - 1) | (item->object->mirror ? OBJECT_MIRROR : 0) | OBJECT_LAST,
        };
    }
    return count;
}
