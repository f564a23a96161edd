#include "engine/track/route/join.h"

#include "engine/track/route/ground.h"
#include "engine/track/route/part-network.h"
#include "engine/track/route/reader.h"

#include <math.h>

#define LONGEST_PAUSE 2200.0 /* metres; a segment further on is a line of its own */
#define MUCH_NEARER 4
#define WIDE_GAP                                                                                   \
    0.2 /* of the length: more likely the two ends of a stage than a pause in a lap                \
         */
#define HEADING_REACH 10.0
#define MOSTLY 0.6
#define CLOSED_GAP 25.0 /* metres */
#define CLOSED_SHARE 0.02
#define MOST_OVERLAP 100.0

static const RoutePoint *point_at(const RouteLine *line, guint index)
{
    return &g_array_index(line->points, RoutePoint, index);
}

static guint *entry_at(const Chain *chain, guint index)
{
    return &g_array_index(chain->entries, guint, index % chain->entries->len);
}

static void add_changes(RouteChanges *sum, const RouteChanges *part)
{
    sum->n_unfixed += part->n_unfixed;
    sum->n_jumps += part->n_jumps;
    sum->n_reversed += part->n_reversed;
    sum->n_branches += part->n_branches;
    sum->reordered |= part->reordered;
    sum->widest_gap = MAX(sum->widest_gap, part->widest_gap);
}

/* Where parts overlap a little, a step back to the second one's start would be two sharp turns. */
static guint count_overlap(const RouteLine *line, const RouteLine *part, gboolean reversed,
                           RouteUnits units)
{
    const RoutePoint *end = point_at(line, line->points->len - 1);
    RoutePoint behind = part_point_along(line, TRUE, HEADING_REACH, units);
    double complex heading = route_step(&behind, end, units);
    for (guint i = 0, n = part->points->len; i < n; i++) {
        double complex step = route_step(end, point_at(part, reversed ? n - 1 - i : i), units);
        if (cabs(step) > MOST_OVERLAP || (!i && cabs(step) == 0))
            break;
        if (creal(step * conj(heading)) > 0)
            return i;
    }
    return 0;
}

static void append_part(RouteLine *line, const RouteLine *part, gboolean reversed, RouteUnits units)
{
    guint n = part->points->len, first = 0;
    RouteChanges *changes = &line->changes;
    line->times[1] = part->times[!reversed];
    if (!line->points->len) {
        line->times[0] = part->times[reversed];
    } else {
        first = count_overlap(line, part, reversed, units);
        double gap = route_distance(point_at(line, line->points->len - 1),
                                    point_at(part, reversed ? n - 1 - first : first), units);
        changes->widest_gap = MAX(changes->widest_gap, gap);
    }
    for (guint i = first; i < n; i++)
        g_array_append_vals(line->points, point_at(part, reversed ? n - 1 - i : i), 1);
    add_changes(changes, &part->changes);
    changes->n_parts += MAX(part->changes.n_parts, 1);
    changes->n_reversed += reversed;
}

/* The way that most of it goes, or else the way of its first part in the file. */
static void choose_direction(const Chain *chain, const GPtrArray *parts, RouteUnits units)
{
    double lengths[2] = {0};
    guint n = chain->entries->len, earliest = NO_END;
    for (guint i = 0; i < n; i++) {
        guint entry = *entry_at(chain, i);
        lengths[entry % 2] += route_line_length(parts->pdata[entry / 2], units);
        earliest = MIN(earliest, entry);
    }
    gboolean against_first = lengths[!(earliest % 2)] > MOSTLY * (lengths[0] + lengths[1]);
    for (guint i = 0; against_first != (gboolean)(earliest % 2) && 2 * i < n; i++) {
        guint entry = *entry_at(chain, i);
        *entry_at(chain, i) = *entry_at(chain, n - 1 - i) ^ 1;
        *entry_at(chain, n - 1 - i) = entry ^ 1;
    }
}

