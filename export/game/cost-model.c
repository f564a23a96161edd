/* Written by `./dev refit`. */
#include "export/game/cost-model.h"

const CostModel measured_costs = {
    .cycles[COST_ROAD] = 109777,
    .cycles[COST_ROW] = 194,
    .cycles[COST_SEGMENT] = 831,
    .cycles[COST_MOVED_ROW] = 29,
    .cycles[COST_MOVED_PIXEL] = 0,
    .cycles[COST_LIFTED_ROW] = 173,
    .cycles[COST_RESIZED_ROW] = 282,
    .cycles[COST_LOOKED_ROW] = 381,
    .cycles[COST_OTHER_ROW] = 172,
    .cycles[COST_OTHER_MOVED_ROW] = 333,
    .cycles[COST_REPAINTED_ROW] = 2160,
    .cycles[COST_SCENERY] = 2811,
    .cycles[COST_UNREACHED] = 489,
    .cycles[COST_OBJECT] = 1425,
    .cycles[COST_IMAGE] = 276,
    .cycles[COST_SPRITE] = 187,
    .cycles[COST_BIG_SPRITE] = 0,
    .cycles[COST_LOAD] = 858,
    .cycles[COST_CUT] = 2246,
    .rest = 31792,
    .rest_a_rival = 6534,
    .margin = 57561,
};
