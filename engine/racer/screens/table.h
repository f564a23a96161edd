/* A framed table under a heading, whose lines are lit by their palette entries. */
#pragma once

#include "windows.h"

#define TABLE_LEFT 18 /* of its text */
#define TABLE_RIGHT 238
#define TABLE_MOST_LINES 9

/* Takes the text so far for the heading. The frame has room for captions above its lines. */
void table_draw(uint8_t n_captions, uint8_t n_lines);
void table_clear_line(uint8_t line);
/* Arrows that say there is more, on a table without captions. */
void table_mark_page(bool has_earlier, bool has_later);
/* Takes the text so far for the strip's prompt. */
void table_draw_prompt(void);
/* The same, with the keys for choosing a line. */
void table_draw_help(void);
/* Puts the brush on a line's text. Captions are -1 and -2. */
void table_go_to(int8_t line);
/* Lights one line. For every frame, since it pulses. */
void table_light(uint8_t line);
