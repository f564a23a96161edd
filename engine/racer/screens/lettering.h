/* Lettering on the canvas. Text is ASCII from the space to the underscore. */
#pragma once

#include "../line.h"
#include "windows.h"

#define LETTER_WIDTH 8
#define HEADING_LETTERS 16

/* Drawing the line empties it. */
void line_add_number(uint8_t number);
/* `ticks` are 50ths of a second. */
void line_add_time(uint32_t ticks);

/* On the brush's row, in its ink. */
void line_draw_from(uint8_t left);
void line_draw_to(uint8_t right);
void line_draw_centred(void);
/* Large, slanted and chromed, in the middle. */
void line_draw_heading(void);

/* At the brush, which moves on. */
void letter_draw(char letter);
