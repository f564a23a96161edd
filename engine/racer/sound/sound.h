/* Engine, effects and music on the three AY chips. */
#pragma once

#include "jukebox.h"

#define SOUND_COUNT 0 /* each number of the countdown */
#define SOUND_GO 1
#define SOUND_BUMP 2 /* into a car */
#define SOUND_CRASH 3
#define SOUND_GEAR 4
#define SOUND_LAP 5  /* a lap done, or a checkpoint */
#define SOUND_MOVE 6 /* in a menu */
#define SOUND_CHOOSE 7
#define SOUND_KNOCK 8
#define SOUND_SLIP 9
#define SOUND_JUMP 10
#define SOUND_LAND 11
#define SOUND_PICKUP 12
#define SOUND_NITRO 13
#define SOUND_CLOCK 14
#define SOUND_SPLASH 15

#define MUSIC_NONE 0
#define MUSIC_TITLE 1
#define MUSIC_RESULTS 2
#define MUSIC_RACE 3 /* whichever sound_race_tune is at the time */

#define SOUND_ENGINE 0x01
#define SOUND_ENCLOSED 0x02
#define SOUND_WAKE_SHIFT 4 /* of one of WAKE_, for the tyres */

#ifndef __ASSEMBLER__
#include "../system.h"

/* Which of the three above go on sounding, and the engine's pitch, from 0 at idle. */
extern uint8_t sound_held, sound_revs;

/* The player's choices. The engine and tyres count as effects. */
extern uint8_t sound_race_tune;
extern bool sound_music_off, sound_effects_off;

void sound_start(void);
void sound_play(uint8_t effect);
/* Another tune begins at its start. The last one carries on, even after MUSIC_NONE. */
void sound_music(uint8_t music);
/* Takes the tune back to its start. */
void sound_rewind(void);
uint8_t sound_count_race_tunes(void);
/* In capitals. `name` must not be in a page of code. */
void sound_name_race_tune(uint8_t tune, char name[TUNE_NAME_SIZE]);
/* After each beam_wait(), with the frames that it counted. It leaves the windows alone. */
void sound_frame(uint8_t frames);
#endif
