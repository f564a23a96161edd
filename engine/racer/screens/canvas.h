/* Drawing in Layer 2: the routines of canvas.s and polygon.s. */
#pragma once

#include "windows.h"

#define CANVAS_A (2 * BANK_BUFFER_A)
#define CANVAS_B (2 * BANK_BUFFER_B)
#define LAST_COLUMN 255
#define LAST_ROW 191

/* The buffer's first page, and the brush. */
extern uint8_t canvas_page, brush_x, brush_y, brush_ink;

/* What polygons have covered. It is empty if `top` is below `bottom`. */
typedef struct {
    uint8_t left, right, top, bottom;
} Box;
extern Box canvas_covered;

/* On the brush's row, both ends included. */
void canvas_span(uint8_t left, uint8_t right);
/* From the brush's column, down from its row, which moves past it. */
void canvas_block(uint8_t right, uint8_t height);
/* Seven rows of bits at the brush, in its ink and the shades after it, with a shadow. */
void canvas_glyph(const uint8_t *rows);
/* To the brush's row, from a row counted from buffer A's first, and on into buffer B. */
void canvas_copy_row(uint8_t from);
/* A count and then that many points of the pose, clockwise, in the brush's ink. */
void canvas_polygon(const uint8_t *corners);
/* Restores what was covered from the clean floor, and empties the box. */
void canvas_uncover(void);
/* Lays what is not clear in window 3 over window 0. */
void canvas_lay_page(void);
