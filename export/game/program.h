/* The part of a game that no track changes: the racer's code, buffers and tables. */
#pragma once

#include "export/game/game.h"
#include "export/game/image.h"

void program_install(Image *image, const GameOptions *options);
