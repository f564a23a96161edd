/* The camera, and the road and sky that it sees. */
#pragma once

#include "../system.h"

/* Shared with project.s. */
extern int16_t view_segment;
extern uint8_t view_fraction;
extern int16_t view_shift;
extern uint8_t view_horizon;
extern uint8_t view_clip;

/* Puts the camera at Control.eye at once, and forgets whatever was drawn. */
void view_reset(void);
/* One video frame's worth of following it. The segments must be mapped. */
void view_follow(void);
/* Projection, copper list and rows. */
void view_draw(void);
