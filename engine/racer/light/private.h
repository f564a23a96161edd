/* What the files of this folder share. */
#pragma once

#include "../moods.h"
#include "../surroundings.h"
#include "light.h"

#define BLEND_CHUNK 16 /* colours */

/* The record at view_segment. */
extern uint8_t here_road, here_fade;

/* blend.s */
extern uint8_t *blend_target;
extern uint8_t blend_buffers[];
/* `share` is in eighths, from 1 to 4. Writes pairs for NextReg $44, or else the sky's bytes. */
void blend_prepare(uint8_t share, bool as_pairs);
void blend_chunk(const MoodColour *stronger, const MoodColour *weaker);
/* To the palette and index that are selected. */
void entries_upload(const uint8_t *pairs, uint16_t size);

void weather_follow(void);

/* drops.s. Speeds are in 256ths of a pixel a frame. */
extern uint16_t drops_image;
extern int16_t drops_drift, drops_fall;
extern uint8_t drops_spread; /* of the distance from the vanishing point, in 256ths a frame */
extern uint8_t drops_depth;  /* rows from the top within which a new one may appear */
extern bool drops_are_snow, drops_move;
void drops_draw(uint8_t count);
void beam_draw(uint8_t row);
