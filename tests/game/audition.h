/* Plays a tune on the emulated Next, and notes what the racer gives the chips in each tick. */
#pragma once

#include "export/game/music.h"

#define SHAPE_NOT_WRITTEN 0xFF

typedef struct {
    guint tones[3], volumes[3];
    guint noise, mixer, envelope, shape;
} HeardChip;

typedef struct {
    HeardChip chips[TUNE_CHIPS];
    guint cycles;
} HeardTick;

/* At 60 Hz, where no frame has two ticks. */
HeardTick *audition(Tune *tune, guint n_ticks);
