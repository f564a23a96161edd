/* A screen's clock, which also keeps the sound playing and reads the controls. */
#pragma once

#include "windows.h"

#define SECONDS(seconds) ((seconds)*50)

/* Since the screen appeared, in 50ths of a second. */
extern uint16_t pace_ticks;

void pace_start(void);
/* For long work to call at least once a frame. */
void pace_keep(void);
/* Waits until the beam has just reached the strip. */
void pace_wait(void);
/* The rest of a frame's duties, after what had to be done at once. False if the host calls. */
bool pace_serve(void);
