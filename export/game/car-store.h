/*
 * The pages hold each track as one car needs it. For every car, the parts of them in which any two
 * differ wait packed, to be laid over the track before a race.
 */
#pragma once

#include "export/game/game-private.h"

/* A GarageIndex and its pieces; empty with one car. The game's parts must have their places. */
GByteArray *car_store_pack(Game *game, const Garage *garage, const PackMemo *earlier);
/* Those bytes, and the GarageRecord. */
void car_store_write(Game *game, const GByteArray *packed);
