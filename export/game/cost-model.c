/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 112442,
    .cycles[COST_ROW] = 260,
    .cycles[COST_SEGMENT] = 771,
    .cycles[COST_MOVED_ROW] = 114,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 0,
    .cycles[COST_RESIZED_ROW] = 300,
    .cycles[COST_SCENERY] = 4071,
    .cycles[COST_UNREACHED] = 442,
    .cycles[COST_OBJECT] = 1441,
    .cycles[COST_IMAGE] = 301,
    .cycles[COST_SPRITE] = 161,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 912,
    .cycles[COST_CUT] = 2277,
    .rest = 32938,
    .rest_a_rival = 7005,
    .margin = 58441,
};
