; Places in sound_chips.
#include "../macros.inc"
#include "private.h"

MUSIC_AT = MUSIC_CHIP * sizeof.SoundChip
DRUMS_PERIOD = MUSIC_AT + SoundChip.periods + 2 * DRUMS
BASS_PERIOD = MUSIC_AT + SoundChip.periods + 2 * BASS
LEAD_PERIOD = MUSIC_AT + SoundChip.periods + 2 * LEAD
DRUMS_NOISE = MUSIC_AT + SoundChip.noise_period ; then the mixer
DRUMS_VOLUME = MUSIC_AT + SoundChip.volumes + DRUMS
BASS_VOLUME = MUSIC_AT + SoundChip.volumes + BASS
LEAD_VOLUME = MUSIC_AT + SoundChip.volumes + LEAD

EFFECTS_AT = EFFECTS_CHIP * sizeof.SoundChip
EFFECT_PERIOD = EFFECTS_AT + SoundChip.periods + 2 * EFFECT
CHORDS_PERIOD = EFFECTS_AT + SoundChip.periods + 2 * CHORDS
EFFECT_NOISE = EFFECTS_AT + SoundChip.noise_period
EFFECT_MIXER = EFFECTS_AT + SoundChip.mixer
EFFECT_VOLUME = EFFECTS_AT + SoundChip.volumes + EFFECT
CHORDS_VOLUME = EFFECTS_AT + SoundChip.volumes + CHORDS
