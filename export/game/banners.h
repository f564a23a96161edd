/* The large words that a race shows over the road, as sprites. */
#pragma once

#include "export/game/directory.h"

void banners_add(Directory *directory, guint16 images[BANNERS]);
