/* What the player's car throws up, and the shadows of cars in the air. */
#pragma once

#include "export/game/directory.h"

void wakes_add(Directory *directory);
