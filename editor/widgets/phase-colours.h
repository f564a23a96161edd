/* How the cost strip and the X-ray show each phase of a frame, as 0xRRGGBB. */
#pragma once

#include "engine/racer/layout.h"

#include <glib.h>

static const guint32 phase_colours[MARK_PHASES] = {
    [MARK_PROJECTION] = 0x2F6FC0, [MARK_ROWS] = 0x62A0EA,  [MARK_COPPER] = 0xA5CBF5,
    [MARK_SPRITES] = 0x33B679,    [MARK_GAME] = 0x8E8C99,  [MARK_SOUND] = 0xC061CB,
    [MARK_CARS] = 0xF0B429,       [MARK_WALLS] = 0xB5764A,
};
