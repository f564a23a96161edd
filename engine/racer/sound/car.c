/* The sounds that last: the engine and the tyres. */
#include "private.h"

#define RED_LINE_PERIOD PERIOD_OF(228)
#define SKID_PERIOD PERIOD_OF(1150)
#define GRASS_PERIOD PERIOD_OF(38)
#define GRASS_NOISE 29
#define SKID_NOISE 2

uint8_t sound_held, sound_revs;

/* An uneven wobble, from 0 to 3, so that nothing sounds like a steady note. */
static const uint8_t wobbles[16] = {0, 2, 1, 3, 0, 1, 3, 2, 0, 3, 1, 0, 2, 3, 1, 2};
static uint8_t wobble;

/* Two tones beat against each other, over a third that throbs an octave below. */
static void run_engine(void)
{
    /* A parabola through 54, 111 and 228 Hz: equal steps of revs make nearly equal intervals. */
    uint8_t slack = ~sound_revs;
    uint8_t slope = (uint8_t)(slack >> 2) + 32;
    uint16_t period = RED_LINE_PERIOD + ((uint16_t)(slack * slope) >> 4);
    effects_chip.periods[0] = period;
    effects_chip.periods[1] = period + (uint8_t)(slope - 24) + wobble;
    effects_chip.periods[2] = 2 * period + wobble;

    uint8_t volume = sound_revs < 64 ? 11 : 12;
    effects_chip.volumes[0] = volume;
    effects_chip.volumes[1] = volume;
    effects_chip.volumes[2] = volume - (wobble & 1);
}

void sound_advance_car(void)
{
    wobble = wobbles[sound_clock & 15];
    if (sound_held & SOUND_ENGINE) {
        run_engine();
    } else {
        effects_chip.volumes[0] = 0;
        effects_chip.volumes[1] = 0;
        effects_chip.volumes[2] = 0;
    }

    effects_chip.mixer = TONES_ONLY & ~NO_NOISE(TYRES);
    if (sound_held & SOUND_GRASS) {
        effects_chip.noise_period = GRASS_NOISE;
        effects_chip.periods[TYRES] = GRASS_PERIOD;
        effects_chip.volumes[TYRES] = 12 + wobble;
    } else if (sound_held & SOUND_SKID) {
        effects_chip.noise_period = SKID_NOISE;
        effects_chip.periods[TYRES] = (uint8_t)(SKID_PERIOD + 2 * wobble);
        effects_chip.volumes[TYRES] = 14;
    } else {
        effects_chip.mixer = TONES_ONLY;
    }
}
