/* The sounds that last: the engine and the tyres. */
#include "../hazards.h"
#include "private.h"

#define RED_LINE_PERIOD PERIOD_OF(228)

typedef struct {
    uint16_t period;
    uint8_t noise, volume;
    uint8_t flutter; /* a mask for the wobble that is added to the volume */
} TyreSound;

/* A tone too high to hear leaves just the noise. */
#define HISS 1
static const TyreSound tyre_sounds[WAKES - 1] = {
    [WAKE_SMOKE - 1] = {PERIOD_OF(1150), 2, 14, 0},
    [WAKE_DUST - 1] = {PERIOD_OF(38), 29, 12, 3},
    [WAKE_SAND - 1] = {HISS, 22, 13, 1},
    [WAKE_DIRT - 1] = {PERIOD_OF(70), 14, 10, 3},
    [WAKE_POWDER - 1] = {PERIOD_OF(3000), 1, 12, 0},
    [WAKE_SPRAY - 1] = {HISS, 5, 11, 0},
    [WAKE_SPLASH - 1] = {HISS, 12, 12, 3},
    [WAKE_SPARKS - 1] = {PERIOD_OF(620), 8, 14, 1},
    [WAKE_FLAME - 1] = {PERIOD_OF(110), 10, 14, 0},
};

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

    static uint8_t volume;
    volume = 12;
    if (sound_revs < 64)
        volume = 11;
    effects_chip.volumes[0] = volume;
    effects_chip.volumes[1] = volume;
    effects_chip.volumes[2] = volume - (wobble & 1);
    if (!(sound_held & SOUND_ENCLOSED))
        return;
    /* Walls make it boom, and send it back in a flutter. */
    effects_chip.volumes[0] = 13;
    effects_chip.volumes[1] = sound_clock & 4 ? 14 : 11;
    effects_chip.volumes[2] = 15;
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
    uint8_t wake = sound_held >> SOUND_WAKE_SHIFT;
    if (wake) {
        const TyreSound *tyres = tyre_sounds + (uint8_t)(wake - 1);
        effects_chip.periods[TYRES] = tyres->period + (uint8_t)(2 * wobble);
        effects_chip.noise_period = tyres->noise;
        effects_chip.volumes[TYRES] = tyres->volume + (wobble & tyres->flutter);
    } else {
        effects_chip.mixer = TONES_ONLY;
    }
}
