#include "engine/track/route/part-ends.h"

#include "engine/track/route/ground.h"

#include <math.h>
#include <stdlib.h>

#define SAME_PLACE 0.01 /* metres */
/* A cut may have lost a step, and a recording may restart a little to the side. */
#define SHORTEST_REACH 25.0
#define LONGEST_REACH 100.0
#define REACH_STEPS 2
#define SAME_TRIP 60 /* seconds */

static const RoutePoint *point_from(const RouteLine *part, gboolean from_finish, guint n)
{
    return &g_array_index(part->points, RoutePoint, from_finish ? part->points->len - 1 - n : n);
}

RoutePoint part_point_along(const RouteLine *part, gboolean from_finish, double distance,
                            RouteUnits units)
{
    for (guint i = 1; i < part->points->len; i++) {
        const RoutePoint *a = point_from(part, from_finish, i - 1);
        const RoutePoint *b = point_from(part, from_finish, i);
        double step = route_distance(a, b, units);
        if (step > distance) {
            double east = units == ROUTE_METRES ? b->x - a->x : remainder(b->x - a->x, 360);
            return (RoutePoint){a->x + east * distance / step,
                                a->y + (b->y - a->y) * distance / step, NAN};
        }
        distance -= step;
    }
    return *point_from(part, !from_finish, 0);
}

static double apart(const PartEnd *a, const PartEnd *b)
{
    double sum = 0;
    for (int axis = 0; axis < 3; axis++)
        sum += (a->place[axis] - b->place[axis]) * (a->place[axis] - b->place[axis]);
    return sqrt(sum);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer first_axis)
{
    const PartEnd *one = *(PartEnd *const *)a, *other = *(PartEnd *const *)b;
    for (int i = 0; i < 3; i++) {
        int axis = (*(int *)first_axis + i) % 3;
        if (one->place[axis] != other->place[axis])
            return one->place[axis] < other->place[axis] ? -1 : 1;
    }
    return 0;
}

/* A k-d tree in an array: the middle end of each range splits it along the range's widest axis. */
typedef struct {
    PartEnd *all;
    PartEnd **ends;
    int *axes;
} Tree;

static void build_tree(const Tree *tree, guint first, guint end)
{
    if (first == end)
        return;
    guint middle = (first + end) / 2;
    double widest = -1;
    for (int axis = 0; axis < 3; axis++) {
        double low = INFINITY, high = -INFINITY;
        for (guint i = first; i < end; i++) {
            low = MIN(low, tree->ends[i]->place[axis]);
            high = MAX(high, tree->ends[i]->place[axis]);
        }
        if (high - low > widest) {
            widest = high - low;
            tree->axes[middle] = axis;
        }
    }
    g_autoptr(GPtrArray) range = g_ptr_array_sized_new(end - first);
    for (guint i = first; i < end; i++)
        g_ptr_array_add(range, tree->ends[i]);
    g_ptr_array_sort_with_data(range, compare_places, &tree->axes[middle]);
    for (guint i = first; i < end; i++)
        tree->ends[i] = range->pdata[i - first];
    build_tree(tree, first, middle);
    build_tree(tree, middle + 1, end);
}

static void find_nearest(const Tree *tree, guint first, guint end, guint index)
{
    if (first == end)
        return;
    guint middle = (first + end) / 2;
    PartEnd *from = &tree->all[index];
    const PartEnd *split = tree->ends[middle];
    if (split != from && split->node != tree->all[index ^ 1].node &&
        apart(from, split) < from->gap) {
        from->gap = apart(from, split);
        from->nearest = split->node;
    }
    double side = from->place[tree->axes[middle]] - split->place[tree->axes[middle]];
    find_nearest(tree, side < 0 ? first : middle + 1, side < 0 ? middle : end, index);
    if (fabs(side) < from->gap)
        find_nearest(tree, side < 0 ? middle + 1 : first, side < 0 ? end : middle, index);
}

static PartEnd describe_end(const RouteLine *part, guint index, RouteUnits units)
{
    PartEnd end = {point_from(part, index % 2, 0), .nearest = NO_END, .gap = INFINITY, index};
    route_place_in_space(end.point, units, end.place);
    for (int axis = 0; axis < 3; axis++)
        end.place[axis] = round(end.place[axis] / SAME_PLACE) * SAME_PLACE;
    const RoutePoint *next = point_from(part, index % 2, part->points->len > 1);
    end.reach =
        CLAMP(REACH_STEPS * route_distance(end.point, next, units), SHORTEST_REACH, LONGEST_REACH);
    return end;
}

static guint node_of(PartEnd *ends, guint index)
{
    while (ends[index].node != index)
        index = ends[index].node = ends[ends[index].node].node;
    return index;
}

/* Leaves in `sorted` one end for each place. */
static void merge_same_places(PartEnd *ends, GPtrArray *sorted)
{
    g_ptr_array_sort_with_data(sorted, compare_places, &(int){0});
    guint n = 0;
    for (guint i = 0; i < sorted->len; i++) {
        PartEnd *end = sorted->pdata[i], *last = n ? sorted->pdata[n - 1] : NULL;
        if (last && apart(end, last) == 0) {
            end->node = last - ends;
            if ((end - ends) / 2 != (last - ends) / 2)
                end->gap = last->gap = 0;
        } else {
            sorted->pdata[n++] = end;
        }
    }
    g_ptr_array_set_size(sorted, n);
}

static gint64 time_at(const GPtrArray *parts, guint end)
{
    return ((const RouteLine *)parts->pdata[end / 2])->times[end % 2];
}

PartEnd *part_ends_new(const GPtrArray *parts, RouteUnits units, double widest_gap)
{
    guint n = 2 * parts->len;
    PartEnd *ends = g_new(PartEnd, n);
    g_autoptr(GPtrArray) places = g_ptr_array_sized_new(n);
    for (guint i = 0; i < n; i++) {
        ends[i] = describe_end(parts->pdata[i / 2], i, units);
        g_ptr_array_add(places, &ends[i]);
    }
    merge_same_places(ends, places);
    g_autofree int *axes = g_new0(int, places->len);
    const Tree tree = {ends, (PartEnd **)places->pdata, axes};
    build_tree(&tree, 0, places->len);
    for (guint i = 0; i < n; i++)
        if (ends[i].gap > 0)
            find_nearest(&tree, 0, places->len, i);

    for (guint i = 0; i < n; i++) {
        const PartEnd *end = &ends[i];
        if (end->nearest == NO_END)
            continue;
        gboolean mutual = ends[end->nearest].nearest == i;
        /* The last part of a road may be so short that its free end is near the part before. */
        gboolean turns_back = !mutual && apart(end, &ends[i ^ 1]) < 2 * end->gap;
        gint64 time = time_at(parts, i), other_time = time_at(parts, end->nearest);
        /* Recordings made at different times often end near each other, at a car park or a door. */
        gboolean other_trip =
            !widest_gap && time && other_time && ABS(time - other_time) > SAME_TRIP;
        if (!turns_back && !other_trip &&
            end->gap <= (mutual ? MAX(end->reach, widest_gap) : end->reach))
            ends[node_of(ends, i)].node = node_of(ends, end->nearest);
    }
    for (guint i = 0; i < n; i++)
        ends[i].node = node_of(ends, i);
    return ends;
}
