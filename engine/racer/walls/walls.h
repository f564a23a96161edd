/* Walls and tunnels, in a page of their own. docs/drawing-places.md tells how they are drawn. */
#pragma once

#include "../system.h"

/* Whether the picture being made has any. Only then are the last three routines called. */
extern bool walls_shown;

/* Takes up `track`, which has FEATURE_WALLS. */
void walls_load(void);
/* Finds their outlines, after view_project(). It may move view_clip down. */
void walls_trace(void);
/* In place of copper_upload(). With walls it also sets Layer 2's clip and the second palettes. */
void walls_upload(uint8_t road_bank);

/* After the sky and the panorama. The panorama's near band begins on `band_row`, or 255. */
void walls_paint(uint8_t band_row);
/* Hides, or cuts to shape, the sprites drawn since then that are behind a wall. */
void walls_hide_sprites(void);
/* After sprites_upload(). */
void walls_upload_masks(void);

/* The rest is for the assembly alone. */

/* How much of the screen is hidden for whatever lies beyond a boundary. */
typedef struct {
    uint8_t boundary;
    uint8_t left, right, ceiling;
    uint8_t frontiers; /* which of the three are this very boundary's, and not a nearer one's */
} WallCover;
