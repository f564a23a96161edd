/* What a game needs to keep records: its file's name, and a number for each road. */
#pragma once

#include "export/game/game-private.h"

/* After the courses are built, and the game has its name. */
void saves_store(Game *game);
