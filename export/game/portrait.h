/* A car as the garage shows it: its picture, over a panel of its ratings. */
#pragma once

#include "export/game/garage.h"
#include "export/game/style.h"

/* PORTRAIT_PAGES of Layer 2. The first row has the colours from INK_LINES to INK_FLOOR. */
guint8 *portrait_draw(const Garage *garage, guint car, const Style *style);
