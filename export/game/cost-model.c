/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 112777,
    .cycles[COST_ROW] = 175,
    .cycles[COST_SEGMENT] = 788,
    .cycles[COST_MOVED_ROW] = 37,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 193,
    .cycles[COST_RESIZED_ROW] = 281,
    .cycles[COST_SCENERY] = 4023,
    .cycles[COST_UNREACHED] = 456,
    .cycles[COST_OBJECT] = 1427,
    .cycles[COST_IMAGE] = 273,
    .cycles[COST_SPRITE] = 192,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 891,
    .cycles[COST_CUT] = 2245,
    .rest = 32919,
    .rest_a_rival = 7006,
    .margin = 62171,
};
