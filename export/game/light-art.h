/* The little that light and weather draw: stars, rain, snow and the headlights' pool. */
#pragma once

#include "export/game/directory.h"

/* Gives LightPages.image. */
guint16 light_art_add(Directory *directory);

void stars_write_palette(Colour9 palette[16]);
/* Strews the empty sky of a finished tilemap with stars. `shown` is as SurroundingsRecord.fade's.
 */
void stars_write(guint8 *bank, guint shown);
