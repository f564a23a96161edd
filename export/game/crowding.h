/* How much of a view a kind takes, for whatever dresses a track. */
#pragma once

#include "export/art/baked.h"

/*
 * The share of a view's sprites that an object of this kind on every segment of one side would
 * take, drawn in full from 32 segments away. A row with one every N segments takes 1 / N of that.
 * Where the rows' shares add up to 0.7, none shows late. From 1 they are thinned, and wide kinds
 * also run short of line time.
 */
double kind_crowding(const BakedArt *art, const BakedKind *kind);
