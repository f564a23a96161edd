/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 111499,
    .cycles[COST_ROW] = 183,
    .cycles[COST_SEGMENT] = 810,
    .cycles[COST_MOVED_ROW] = 29,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 168,
    .cycles[COST_RESIZED_ROW] = 285,
    .cycles[COST_SCENERY] = 2817,
    .cycles[COST_UNREACHED] = 489,
    .cycles[COST_OBJECT] = 1423,
    .cycles[COST_IMAGE] = 276,
    .cycles[COST_SPRITE] = 186,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 858,
    .cycles[COST_CUT] = 2247,
    .rest = 31792,
    .rest_a_rival = 6533,
    .margin = 53542,
};
