/* What takes the memory of a built game, in KB. */
#pragma once

#include "export/game/game.h"

typedef struct {
    guint total, limit; /* the limit is that of the smallest Next that it fits */
    gboolean needs_2mb;
    guint racer, pictures, music, tracks;
    guint cars;                 /* those that wait to be chosen */
    guint unpacking;            /* the pages that a cup's tracks take turns in */
    guint art[GAME_MAX_TRACKS]; /* by track; what it does not share with an earlier one */
} GameRoom;

GameRoom game_room(const Game *game);
