/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 109799,
    .cycles[COST_ROW] = 194,
    .cycles[COST_SEGMENT] = 834,
    .cycles[COST_MOVED_ROW] = 30,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 176,
    .cycles[COST_RESIZED_ROW] = 288,
    .cycles[COST_SCENERY] = 2820,
    .cycles[COST_UNREACHED] = 488,
    .cycles[COST_OBJECT] = 1423,
    .cycles[COST_IMAGE] = 277,
    .cycles[COST_SPRITE] = 186,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 859,
    .cycles[COST_CUT] = 2246,
    .rest = 31792,
    .rest_a_rival = 6533,
    .margin = 58520,
};
