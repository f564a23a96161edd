/* Making up for a change of height with the grades of the links round it. */
#pragma once

#include "engine/track/chain.h"

#define SLOPES_LEVEL 1.0 /* units, within which two heights are the same */

/* Has the links rise by so many units in all. Those at distance 0 are left alone. */
ChainOutcome slopes_solve(Link *links, guint n, double rise);
