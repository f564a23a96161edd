/*
 * What the parts of the sound share, in C and assembly. They keep time in ticks of 20 ms, whatever
 * the frame rate.
 */
#pragma once

#include "sound.h"

/* The first two chips are the music's. */
#define EFFECTS_CHIP 2
#define SELECT_CHIP(chip) (0xFF - (chip)) /* with both of its sides on */

#define AY_TONES 0
#define AY_NOISE 6
#define AY_MIXER 7
#define AY_VOLUMES 8
#define AY_ENVELOPE 11
#define AY_SHAPE 13
#define AY_FROM_ENVELOPE 0x10 /* in a volume */

/* The engine has all of its chip's channels, but lends these two while they are needed. */
#define EFFECT 2
#define TYRES 1

/* A set bit of the mixer turns its source off. */
#define NO_TONE(channel) (0x01 << (channel))
#define NO_NOISE(channel) (0x08 << (channel))
#define TONES_ONLY 0x38

#ifndef __ASSEMBLER__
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
extern SoundChip effects_chip;

/* Counts ticks, and wraps. */
extern uint8_t sound_clock;

void sound_advance_car(void);
void sound_advance_music(uint8_t frames);
bool music_is_audition(void);
#endif
