/*
 * A network's road is its circuit, driven as straight on as can be at each junction, unless that is
 * small beside the way between its farthest ends.
 */
#include "engine/track/route/part-network.h"

#include "engine/track/route/ground.h"

#include <math.h>

#define HEADING_REACH 10.0 /* metres */
#define RETRACE_REACH 200.0
#define RETRACE_SHARE 0.08 /* of the reach, between two parts that are the same road */
#define MOST_TURNINGS 16   /* looked at, at one junction */
#define OTHER_NAME (G_PI / 4)
#define PIT_LANE G_PI
#define CIRCUIT_SHARE 0.6 /* of the way across, at least */
#define DESTINATION_SHARE 0.25

typedef struct {
    guint first;    /* of its ends, which are listed through `next` */
    guint n_looped; /* ends of parts that are not dead ends */
    guint search;   /* the last that reached it */
    guint arrival;  /* the end by which the search came */
    guint visit;    /* how many parts the walk had when it first came, and one more */
    double distance;
} NetworkNode;

typedef struct {
    double length;
    gboolean dead_end, walked;
} NetworkPart;

typedef struct {
    const GPtrArray *lines;
    const PartEnd *ends;
    RouteUnits units;
    NetworkNode *nodes; /* by the end that stands for each */
    NetworkPart *parts;
    guint *next;
    guint n_searches;
} Network;

static NetworkNode *node_at(const Network *network, guint end)
{
    return &network->nodes[network->ends[end].node];
}

static const RouteLine *line_at(const Network *network, guint end)
{
    return network->lines->pdata[end / 2];
}

static double complex heading_into(const Network *network, guint end, double reach)
{
    RoutePoint along = part_point_along(line_at(network, end), end % 2, reach, network->units);
    return route_step(network->ends[end].point, &along, network->units);
}

/* Files often hold one road twice, and to go back along the copy is no way on. */
static gboolean retraces(const Network *network, guint a, guint b)
{
    double reach = MIN(network->parts[a / 2].length, network->parts[b / 2].length);
    reach = MIN(reach / 2, RETRACE_REACH);
    return cabs(heading_into(network, a, reach) - heading_into(network, b, reach)) <
           RETRACE_SHARE * reach;
}

static gboolean is_pit_lane(const RouteLine *line)
{
    return line->name && g_regex_match_simple("\\b(pits?|pitlane|box|boxes|boxengasse|stands)\\b",
                                              line->name, G_REGEX_CASELESS, 0);
}

static void mark_dead_ends(Network *network)
{
    for (guint i = 0; i < 2 * network->lines->len; i++) {
        for (NetworkNode *node = node_at(network, i); node->n_looped == 1;) {
            guint end = node->first;
            while (network->parts[end / 2].dead_end)
                end = network->next[end];
            network->parts[end / 2].dead_end = TRUE;
            node->n_looped--;
            node = node_at(network, end ^ 1);
            node->n_looped--;
        }
    }
}

/* The best part to take, having left one by `exit`. */
static guint choose_turning(const Network *network, guint exit)
{
    const NetworkNode *node = node_at(network, exit);
    double complex back = heading_into(network, exit, HEADING_REACH);
    double least = INFINITY;
    guint best = NO_END, n = 0;
    for (guint end = node->first; end != NO_END && n++ < MOST_TURNINGS; end = network->next[end]) {
        if (end == exit || network->parts[end / 2].dead_end || retraces(network, exit, end))
            continue;
        double cost = fabs(carg(-heading_into(network, end, HEADING_REACH) * conj(back)));
        cost += OTHER_NAME * !!g_strcmp0(line_at(network, end)->name, line_at(network, exit)->name);
        cost += PIT_LANE * (node->n_looped > 2 && is_pit_lane(line_at(network, end)));
        if (cost < least) {
            least = cost;
            best = end;
        }
    }
    return best;
}

static void keep_range(GArray *entries, guint first, guint end)
{
    g_array_set_size(entries, end);
    if (first)
        g_array_remove_range(entries, 0, first);
}

/* Walks until it would repeat itself, and keeps the longest loop of the walk. Gives its length. */
static double walk_circuit(Network *network, guint entry, GArray *entries)
{
    double along = 0, longest = 0;
    guint first = 0, end = 0;
    while (entry != NO_END && !network->parts[entry / 2].walked) {
        NetworkNode *from = node_at(network, entry), *to = node_at(network, entry ^ 1);
        if (!from->visit) {
            from->visit = entries->len + 1;
            from->distance = along;
        }
        network->parts[entry / 2].walked = TRUE;
        g_array_append_val(entries, entry);
        along += network->parts[entry / 2].length;
        if (to->visit && along - to->distance > longest) {
            longest = along - to->distance;
            first = to->visit - 1;
            end = entries->len;
        }
        entry = choose_turning(network, entry ^ 1);
    }
    keep_range(entries, first, end);
    return longest;
}

typedef struct {
    double distance;
    guint end;
} Arrival;

static int compare_arrivals(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    const Arrival *one = a, *other = b;
    if (one->distance != other->distance)
        return one->distance < other->distance ? -1 : 1;
    return one->end < other->end ? -1 : one->end > other->end;
}

