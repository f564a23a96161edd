/* The video hardware: its set-up, a track's colours and tiles, and the showing of a frame. */
#pragma once

#include "system.h"

/* For NextReg $43: the palette to write. */
#define PALETTE_ULA 0x00
#define PALETTE_LAYER2 0x10
#define PALETTE_SPRITES 0x20
#define PALETTE_TILEMAP 0x30

/* By rows above the horizon, in window 2. */
extern uint8_t sky_page;
extern const uint8_t *sky_colours;

/* Sets every register that the picture depends on, with nothing showing yet. */
void display_start(void);
void display_load_track(void);
/* The first bank of the Layer 2 buffer that is not on the screen. */
uint8_t display_hidden_buffer(void);
void display_map_directory(void);
/* Shows what view_draw() and the sprites have made. Only just after beam_wait(). */
void display_present(void);
/* Shows Layer 2 and the tiles once the beam has left the panel, so that the first frame is whole.
 */
void display_turn_on(void);