/* A loop starts after a real gap, which may be where it does not close; or with its first part. */
static guint choose_start(const Chain *chain, const PartEnd *ends, RouteUnits units)
{
    guint n = chain->entries->len, earliest = 0, after_gap = 0;
    double widest = 0, sum = 0;
    for (guint i = 0; chain->closed && i < n; i++) {
        const PartEnd *start = &ends[*entry_at(chain, i)];
        double gap =
            route_distance(ends[*entry_at(chain, i + n - 1) ^ 1].point, start->point, units);
        sum += gap;
        if (gap > MAX(widest, start->reach)) {
            widest = gap;
            after_gap = i;
        }
        if (*entry_at(chain, i) < *entry_at(chain, earliest))
            earliest = i;
    }
    return widest > sum / n ? after_gap : earliest;
}

static RouteLine *line_of_chain(const Chain *chain, const GPtrArray *parts, const PartEnd *ends,
                                RouteUnits units)
{
    choose_direction(chain, parts, units);
    guint start = choose_start(chain, ends, units);
    const RouteLine *first = parts->pdata[*entry_at(chain, start) / 2];
    RouteLine *line = route_line_new(first->source);
    line->name = g_strdup(first->name);
    for (guint i = start; i < start + chain->entries->len; i++) {
        guint entry = *entry_at(chain, i);
        const RouteLine *part = parts->pdata[entry / 2];
        append_part(line, part, entry % 2, units);
        line->changes.reordered |= i > start && entry < *entry_at(chain, i - 1);
        if (g_strcmp0(line->name, part->name) != 0)
            g_clear_pointer(&line->name, g_free);
    }
    line->changes.n_branches += chain->n_branches;
    return line;
}

static double gap_before(const PartEnd *ends, guint part, RouteUnits units)
{
    return route_distance(ends[2 * part - 1].point, ends[2 * part].point, units);
}

/*
 * A recording's segments are in order although there are gaps between them, and on laps their ends
 * lie near one another by chance. It takes ends that match far better, at many gaps, to say
 * otherwise.
 */
static gboolean are_in_order(const GPtrArray *parts, const PartEnd *ends, RouteUnits units)
{
    guint n_gaps = 0, n_wrong = 0;
    double length = 0;
    for (guint i = 0; i < parts->len; i++)
        length += route_line_length(parts->pdata[i], units);
    gboolean wraps =
        route_distance(ends[0].point, ends[2 * parts->len - 1].point, units) < ends[0].reach;
    for (guint i = 1; i < parts->len; i++) {
        const PartEnd *finish = &ends[2 * i - 1], *start = &ends[2 * i];
        const RouteLine *part = parts->pdata[i];
        double gap = gap_before(ends, i, units), better = MIN(finish->gap, start->gap);
        gboolean recorded = part->source == ROUTE_RECORDED;
        gint64 stopped = ((const RouteLine *)parts->pdata[i - 1])->times[1];
        gboolean later = stopped && part->times[0] > stopped;
        if (gap < 1 || (gap <= start->reach && better > gap / MUCH_NEARER))
            continue;
        if (!recorded || (!later && (better == 0 || (wraps && gap > WIDE_GAP * length))))
            return FALSE;
        n_gaps++;
        RoutePoint behind = part_point_along(parts->pdata[i - 1], TRUE, HEADING_REACH, units);
        RoutePoint ahead = part_point_along(part, FALSE, HEADING_REACH, units);
        double complex across = conj(route_step(finish->point, start->point, units));
        gboolean flows =
            fabs(carg(route_step(&behind, finish->point, units) * across)) < G_PI / 4 &&
            fabs(carg(route_step(start->point, &ahead, units) * across)) < G_PI / 4;
        n_wrong += better == 0 || (!later && !flows && better < gap / 2);
    }
    return !n_wrong || 3 * n_wrong < n_gaps;
}

static void join_in_order(const GPtrArray *parts, const PartEnd *ends, RouteUnits units,
                          GPtrArray *lines)
{
    RouteLine *line = NULL;
    for (guint i = 0; i < parts->len; i++) {
        const RouteLine *part = parts->pdata[i];
        if (!line || gap_before(ends, i, units) > LONGEST_PAUSE)
            g_ptr_array_add(lines, line = route_line_new(part->source));
        append_part(line, part, FALSE, units);
    }
}

