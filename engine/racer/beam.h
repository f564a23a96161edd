/* Keeps time by the beam, whose interrupts a DMA transfer would lose. */
#pragma once

#include "system.h"

/* A video frame, in 32768ths of 20 ms of real time. It follows the owner's video settings. */
extern uint16_t frame_time;

void beam_start(void);
/* Call at least once a frame, or frames go uncounted. True if a new one has begun. */
bool beam_watch(void);
/* As of the last look. */
extern uint16_t lines_below_view;
/* Waits until the beam has just left the view. Gives the frames since the last time. */
uint8_t beam_wait(void);
