/*
 * On each side of the road, objects compete in blocks of 1, 2, 4, 8 and 16 segments, and an
 * object's rank is the number of those that it wins. Each rank is spread evenly, however many
 * objects there are, so longer reaches for higher ranks thin a row with distance instead of ending
 * it. The last winners are landmarks, which keep the whole view for as long as anything else can
 * give way.
 */
#include "export/game/thinning.h"

#include <math.h>

#define N_IMPORTANCES 3
#define LANDMARK 5
#define ESSENTIAL (THINNING_STANDINGS - 1)
G_STATIC_ASSERT(ESSENTIAL == (LANDMARK + 1) * N_IMPORTANCES);

/* Levels shorten a common reach from the first of these, until the landmarks' turn comes. */
#define LONGEST 100.0
#define SHORTENING 0.925
#define LANDMARK_LEVELS 10
/*
 * Nearer than a decent reach an object is seen to pop up, so no reach is cut further until the
 * common one is far shorter. All then shorten together; and from a bare reach, rank by rank.
 */
#define DECENT_REACH 16
#define DECENT_UNTIL 10.0
#define BARE_FROM 6.0

static const double by_rank[LANDMARK] = {0.8, 0.9, 1, 1.2, 1.7};
static const double holding_out[LANDMARK] = {0.7, 0.85, 1, 1.6, 2.5};
static const double by_importance[N_IMPORTANCES] = {0.6, 1, 1.6};
/* The common reach below which each coarseness begins. */
static const double coarse_below[BAKED_COARSENESSES] = {INFINITY, 16, 14, 12};

static guint reach_at(guint level, guint standing)
{
    guint rank = standing / N_IMPORTANCES, levels_left = THINNING_LEVELS - 1 - level;
    if (standing == ESSENTIAL || level == 0)
        return VIEW_SEGMENTS;
    if (rank == LANDMARK)
        return VIEW_SEGMENTS * MIN(levels_left, LANDMARK_LEVELS) / LANDMARK_LEVELS;
    if (levels_left <= LANDMARK_LEVELS)
        return 0;
    double common = LONGEST * pow(SHORTENING, level);
    common *= by_importance[standing % N_IMPORTANCES];
    double least = DECENT_REACH * CLAMP(common, BARE_FROM, DECENT_UNTIL) / DECENT_UNTIL;
    if (common < BARE_FROM)
        least *= pow(MIN(common * holding_out[rank] / BARE_FROM, 1), 2);
    double reach = common * by_rank[rank];
    return (guint)CLAMP(reach, MAX(least, 1), VIEW_SEGMENTS);
}

static guint coarseness_at(guint level, guint standing)
{
    double common =
        LONGEST * pow(SHORTENING, level) * MAX(by_importance[standing % N_IMPORTANCES], 1);
    guint coarseness = 0;
    while (standing != ESSENTIAL && coarseness + 1 < BAKED_COARSENESSES &&
           common < coarse_below[coarseness + 1])
        coarseness++;
    return coarseness;
}

static gpointer work_out(G_GNUC_UNUSED gpointer data)
{
    Thinning *thinning = g_new0(Thinning, 1);
    for (guint standing = 0; standing < THINNING_STANDINGS; standing++) {
        guint8 *left_out_at = thinning->left_out_at[standing];
        memset(left_out_at, THINNING_LEVELS, VIEW_SEGMENTS + 1);
        for (guint level = THINNING_LEVELS; level-- > 0;) {
            thinning->coarseness[standing][level] = coarseness_at(level, standing);
            for (guint k = reach_at(level, standing) + 1; k <= VIEW_SEGMENTS; k++)
                left_out_at[k] = level;
        }
        const guint8 *coarseness = thinning->coarseness[standing];
        for (guint level = 1; level < THINNING_LEVELS; level++)
            thinning->is_coarser[level] |= coarseness[level] > coarseness[level - 1];
    }
    return thinning;
}

const Thinning *thinning_order(void)
{
    static GOnce known = G_ONCE_INIT;
    return g_once(&known, work_out, NULL);
}

/* What is tall is what shows from afar. */
static guint prominence(const BakedArt *art, const SceneryItem *item)
{
    const BakedKind *kind = &art->kinds[item->kind];
    return kind->height * (1 + kind->importance);
}

/* Left, across and right. */
#define N_SIDES 3
#define LONGEST_BLOCK (1 << (LANDMARK - 1))

/* Blocks are stretched to fill the length. The right's are staggered against the left's. */
static guint block_of(guint along, guint length, guint side, guint round)
{
    guint n_longest = MAX(length / LONGEST_BLOCK, 1);
    if (round == 0)
        return along;
    if (side == N_SIDES - 1)
        along = (along + length / n_longest / 2) % length;
    return along * (n_longest * LONGEST_BLOCK >> round) / length;
}

void thinning_rank(const SceneryItem *items, guint count, guint first_segment, guint length,
                   const BakedArt *art, guint8 *standings)
{
    g_autofree const SceneryItem **leaders = g_new(const SceneryItem *, N_SIDES *length);
    guint8 *ranks = memset(standings, 0, count);
    for (guint round = 0; round < LANDMARK; round++) {
        memset(leaders, 0, sizeof(gpointer) * N_SIDES * length);
        for (guint i = 0; i < count; i++) {
            const SceneryItem *item = &items[i];
            if (ranks[i] != round || item->is_essential)
                continue;
            guint side = 1 + (item->x > 0) - (item->x < 0);
            guint block = block_of(item->object->segment - first_segment, length, side, round);
            const SceneryItem **leader = &leaders[block * N_SIDES + side];
            if (*leader && prominence(art, item) <= prominence(art, *leader))
                continue;
            if (*leader)
                ranks[*leader - items]--;
            ranks[i]++;
            *leader = item;
        }
    }
    for (guint i = 0; i < count; i++)
        standings[i] = items[i].is_essential
                           ? ESSENTIAL
                           : ranks[i] * N_IMPORTANCES + art->kinds[items[i].kind].importance;
}
