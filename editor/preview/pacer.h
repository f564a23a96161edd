/* Decides how many emulated frames are owed, however often or seldom it is asked. */
#pragma once

#include <glib.h>

/* After a longer stall the game carries on from where it was, rather than racing to catch up. */
#define PACER_MAX_FRAMES 5

/* Starts as all zeros. */
typedef struct {
    gint64 last_time;
    double owed;
} Pacer;

/* `now` is in microseconds, and `frame_rate` in frames a second. */
guint pacer_advance(Pacer *pacer, gint64 now, double frame_rate);
/* When the next is due; 0 before the first advance. */
gint64 pacer_next_time(const Pacer *pacer, double frame_rate);
