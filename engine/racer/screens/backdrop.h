/* What stands behind a screen: the theme's sky and panorama, a chequered floor, and the strip. */
#pragma once

#include "windows.h"

#define PALETTE_LAYER2 0x10

/* The strip's two lines of text. */
#define STRIP_UPPER_LINE (STRIP_TOP + 4)
#define STRIP_LOWER_LINE (STRIP_TOP + 14)

/* Maps the windows, loads the palette and clears buffer A, which becomes the canvas. */
void backdrop_blank(void);
/* The same, and then draws the floor and the strip. */
void backdrop_draw(void);
/* On the canvas. */
void backdrop_draw_floor(void);
void backdrop_draw_strip(void);
/* Shows the picture, with the strip from this bank, and restarts the clock. */
void backdrop_show(uint8_t strip_bank);
/* Shows buffer A with nothing behind it, and restarts the clock. */
void backdrop_show_alone(void);
/* The bank that the car's band shows from the next frame on. */
extern uint8_t backdrop_band_bank;
/* Waits for the next frame and moves the backdrop. False if the host calls. */
bool backdrop_next_frame(void);
/* `colour` is RRRGGGBBB. */
void backdrop_set_ink(uint8_t ink, uint16_t colour);
