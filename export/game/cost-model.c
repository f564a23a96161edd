/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 119891,
    .cycles[COST_ROW] = 0,
    .cycles[COST_SEGMENT] = 989,
    .cycles[COST_MOVED_ROW] = 0,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 213,
    .cycles[COST_RESIZED_ROW] = 327,
    .cycles[COST_LOOKED_ROW] = 480,
    .cycles[COST_OTHER_ROW] = 3,
    .cycles[COST_OTHER_MOVED_ROW] = 271,
    .cycles[COST_REPAINTED_ROW] = 2208,
    .cycles[COST_SCENERY] = 5455,
    .cycles[COST_UNREACHED] = 688,
    .cycles[COST_OBJECT] = 1208,
    .cycles[COST_IMAGE] = 349,
    .cycles[COST_SPRITE] = 168,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 855,
    .cycles[COST_CUT] = 2293,
    .rest = 37466,
    .rest_a_rival = 6578,
    .margin = 60442,
};
