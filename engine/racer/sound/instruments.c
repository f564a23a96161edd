/* How the notes and drums of the music sound. music.s reads these tables. */
#include "music.h"
#include "private.h"

/* clang-format off */
#define PERIODS_FROM(c)                                                                         \
    PERIOD_OF(c), PERIOD_OF(c * 1.059463), PERIOD_OF(c * 1.122462), PERIOD_OF(c * 1.189207),    \
    PERIOD_OF(c * 1.259921), PERIOD_OF(c * 1.334840), PERIOD_OF(c * 1.414214),                  \
    PERIOD_OF(c * 1.498307), PERIOD_OF(c * 1.587401), PERIOD_OF(c * 1.681793),                  \
    PERIOD_OF(c * 1.781797), PERIOD_OF(c * 1.887749)
const uint16_t sound_note_periods[C6 + 1] = {
    0, 0, PERIODS_FROM(65.4064), PERIODS_FROM(130.813), PERIODS_FROM(261.626),
    PERIODS_FROM(523.251), PERIOD_OF(1046.5)};

/* Volumes by the age of a note, in ticks. The last one lasts. */
const uint8_t sound_envelopes[][OLDEST + 1] = {
    {15, 15, 14, 14, 14, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13}, /* lead */
    {15, 15, 14, 14, 14, 13, 13, 13, 12, 12, 12, 11, 10,  9,  7,  0}, /* bass */
    {12, 12, 12, 11, 11, 11, 10, 10,  9,  9,  8,  8,  7,  6,  5,  0}, /* chords */
};

/* Added, less one, to the period of a lead note that has lasted. */
const uint8_t sound_vibrato[8] = {1, 2, 2, 2, 1, 0, 0, 0};

#define WITH_NOISE (TONES_ONLY ^ NO_NOISE(DRUMS))
#define SKIN(volume, hertz) {0, TONES_ONLY, volume, PERIOD_OF(8 * hertz)}
#define WIRES(volume, noise) {noise, WITH_NOISE | NO_TONE(DRUMS), volume, 0}
#define BOTH(volume, noise, hertz) {noise, WITH_NOISE, volume, PERIOD_OF(8 * hertz)}
const DrumTick sound_drums[][DRUM_TICKS] = {
    {BOTH(15, 4, 190), SKIN(15, 110),    SKIN(14, 75),  SKIN(12, 58),  SKIN(9, 54)},   /* KICK */
    {BOTH(15, 6, 240), BOTH(15, 8, 180), WIRES(13, 7),  WIRES(11, 6),  WIRES(9, 5)},   /* SNARE */
    {WIRES(12, 1),     WIRES(8, 1),      WIRES(4, 1),   WIRES(0, 1),   WIRES(0, 1)},   /* HAT */
    {SKIN(15, 260),    SKIN(14, 210),    SKIN(13, 175), SKIN(12, 150), SKIN(10, 130)}, /* TOM */
};
/* clang-format on */
