/* What a frame costs the racer, in cycles, as a sum of terms. `./dev refit` measures them. */
#pragma once

#include <glib.h>

/* Each has a name in tests/game/bench-refit.c. */
typedef enum {
    COST_ROAD,            /* whatever its shape */
    COST_ROW,             /* each row of road drawn */
    COST_SEGMENT,         /* each segment that has a row */
    COST_MOVED_ROW,       /* each row that has moved sideways since its buffer was last drawn */
    COST_MOVED_PIXEL,     /* and each pixel that it has moved by */
    COST_LIFTED_ROW,      /* each row that a change of slope has moved up or down */
    COST_RESIZED_ROW,     /* each row where the road's width is changing */
    COST_LOOKED_ROW,      /* each row of a track with FEATURE_GROUNDS */
    COST_OTHER_ROW,       /* more, if it is not asphalt between grass */
    COST_OTHER_MOVED_ROW, /* and more if it has then moved, any way */
    COST_REPAINTED_ROW,   /* each row that a change of look has passed */

    COST_SCENERY,    /* with nothing to draw */
    COST_UNREACHED,  /* each boundary that has objects */
    COST_OBJECT,     /* each within its reach */
    COST_IMAGE,      /* each of those that shows */
    COST_SPRITE,     /* each of their sprites */
    COST_BIG_SPRITE, /* more, if it is magnified or its image is cut */
    COST_LOAD,       /* each cell loaded */
    COST_CUT,        /* each cell that a crest cuts */
    N_COST_TERMS
} CostTerm;
#define FIRST_SCENERY_TERM COST_SCENERY

typedef struct {
    float cycles[N_COST_TERMS];
    /* The game, the sound and the cars, in a busy frame. */
    float rest, rest_a_rival;
    float margin; /* for frames that cost more than all this says */
} CostModel;

/* By a view with little scenery, since the rest of the margin is for the misjudging of much. */
#define MARGIN_KEPT 0.5F

extern const CostModel measured_costs;
