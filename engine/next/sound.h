/* Three AY chips and the beeper, mixed down to NEXT_AUDIO_RATE. */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_N_AYS = 3,
    NEXT_AY_CHANNELS = 3,
    NEXT_AY_COUNTERS = NEXT_AY_CHANNELS + 2, /* for the tones, the noise and the envelope */
    NEXT_MAX_SAMPLES = 2048, /* pairs in a frame, with room for one stretched by a new timing */
};

typedef struct {
    uint8_t regs[16];
    uint8_t selected;
    uint8_t sides;                     /* bit 1 is left, bit 0 right */
    unsigned counts[NEXT_AY_COUNTERS]; /* ticks into each one's period */
    unsigned tones;                    /* a bit a channel */
    uint32_t noise;
    unsigned envelope_step;
} NextAy;

typedef struct {
    NextAy chips[NEXT_N_AYS];
    unsigned selected;
    uint8_t beeper; /* port $FE */

    int64_t cycle;   /* how far the sound has been made */
    int64_t phase;   /* how much of the next sample, in cycles times NEXT_AUDIO_RATE */
    int64_t sums[2]; /* of the level over that time */
    int32_t offsets[2];
    size_t n_samples;
    int16_t samples[NEXT_MAX_SAMPLES][2];
} NextSound;

void next_sound_power_on(NextMachine *m);
void next_sound_run(NextMachine *m, int64_t cycle);
/* Call after NextReg $06 changes. */
void next_sound_apply_settings(NextMachine *m);

/* Ports $FFFD, $BFFD, $BFF5 and $FE. */
void next_sound_select(NextMachine *m, uint8_t value, int64_t cycle);
void next_sound_write(NextMachine *m, uint8_t value, int64_t cycle);
uint8_t next_sound_read(const NextMachine *m);
uint8_t next_sound_read_selection(const NextMachine *m);
void next_sound_set_beeper(NextMachine *m, uint8_t value, int64_t cycle);
