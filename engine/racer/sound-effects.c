/* The sounds that play once, one at a time. */
#include "sound-private.h"

#include <stddef.h>

typedef struct {
    uint8_t ticks; /* 0 ends the effect */
    uint8_t level; /* sixteenths of a step of volume */
    uint8_t fade;  /* lost each tick; the level must last the step out */
    uint8_t mixer;
    uint8_t noise_period;
    uint16_t period;
} Step;

/* Each lasts `ticks`, while its volume falls `from` one `to` another. */
#define STEP(ticks, from, to, mixer, noise, hertz)                                                 \
    {                                                                                              \
        ticks, (from)*16 + 15, ((from) - (to)) * 16 / (ticks), (mixer) | NO_NOISE(CHORDS), noise,  \
            PERIOD_OF(hertz)                                                                       \
    }
#define TONE(ticks, from, to, hertz) STEP(ticks, from, to, NO_NOISE(EFFECT), 0, hertz)
#define NOISE(ticks, from, to, noise) STEP(ticks, from, to, NO_TONE(EFFECT), noise, 440)
#define THUD(ticks, from, to, noise, hertz) STEP(ticks, from, to, 0, noise, hertz)

/* clang-format off */
#define END {0}
static const Step count[] = {TONE(12, 15, 13, 440), END};
static const Step go[] = {TONE(20, 15, 14, 880), TONE(14, 14, 4, 880), END};
static const Step bump[] = {THUD(2, 15, 15, 12, 160), TONE(2, 15, 15, 98),
                            THUD(7, 15, 8, 26, 62), END};
static const Step crash[] = {NOISE(3, 15, 15, 6), THUD(4, 15, 15, 20, 70), NOISE(6, 15, 13, 14),
                             THUD(4, 15, 14, 28, 48), NOISE(28, 15, 3, 31), END};
static const Step gear[] = {THUD(2, 14, 13, 8, 190), NOISE(4, 12, 5, 3), END};
static const Step lap[] = {TONE(4, 15, 13, 784), TONE(4, 15, 13, 1047), TONE(4, 15, 13, 1319),
                           TONE(18, 15, 5, 1568), END};
static const Step move[] = {TONE(4, 14, 10, 784), END};
static const Step choose[] = {TONE(4, 15, 13, 784), TONE(12, 15, 6, 1047), END};
/* clang-format on */

/* By the numbers in sound.h. An effect does not cut short one of a higher rank. */
static const Step *const effects[] = {count, go, bump, crash, gear, lap, move, choose};
static const uint8_t ranks[] = {3, 3, 1, 2, 0, 3, 3, 3};

static const Step *step; /* NULL in silence */
static uint8_t age;      /* of the step, in ticks */
static uint8_t rank;

void sound_play(uint8_t effect)
{
    if (step && ranks[effect] < rank)
        return;
    rank = ranks[effect];
    step = effects[effect];
    age = 0;
}

void sound_advance_effect(void)
{
    const Step *now = step;
    if (!now) {
        effects_chip.mixer = NO_NOISE(CHORDS);
        return;
    }
    while (age >= now->ticks) {
        age -= now->ticks;
        step = ++now;
        if (!now->ticks) {
            step = NULL;
            effects_chip.volumes[EFFECT] = 0;
            return;
        }
    }
    const uint8_t *field = &now->level;
    uint8_t level = *field++;
    level -= (uint8_t)(*field++ * age);
    effects_chip.volumes[EFFECT] = level >> 4;
    effects_chip.mixer = *field++;
    if (*field)
        effects_chip.noise_period = *field;
    effects_chip.periods[EFFECT] = *(const uint16_t *)(field + 1);
    age += sound_ticks;
}
