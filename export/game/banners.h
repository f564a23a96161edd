/* The large words that a race shows over the road, as sprites. */
#pragma once

#include "export/game/directory.h"
#include "export/game/font.h"

void banners_add(Directory *directory, const Font *font, guint16 images[BANNERS]);
