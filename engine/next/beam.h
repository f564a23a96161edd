/* Video timing: where the beam is, and what happens at fixed places on each line. */
#pragma once

#include "engine/next/next.h"

typedef enum {
    NEXT_EVENT_ROW,     /* in the horizontal blank, before anything is fetched for the next row */
    NEXT_EVENT_SPRITES, /* the sprite line buffers change places */
    NEXT_EVENT_COUNTER, /* the line counter changes, as the copper sees it */
    NEXT_EVENT_LINE_INTERRUPT,
    NEXT_EVENT_FRAME_INTERRUPT,
    NEXT_EVENT_BUTTON,
    NEXT_N_EVENTS,
} NextEvent;

typedef struct {
    NextTiming timing;
    unsigned clock;     /* cycles a second */
    unsigned display;   /* NextReg $03's timing as in force, which tells 128K from +3 */
    unsigned line;      /* 0 is Layer 2's first row */
    unsigned counter;   /* the same plus NextReg $64, for the copper, interrupts and $1E/$1F */
    int64_t line_start; /* the cycle at which the counters change: pixel -12 */
    uint64_t frames;
    int64_t due[NEXT_N_EVENTS];
    int64_t next_due;
    NextEvent next; /* the earliest */
} NextBeam;

enum {
    NEXT_PIXEL_CYCLES = 4,
    NEXT_LINE_START_PIXELS = 12, /* from the start of a line to Layer 2's left edge */
    NEXT_DISPLAY_48 = 1,
    NEXT_DISPLAY_128 = 2,
    NEXT_DISPLAY_PLUS3 = 3,
    NEXT_DISPLAY_PENTAGON = 4,
};

void next_beam_power_on(NextMachine *m);
/* Sets when an event next comes. */
void next_beam_book(NextMachine *m, NextEvent event, int64_t cycle);
/* How far the CPU may run ahead: up to the next event that could change what it does. */
int64_t next_beam_cpu_deadline(const NextMachine *m);
/* Carries out the earliest event. */
void next_beam_step(NextMachine *m);
