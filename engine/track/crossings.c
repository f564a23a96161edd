/* A run of road lies within half its length of its middle, so most pairs of runs need no look. */
#include "engine/track/crossings.h"

#include "engine/track/close-loop.h"

#include <math.h>

/* In segments. To meet itself the road must turn through more than half a circle. */
#define SHORTEST_LOOP ((guint)(180 / TRACK_MAX_CURVE))
#define SAME_PLACE 8 /* roads that run along each other may cross again and again */

typedef struct {
    guint first, end;
} Run;

typedef struct {
    const Lap *lap;
    gboolean is_closed;
    Crossing *found;
    guint n;
} CrossingSearch;

/* Whether the ends of one segment lie on either side of the line through another. */
static gboolean straddles(const LapSegment *segment, const LapSegment *line)
{
    double x, y, line_x, line_y;
    lap_segment_point(segment, 1, 0, &x, &y);
    lap_segment_point(line, 1, 0, &line_x, &line_y);
    double east = line_x - line->x, north = line_y - line->y;
    return (east * (segment->y - line->y) > north * (segment->x - line->x)) !=
           (east * (y - line->y) > north * (x - line->x));
}

static void try_segments(CrossingSearch *search, guint first, guint second)
{
    const LapSegment *segments = search->lap->segments;
    if ((search->is_closed && search->lap->n_segments - second + first < SHORTEST_LOOP) ||
        !straddles(&segments[first], &segments[second]) ||
        !straddles(&segments[second], &segments[first]))
        return;
    for (const Crossing *other = search->found; other < search->found + search->n; other++)
        if (abs((int)(other->first - first)) < SAME_PLACE &&
            abs((int)(other->second - second)) < SAME_PLACE)
            return;
    search->found[search->n++] = (Crossing){first, second};
}

/* `a` is `b`, or comes before it. */
static void search_runs(CrossingSearch *search, Run a, Run b)
{
    guint a_length = a.end - a.first, b_length = b.end - b.first;
    guint a_middle = a.first + a_length / 2, b_middle = b.first + b_length / 2;
    const LapSegment *p = &search->lap->segments[a_middle], *q = &search->lap->segments[b_middle];
    double reach = ((a.end - a_middle) + (b.end - b_middle)) * LAP_SEGMENT_LENGTH;
    if (search->n == LAP_MAX_CROSSINGS || b.end - a.first < SHORTEST_LOOP ||
        (p->x - q->x) * (p->x - q->x) + (p->y - q->y) * (p->y - q->y) > reach * reach)
        return;
    Run a_head = {a.first, a_middle}, a_tail = {a_middle, a.end};
    if (a.first == b.first) {
        search_runs(search, a_head, a_head);
        search_runs(search, a_head, a_tail);
        search_runs(search, a_tail, a_tail);
    } else if (a_length > b_length) {
        search_runs(search, a_head, b);
        search_runs(search, a_tail, b);
    } else if (b_length > 1) {
        search_runs(search, a, (Run){b.first, b_middle});
        search_runs(search, a, (Run){b_middle, b.end});
    } else {
        try_segments(search, a.first, b.first);
    }
}

guint lap_find_crossings(const Lap *lap, Crossing crossings[LAP_MAX_CROSSINGS])
{
    CrossingSearch search = {lap, lap_is_closed(lap), crossings, 0};
    Run all = {0, lap->n_segments};
    search_runs(&search, all, all);
    return search.n;
}
