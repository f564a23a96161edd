#include "options.h"

#include <string.h>

#include "../sound/sound.h"
#include "../surroundings.h"
#include "ghost.h"
#include "keys.h"
#include "private.h"

/* Of the rivals' pace, in 256ths. A point of a track's skill is 0.8. */
#define EASIER_BY 20
#define HARDER_BY 14

Options options;

static bool are_possible(void)
{
    for (uint8_t i = 0; i < N_CONTROLS; i++) {
        if (options.keys[i] >= N_KEYS)
            return false;
    }
    return options.keys[0] != NO_KEY && options.difficulty < N_DIFFICULTIES &&
           options.gearbox < N_GEARBOXES;
}

void options_take_up(const Options *saved)
{
    if (saved)
        memcpy(&options, saved, sizeof options);
    if (!are_possible()) {
        memset(&options, 0, sizeof options);
        memcpy(options.initials, "YOU", N_INITIALS);
        keys_reset();
    }
    if (options.race_tune >= sound_count_race_tunes())
        options.race_tune = 0;
    sound_race_tune = options.race_tune;
    sound_music_off = options.music_off;
    sound_effects_off = options.effects_off;
    keys_use(KEYS_FOR_MENUS);
}

void options_note_sound(void)
{
    options.race_tune = sound_race_tune;
    options.music_off = sound_music_off;
    options.effects_off = sound_effects_off;
}

/* A hard stage keeps its clock, since only that is known to be enough. */
static void apply_difficulty(void)
{
    if (options.difficulty == DIFFICULTY_HARD) {
        uint8_t pace = track.pace + HARDER_BY;
        track.pace = pace < HARDER_BY ? UINT8_MAX : pace;
    } else if (options.difficulty == DIFFICULTY_EASY) {
        track.pace -= EASIER_BY;
        track.stage_time += (track.stage_time + 3) / 4;
        if (track.stage_time > MOST_SECONDS_LEFT)
            track.stage_time = MOST_SECONDS_LEFT;
    }
}

void options_apply(bool to_race)
{
    bool is_played = to_race && !control.demo;
    keys_use(is_played ? KEYS_FOR_RACES : KEYS_FOR_MENUS);
    if (is_played && !control.autopilot)
        apply_difficulty();
    if (is_time_trial) {
        track.n_cars = 1;
        track.features &= ~FEATURE_TRAFFIC;
        ghost_mix_colours();
        ghost_paint();
    }
}
