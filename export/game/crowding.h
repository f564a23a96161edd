/* How much of a view a kind takes, for whatever dresses a track. */
#pragma once

#include "export/art/baked.h"

/*
 * The share of a view's room for scenery that an object of this kind on every segment of one side
 * would take. A row with one every N segments takes 1 / N of that. Where the rows' shares add up to
 * 1 or less, objects show in full detail from about 32 segments away; up to 2, they are coarser
 * nearby and show from about 16.
 */
double kind_crowding(const BakedArt *art, const BakedKind *kind);