/* Dijkstra's search. Gives an end at the farthest node, and lists the network's parts if asked. */
static guint find_farthest(Network *network, guint start, GArray *members)
{
    g_autoptr(GSequence) queue = g_sequence_new(g_free);
    guint search = ++network->n_searches, farthest = start;
    g_sequence_append(queue, g_memdup2(&(Arrival){0, start}, sizeof(Arrival)));
    while (!g_sequence_is_empty(queue)) {
        Arrival arrival = *(Arrival *)g_sequence_get(g_sequence_get_begin_iter(queue));
        g_sequence_remove(g_sequence_get_begin_iter(queue));
        NetworkNode *node = node_at(network, arrival.end);
        if (node->search == search)
            continue;
        node->search = search;
        node->arrival = farthest = arrival.end;
        for (guint end = node->first; end != NO_END; end = network->next[end]) {
            if (members && end % 2 == 0)
                g_array_append_val(members, end);
            Arrival next = {arrival.distance + network->parts[end / 2].length, end ^ 1};
            if (node_at(network, next.end)->search != search)
                g_sequence_insert_sorted(queue, g_memdup2(&next, sizeof next), compare_arrivals,
                                         NULL);
        }
    }
    return farthest;
}

/* The way from `start` to the node farthest from it, less any doubling back. Gives its length. */
static double find_way_across(Network *network, guint start, GArray *entries)
{
    const NetworkNode *node = node_at(network, find_farthest(network, start, NULL));
    double along = 0, longest = 0;
    guint run = 0, first = 0, end = 0;
    for (guint exit = NO_END; node != node_at(network, start); node = node_at(network, exit)) {
        if (exit != NO_END && retraces(network, exit, node->arrival)) {
            run = entries->len;
            along = 0;
        }
        g_array_append_val(entries, node->arrival);
        along += network->parts[node->arrival / 2].length;
        if (along > longest) {
            longest = along;
            first = run;
            end = entries->len;
        }
        exit = node->arrival ^ 1;
    }
    keep_range(entries, first, end);
    return longest;
}

/* How far the way across goes from one of its ends before it meets the circuit. */
static double tail_of(const Network *network, const GArray *across, gboolean backwards)
{
    double length = 0;
    for (guint i = 0; i < across->len; i++) {
        guint entry = g_array_index(across, guint, backwards ? across->len - 1 - i : i);
        if (node_at(network, entry ^ (guint)backwards)->visit)
            break;
        length += network->parts[entry / 2].length;
    }
    return length;
}

static Chain find_chain(Network *network, guint start)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) across = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) circuit = g_array_new(FALSE, FALSE, sizeof(guint));
    double width = find_way_across(network, find_farthest(network, start, members), across);
    guint longest = NO_END;
    for (guint i = 0; i < members->len; i++) {
        guint end = g_array_index(members, guint, i);
        const NetworkPart *part = &network->parts[end / 2];
        if (!part->dead_end &&
            (longest == NO_END || part->length > network->parts[longest / 2].length))
            longest = end;
    }
    double lap = walk_circuit(network, longest, circuit);
    /* A road that only leads to a loop is an access road. One that goes on past it has a bypass. */
    double beyond = MIN(tail_of(network, across, FALSE), tail_of(network, across, TRUE));
    gboolean closed = lap > (beyond < lap / 4 ? DESTINATION_SHARE : CIRCUIT_SHARE) * width;
    GArray *entries = g_array_ref(closed ? circuit : across);
    return (Chain){entries, closed, members->len - entries->len};
}

static void clear_chain(gpointer chain)
{
    g_array_unref(((Chain *)chain)->entries);
}

GArray *find_chains(const GPtrArray *parts, const PartEnd *ends, RouteUnits units)
{
    guint n_ends = 2 * parts->len;
    g_autofree NetworkNode *nodes = g_new0(NetworkNode, n_ends);
    g_autofree NetworkPart *states = g_new0(NetworkPart, parts->len);
    g_autofree guint *next = g_new(guint, n_ends);
    Network network = {parts, ends, units, nodes, states, next, 0};
    for (guint i = 0; i < n_ends; i++)
        nodes[i].first = NO_END;
    for (guint end = n_ends; end-- > 0;) {
        if (end % 2)
            states[end / 2].length = route_line_length(parts->pdata[end / 2], units);
        /* A part that meets itself is a circuit already. */
        if (ends[end].node == ends[end ^ 1].node)
            continue;
        next[end] = node_at(&network, end)->first;
        node_at(&network, end)->first = end;
        node_at(&network, end)->n_looped++;
    }
    mark_dead_ends(&network);

    GArray *chains = g_array_new(FALSE, FALSE, sizeof(Chain));
    g_array_set_clear_func(chains, clear_chain);
    for (guint end = 0; end < n_ends; end += 2) {
        if (node_at(&network, end)->search)
            continue;
        Chain chain = find_chain(&network, end);
        if (chain.entries->len > 1)
            g_array_append_val(chains, chain);
        else
            clear_chain(&chain);
    }
    return chains;
}
