/* A table of lines to choose from, a page at a time. Its owner answers each list_step(). */
#pragma once

#include "windows.h"

#define LIST_DRAW 0  /* draw list_item; the brush is on its line, in plain ink */
#define LIST_MOVED 1 /* to list_chosen */
#define LIST_CONFIRMED 2
#define LIST_RIGHT 3
#define LIST_BACK 4 /* or left alone, or the host calls */

extern uint8_t list_item, list_chosen;

/* On the backdrop, with the text so far for its heading. */
void list_open(uint8_t n_items, uint8_t chosen);
/* Shows the list once it is drawn, and waits until there is something to tell. */
uint8_t list_step(void);
/* The next steps draw the lines again. */
void list_redraw(void);
