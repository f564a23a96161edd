/* The routines of sprites.s, patterns.s and scenery.s. */
#pragma once

#include "../system.h"

extern int16_t sprite_x, sprite_base;
extern uint8_t sprite_clip, sprite_mirror, sprite_livery;
extern uint8_t sprites_left;
extern uint8_t *next_sprite, *next_miss;
/* Cleared by patterns_forget(), since the art may then be another. */
extern bool patterns_are_known;

void sprites_begin(void);
void sprites_keep(uint8_t count, const uint8_t *first);
void sprite_draw(uint16_t step);
void scenery_begin(uint8_t objects_page);
void scenery_draw_to(uint8_t boundary);
uint8_t step_of_scale(uint16_t scale);
void sprites_upload(void);
void patterns_forget(void);
