/* The sounds that play once, one at a time. effect.s plays them. */
#include "private.h"

/* Each lasts `ticks`, while its volume falls `from` one `to` another. */
#define STEP(ticks, from, to, mixer, noise, hertz)                                                 \
    {                                                                                              \
        ticks, (from)*16 + 15, ((from) - (to)) * 16 / (ticks), mixer, noise, PERIOD_OF(hertz)      \
    }
#define TONE(ticks, from, to, hertz) STEP(ticks, from, to, NO_NOISE(EFFECT), 0, hertz)
#define NOISE(ticks, from, to, noise) STEP(ticks, from, to, NO_TONE(EFFECT), noise, 440)
#define THUD(ticks, from, to, noise, hertz) STEP(ticks, from, to, 0, noise, hertz)

/* clang-format off */
#define END {0}
static const EffectStep count[] = {TONE(12, 15, 13, 440), END};
static const EffectStep go[] = {TONE(20, 15, 14, 880), TONE(14, 14, 4, 880), END};
static const EffectStep bump[] = {THUD(2, 15, 15, 12, 160), TONE(2, 15, 15, 98),
                                  THUD(7, 15, 8, 26, 62), END};
static const EffectStep crash[] = {NOISE(3, 15, 15, 6), THUD(4, 15, 15, 20, 70),
                                   NOISE(6, 15, 13, 14), THUD(4, 15, 14, 28, 48),
                                   NOISE(28, 15, 3, 31), END};
static const EffectStep gear[] = {THUD(2, 14, 13, 8, 190), NOISE(4, 12, 5, 3), END};
static const EffectStep lap[] = {TONE(4, 15, 13, 784), TONE(4, 15, 13, 1047),
                                 TONE(4, 15, 13, 1319), TONE(18, 15, 5, 1568), END};
static const EffectStep move[] = {TONE(4, 14, 10, 784), END};
static const EffectStep choose[] = {TONE(4, 15, 13, 784), TONE(12, 15, 6, 1047), END};
static const EffectStep knock[] = {THUD(2, 15, 15, 5, 420), TONE(4, 15, 8, 290), END};
static const EffectStep slip[] = {THUD(6, 15, 14, 1, 1700), THUD(8, 14, 8, 1, 1400), END};
static const EffectStep jump[] = {THUD(2, 15, 15, 18, 130), TONE(3, 14, 14, 262),
                                  TONE(9, 14, 6, 392), END};
static const EffectStep land[] = {THUD(4, 15, 14, 30, 55), THUD(5, 13, 7, 2, 1250), END};
static const EffectStep pickup[] = {TONE(3, 15, 14, 659), TONE(10, 15, 6, 1319), END};
static const EffectStep nitro[] = {THUD(3, 15, 15, 24, 90), NOISE(22, 15, 9, 4), END};
static const EffectStep clock[] = {TONE(5, 15, 9, 2093), TONE(5, 15, 9, 1568),
                                   TONE(14, 15, 4, 2093), END};
static const EffectStep splash[] = {THUD(4, 15, 15, 16, 110), NOISE(30, 15, 5, 7), END};
/* clang-format on */

/* By the numbers in sound.h. An effect does not cut short one of a higher rank. */
const EffectStep *const sound_effects[] = {count, go,   bump, crash, gear,   lap,   move,  choose,
                                           knock, slip, jump, land,  pickup, nitro, clock, splash};
const uint8_t sound_ranks[] = {4, 4, 2, 3, 1, 4, 4, 4, 2, 2, 2, 2, 3, 3, 3, 3};
