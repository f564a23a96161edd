/* What the parts of the sound share. They keep time in ticks of 20 ms, whatever the frame rate. */
#pragma once

#include "sound.h"

/* An AY's registers 0 to 10, as in sound.inc. The envelope generator is not used. */
typedef struct {
    uint16_t periods[3];
    uint8_t noise_period;
    uint8_t mixer;
    uint8_t volumes[3];
} SoundChip;

/* A set bit of the mixer turns its source off. */
#define NO_TONE(channel) (0x01 << (channel))
#define NO_NOISE(channel) (0x08 << (channel))
#define TONES_ONLY 0x38

#define PERIOD_OF(hertz) ((uint16_t)(109375.0 / (hertz) + 0.5))

/* The parts write here, and sound_frame() passes it all on. A chip has one noise generator. */
extern SoundChip sound_chips[3];
#define music_chip sound_chips[0]
#define effects_chip sound_chips[1]
#define engine_chip sound_chips[2]

/* Channels of effects_chip */
#define EFFECT 0
#define TYRES 1
#define CHORDS 2
/* Channels of music_chip */
#define DRUMS 0
#define BASS 1
#define LEAD 2

/* Counts ticks, and wraps. */
extern uint8_t sound_clock;

void sound_advance_car(void);
