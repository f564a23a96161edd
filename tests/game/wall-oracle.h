/* Walls and tunnels in floating point, painted from near to far in slices under a pixel apart. */
#pragma once

#include "tests/game/oracle.h"

typedef enum {
    SEEN_OPEN = 1 << 0, /* road, ground, sky or panorama */
    SEEN_WALL = 1 << 1,
    SEEN_CEILING = 1 << 2,
    SEEN_HILL = 1 << 3, /* or portal */
} Seen;

/* What each pixel may be. A wall's end and a hill's outline are decoration, and have a choice. */
typedef struct {
    guint8 at[VIEW_ROWS][VIEW_WIDTH];
} WallPicture;

void oracle_paint_walls(const Lap *lap, OracleCamera camera, WallPicture *picture);
