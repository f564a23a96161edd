/* What takes the memory of a built game, in KB. */
#pragma once

#include "export/game/game.h"

typedef struct {
    guint total, limit; /* the limit is that of the smallest Next that it fits */
    gboolean needs_2mb;
    guint racer, tracks;
    guint art[GAME_MAX_TRACKS]; /* by track; 0 for one that shares an earlier track's */
} GameRoom;

GameRoom game_room(const Game *game);
