/* Which of the lap's objects each pixel of a picture belongs to, by the sprites really shown. */
#pragma once

#include "export/game/game.h"
#include "export/play/drawn-frame.h"

#define OBJECT_NONE (-1)
#define OBJECT_CAR (-2)  /* or anything else that the race draws */
#define OBJECT_VEIL (-3) /* weather, a shadow or the headlights' pool, with nothing else there */

typedef struct {
    gint16 at[VIEW_ROWS][VIEW_WIDTH]; /* an index of the lap's objects, or one of the above */
} ObjectMap;

/* The picture must be of this game. */
void object_map_fill(ObjectMap *map, const DrawnFrame *drawn, const Game *game);
/* The object at a pixel or, over bare ground or sky, the nearest within `slack`; or OBJECT_NONE. */
int object_map_pick(const ObjectMap *map, int x, int y, int slack);

/* Paints a kind as the racer would on that boundary, in 0xFFRRGGBB, leaving the other pixels. */
void object_paint(guint32 pixels[VIEW_ROWS][VIEW_WIDTH], const Game *game, guint kind,
                  const Boundary *boundary, int x);
