/* What is drawn out of its turn: shadows, things that fly aside, and things that lie flat. */
#pragma once

#include "../system.h"

/* These need the windows as sprite_draw() does, and those that take an image its variables too. */

/* The high byte of 65536 * 256 / z, for the next two. */
extern uint8_t stunts_scale;
/* A car in the air over sprite_base, and its shadow there. */
void stunts_draw_flying(uint8_t number, uint16_t image);
/* From now on the image flies aside. */
void stunts_throw(uint16_t image);
/* Keeps it for stunts_draw_under(). */
void stunts_lay_flat(uint16_t image);

/* Before the scenery and the rivals, and after them. */
void stunts_draw_over(void);
void stunts_draw_under(void);
void stunts_reset(void);
