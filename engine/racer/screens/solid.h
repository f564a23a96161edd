/* The title's car, computed live. */
#pragma once

#include "windows.h"

/* Before any other, after each race. */
void solid_start(void);
/* Turns it, in 256ths of a turn, and finds the faces that show. */
void solid_turn(uint8_t turn);
/* On the canvas, with its shadow. */
void solid_draw(void);
/* Once, before any race. */
void screens_start(void);
