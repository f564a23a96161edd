/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 109299,
    .cycles[COST_ROW] = 204,
    .cycles[COST_SEGMENT] = 836,
    .cycles[COST_MOVED_ROW] = 26,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 132,
    .cycles[COST_RESIZED_ROW] = 292,
    .cycles[COST_SCENERY] = 4059,
    .cycles[COST_UNREACHED] = 472,
    .cycles[COST_OBJECT] = 1421,
    .cycles[COST_IMAGE] = 274,
    .cycles[COST_SPRITE] = 187,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 860,
    .cycles[COST_CUT] = 2247,
    .rest = 32938,
    .rest_a_rival = 7003,
    .margin = 56172,
};
