/* Everything that stands on the road or beside it, as this frame's sprites. */
#pragma once

#include "../system.h"

#define PLAYER_ROW 160

/* After view_draw(). `lag` is how far the picture is behind the last tick, in 256ths of one. */
void picture_draw(uint8_t lag);
