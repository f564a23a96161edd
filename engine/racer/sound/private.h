/*
 * What the parts of the sound share, in C and assembly. They keep time in ticks of 20 ms, whatever
 * the frame rate.
 */
#pragma once

#define MUSIC_CHIP 0
#define EFFECTS_CHIP 1
#define ENGINE_CHIP 2
#define N_CHIPS 3

/* Channels of the effects' chip */
#define EFFECT 0
#define TYRES 1
#define CHORDS 2
/* Channels of the music's chip */
#define DRUMS 0
#define BASS 1
#define LEAD 2

/* A set bit of the mixer turns its source off. */
#define NO_TONE(channel) (0x01 << (channel))
#define NO_NOISE(channel) (0x08 << (channel))
#define TONES_ONLY 0x38

#ifndef __ASSEMBLER__
#include "sound.h"

#define PERIOD_OF(hertz) ((uint16_t)(109375.0 / (hertz) + 0.5))

/* An AY's registers 0 to 10. The envelope generator is not used. */
typedef struct {
    uint16_t periods[3];
    uint8_t noise_period;
    uint8_t mixer;
    uint8_t volumes[3];
} SoundChip;

typedef struct {
    uint8_t ticks; /* 0 ends the effect */
    uint8_t level; /* sixteenths of a step of volume */
    uint8_t fade;  /* lost each tick; the level must last the step out */
    uint8_t mixer;
    uint8_t noise_period; /* 0 leaves it to the tyres */
    uint16_t period;
} EffectStep;

/* The parts write here, and sound_frame() passes it all on. A chip has one noise generator. */
extern SoundChip sound_chips[N_CHIPS];
#define effects_chip sound_chips[EFFECTS_CHIP]
#define engine_chip sound_chips[ENGINE_CHIP]

/* Counts ticks, and wraps. */
extern uint8_t sound_clock;

void sound_advance_car(void);
#endif
