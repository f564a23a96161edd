/* Three AY chips and the beeper, mixed down to NEXT_AUDIO_RATE. */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_N_AYS = 3,
    NEXT_AY_CHANNELS = 3,
    NEXT_MAX_SAMPLES = 2048, /* pairs in a frame, with room for one stretched by a new timing */
};

typedef struct {
    guint8 regs[16];
    guint8 selected;
    guint8 sides; /* bit 1 is left, bit 0 right */
    guint tone_counts[NEXT_AY_CHANNELS];
    guint tones; /* a bit a channel */
    guint noise_count;
    guint32 noise;
    guint envelope_count;
    guint envelope_step;
} NextAy;

typedef struct {
    NextAy chips[NEXT_N_AYS];
    guint selected;
    guint8 beeper; /* port $FE */

    gint64 cycle;   /* how far the sound has been made */
    gint64 phase;   /* how much of the next sample, in cycles times NEXT_AUDIO_RATE */
    gint64 sums[2]; /* of the level over that time */
    gint32 offsets[2];
    gsize n_samples;
    gint16 samples[NEXT_MAX_SAMPLES][2];
} NextSound;

void next_sound_power_on(NextMachine *m);
void next_sound_run(NextMachine *m, gint64 cycle);
/* Call after NextReg $06 changes. */
void next_sound_apply_settings(NextMachine *m);

/* Ports $FFFD, $BFFD, $BFF5 and $FE. */
void next_sound_select(NextMachine *m, guint8 value, gint64 cycle);
void next_sound_write(NextMachine *m, guint8 value, gint64 cycle);
guint8 next_sound_read(const NextMachine *m);
guint8 next_sound_read_selection(const NextMachine *m);
void next_sound_set_beeper(NextMachine *m, guint8 value, gint64 cycle);
