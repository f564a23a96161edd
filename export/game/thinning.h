/* The order in which a crowded view gives things up. */
#pragma once

#include "export/game/scenery.h"

/* At level 0 everything shows in full, and at the last only what is essential. */
#define THINNING_LEVELS 64
/* Objects of one standing are thinned alike. */
#define THINNING_STANDINGS 19

typedef struct {
    guint8 coarseness[THINNING_STANDINGS][THINNING_LEVELS];
    gboolean is_coarser[THINNING_LEVELS]; /* than the level before, for some standing */
    /* The first level at which an object that far away is left out, or THINNING_LEVELS. */
    guint8 left_out_at[THINNING_STANDINGS][VIEW_SEGMENTS + 1];
} Thinning;

const Thinning *thinning_order(void);

/*
 * A standing for each item of a stretch of the lap, from its importance and from how it stands out
 * among its neighbours. The stretch is at least 16 segments long.
 */
void thinning_rank(const SceneryItem *items, guint count, guint first_segment, guint length,
                   const BakedArt *art, guint8 *standings);
