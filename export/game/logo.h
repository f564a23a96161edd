/* The game's name as a logo: the font enlarged, rounded, slanted and given depth. */
#pragma once

#include "engine/racer/screens/data.h"
#include "export/game/font.h"

/* `name` has only the font's letters, and single spaces between its words. It is not empty. */
void logo_write(ScreenData *data, const Font *font, const char *name);