/* Each chain stands where its first part stood. */
static void join_by_ends(const GPtrArray *parts, const PartEnd *ends, RouteUnits units,
                         GPtrArray *lines)
{
    g_autoptr(GArray) chains = find_chains(parts, ends, units);
    if (!chains->len && ((RouteLine *)parts->pdata[0])->source == ROUTE_RECORDED) {
        join_in_order(parts, ends, units, lines);
        return;
    }
    g_autofree Chain **chain_of = g_new0(Chain *, parts->len);
    for (guint i = 0; i < chains->len; i++) {
        Chain *chain = &g_array_index(chains, Chain, i);
        for (guint j = 0; j < chain->entries->len; j++)
            chain_of[*entry_at(chain, j) / 2] = chain;
    }
    for (guint i = 0; i < parts->len; i++) {
        const RouteLine *part = parts->pdata[i];
        if (!chain_of[i]) {
            g_ptr_array_add(lines, route_line_new(part->source));
            append_part(lines->pdata[lines->len - 1], part, FALSE, units);
        } else if (chain_of[i]->entries->len) {
            g_ptr_array_add(lines, line_of_chain(chain_of[i], parts, ends, units));
            g_array_set_size(chain_of[i]->entries, 0);
        }
    }
}

/* Adds to `lines` what the parts of one track or MultiLineString make. */
static void join_group(RouteLine *const *group, guint n, RouteUnits units, GPtrArray *lines)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    RouteChanges emptied = {0};
    for (guint i = 0; i < n; i++) {
        if (group[i]->points->len)
            g_ptr_array_add(parts, group[i]);
        else
            add_changes(&emptied, &group[i]->changes);
    }
    guint first = lines->len;
    gboolean recorded = group[0]->source == ROUTE_RECORDED;
    g_autofree PartEnd *ends = part_ends_new(parts, units, recorded ? LONGEST_PAUSE : 0);
    if (!parts->len)
        g_ptr_array_add(lines, route_line_new(group[0]->source));
    else
        (are_in_order(parts, ends, units) ? join_in_order : join_by_ends)(parts, ends, units,
                                                                          lines);
    add_changes(&((RouteLine *)lines->pdata[first])->changes, &emptied);
    for (guint i = first; i < lines->len; i++) {
        RouteLine *line = lines->pdata[i];
        if (!line->name)
            line->name = g_strdup(group[0]->name);
    }
}

static gboolean is_open(const RouteLine *line, RouteUnits units)
{
    if (line->points->len < 2)
        return FALSE;
    double gap = route_distance(point_at(line, 0), point_at(line, line->points->len - 1), units);
    return gap > MIN(CLOSED_GAP, CLOSED_SHARE * route_line_length(line, units));
}

/* One kind of line at a time: a GPX file often has the same trip as a route and as a track. */
static void join_across(Route *route, RouteSource source, RouteUnits units)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < route->lines->len; i++)
        if (route_line(route, i)->source == source && is_open(route_line(route, i), units))
            g_ptr_array_add(parts, route_line(route, i));
    g_autofree PartEnd *ends = part_ends_new(parts, units, 0);
    g_autoptr(GArray) chains = find_chains(parts, ends, units);
    for (guint i = 0; i < chains->len; i++) {
        RouteLine *line = line_of_chain(&g_array_index(chains, Chain, i), parts, ends, units);
        line->source = ROUTE_JOINED;
        g_ptr_array_add(route->lines, line);
    }
}

void join_parts(Route *route, RouteUnits units)
{
    if (route->lines->len < 2)
        return;
    gsize n;
    g_autofree RouteLine **read = (RouteLine **)g_ptr_array_steal(route->lines, &n);
    for (gsize first = 0, end; first < n; first = end) {
        for (end = first + 1; end < n && read[end]->continues;)
            end++;
        if (end == first + 1) {
            g_ptr_array_add(route->lines, read[first]);
            continue;
        }
        join_group(read + first, end - first, units, route->lines);
        for (gsize i = first; i < end; i++)
            route_line_free(read[i]);
    }
    for (RouteSource source = 0; source < ROUTE_JOINED; source++)
        join_across(route, source, units);
}
