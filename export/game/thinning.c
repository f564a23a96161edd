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
/* No reach is cut below this, where it would be seen to pop up, until the common one is. */
#define DECENT_REACH 16
#define DECENT_UNTIL 9.0

static const guint block_lengths[LANDMARK] = {1, 2, 4, 8, 16};
static const double by_rank[LANDMARK] = {0.8, 0.9, 1, 1.2, 1.7};
static const double by_importance[N_IMPORTANCES] = {0.6, 1, 1.6};
/* The common reach below which each coarseness begins. */
static const double coarse_below[BAKED_COARSENESSES] = {INFINITY, 0, 0, 0};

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
    double least = DECENT_REACH * pow(MIN(common / DECENT_UNTIL, 1), 3);
    double reach = common * by_rank[rank] * by_importance[standing % N_IMPORTANCES];
    return (guint)CLAMP(reach, MAX(least, 1), VIEW_SEGMENTS);
}

static guint coarseness_at(guint level, guint standing)
{
    double common = LONGEST * pow(SHORTENING, level) * by_importance[standing % N_IMPORTANCES];
    guint coarseness = 0;
    while (standing != ESSENTIAL && coarseness + 1 < BAKED_COARSENESSES &&
           common < coarse_below[coarseness + 1])
        coarseness++;
    return coarseness;
}

void thinning_init(Thinning *thinning)
{
    *thinning = (Thinning){0};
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
}

/* What is tall is what shows from afar. */
static guint prominence(const BakedKind *kind)
{
    return kind->height * (1 + kind->importance);
}

guint8 *thinning_standings(const SceneryItem *items, const Lap *lap, const BakedArt *art)
{
    guint8 *ranks = g_new0(guint8, lap->n_objects + 1);
    for (guint round = 0; round < LANDMARK; round++) {
        /* Left, across and right. The right's longer blocks are staggered against the left's. */
        struct {
            guint block, item, prominence;
        } leaders[3] = {{0}};
        for (guint i = 0; i < lap->n_objects; i++) {
            if (ranks[i] != round || items[i].is_essential)
                continue;
            guint side = 1 + (items[i].x > 0) - (items[i].x < 0);
            guint stagger = side == 2 ? block_lengths[LANDMARK - 1] / 2 : 0;
            guint block = 1 + (items[i].object->segment + stagger) / block_lengths[round];
            guint own = prominence(&art->kinds[items[i].kind]);
            if (leaders[side].block == block) {
                if (own <= leaders[side].prominence)
                    continue;
                ranks[leaders[side].item]--;
            }
            ranks[i]++;
            leaders[side].block = block;
            leaders[side].item = i;
            leaders[side].prominence = own;
        }
    }
    for (guint i = 0; i < lap->n_objects; i++)
        ranks[i] = items[i].is_essential
                       ? ESSENTIAL
                       : ranks[i] * N_IMPORTANCES + art->kinds[items[i].kind].importance;
    return ranks;
}
