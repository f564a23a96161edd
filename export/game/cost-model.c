/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 108344,
    .cycles[COST_ROW] = 316,
    .cycles[COST_SEGMENT] = 803,
    .cycles[COST_MOVED_ROW] = 102,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_NEW_ROW] = 0,
    .cycles[COST_RESIZED_ROW] = 270,
    .cycles[COST_SCENERY] = 4397,
    .cycles[COST_UNREACHED] = 385,
    .cycles[COST_OBJECT] = 1444,
    .cycles[COST_IMAGE] = 320,
    .cycles[COST_SPRITE] = 189,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 852,
    .cycles[COST_CUT] = 2344,
    .rest = 37122,
    .rest_a_rival = 9151,
    .margin = 58763,
};
