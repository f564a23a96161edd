/*
 * A beam search over roads made of short arcs. Among switchbacks the nearest road may swing the
 * other way or loop, which no small adjustment of the trace's own headings would find.
 */
#include "engine/track/route/guide.h"

#include "engine/base/cancel.h"

#include <math.h>

#define ARC 6    /* segments */
#define LOCKS 2  /* an arc's curve is one of this many steps to either hand, or straight */
#define CELL 2.0 /* segments; of the roads that end in a cell at one heading, one is kept */
#define BEAM 400 /* roads kept for each winding */
#define NARROWEST_BEAM 60 /* a long lap has a narrower one, to take no longer */
#define WINDINGS 3        /* a loop to the left of the guide, none, and one to the right */
#define FIRST_HEADINGS 3
#define STEERING_COST 1.0 /* against the square of a place's miss in segments */
#define NET_TURN_COST 1.0 /* for a degree, squared */
#define LOCK (TRACK_MAX_CURVE / LOCKS)

typedef struct {
    double complex place;
    double first_heading, turn, cost;
    guint from;
    int lock;
} Node;

static int compare_costs(gconstpointer a, gconstpointer b)
{
    double first = ((const Node *)a)->cost, second = ((const Node *)b)->cost;
    return (first > second) - (first < second);
}

static Node drive(const Node *from, int lock, int length, double complex target)
{
    Node node = *from;
    double bend = lock * LOCK * length * G_PI / 180;
    double mean = (node.first_heading + node.turn) * G_PI / 180 + bend / 2;
    node.place += length * (1 - bend * bend / 24) * (sin(mean) + I * cos(mean));
    node.turn += lock * LOCK * length;
    node.lock = lock;
    double complex miss = node.place - target;
    node.cost += creal(miss * conj(miss)) + STEERING_COST * abs(lock - from->lock);
    return node;
}

static gpointer cell_of(const Node *node)
{
    guint x = lround(creal(node->place) / CELL), y = lround(cimag(node->place) / CELL);
    guint heading = lround((node->first_heading + node->turn) / (LOCK * ARC));
    return GUINT_TO_POINTER(x % 1024 | y % 1024 << 10 | heading % 1024 << 20);
}

static void keep_best(GArray *nodes, GArray *tried, double guide_turn, guint beam)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    guint n_kept[WINDINGS] = {0};
    g_array_sort(tried, compare_costs);
    for (guint i = 0; i < tried->len; i++) {
        const Node *node = &g_array_index(tried, Node, i);
        long winding = lround((node->turn - guide_turn) / 360) + WINDINGS / 2;
        winding = CLAMP(winding, 0, WINDINGS - 1);
        if (n_kept[winding] < beam && g_hash_table_add(taken, cell_of(node))) {
            n_kept[winding]++;
            g_array_append_vals(nodes, node, 1);
        }
    }
}

static void take_headings(RouteGuide *guide, const Node *nodes, const Node *last)
{
    int n = guide->trace->n;
    guide->first_heading = last->first_heading;
    double correction = (guide->headings[n] - last->turn) / n;
    for (int end = n; end > 0; last = nodes + last->from) {
        int start = (end - 1) / ARC * ARC;
        for (int i = start; i < end; i++)
            guide->headings[i] = last->turn - last->lock * LOCK * (end - i) + correction * i;
        end = start;
    }
}

void guide_search(RouteGuide *guide)
{
    int n = guide->trace->n;
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) tried = g_array_new(FALSE, FALSE, sizeof(Node));
    for (int i = -FIRST_HEADINGS; i <= FIRST_HEADINGS; i++)
        g_array_append_vals(nodes, &(Node){.first_heading = guide->first_heading + i * LOCK * ARC},
                            1);
    for (int start = 0, newest = 0; start < n; start += ARC) {
        int end = MIN(start + ARC, n);
        g_array_set_size(tried, 0);
        for (guint from = newest; from < nodes->len; from++) {
            for (int lock = -LOCKS; lock <= LOCKS; lock++) {
                Node node = drive(&g_array_index(nodes, Node, from), lock, end - start,
                                  guide->trace->places[end]);
                node.from = from;
                node.cost += end < n ? 0 : NET_TURN_COST * pow(node.turn - guide->headings[n], 2);
                g_array_append_val(tried, node);
            }
        }
        newest = nodes->len;
        keep_best(nodes, tried, guide->headings[end],
                  work_is_cancelled() ? 1 : CLAMP(BEAM * FIT_SPAN / n, NARROWEST_BEAM, BEAM));
    }
    take_headings(guide, (const Node *)nodes->data, (const Node *)tried->data);
}
