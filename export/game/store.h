/*
 * Puts a game's courses into its memory. They take turns in the same pages. A piece of those that
 * is the same for all stays there; of any other, each version is kept once, packed.
 */
#pragma once

#include "export/game/game-private.h"

/* After everything else has its pages. Fills in the catalogue and the room, or finds too little. */
gboolean store_courses(Game *game, const GameOptions *options, GError **error);
