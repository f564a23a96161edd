/* Engine, effects and music on the three AY chips. */
#pragma once

#include "../system.h"

#define SOUND_COUNT 0 /* each number of the countdown */
#define SOUND_GO 1
#define SOUND_BUMP 2 /* into a car */
#define SOUND_CRASH 3
#define SOUND_GEAR 4
#define SOUND_LAP 5  /* a lap done, or a checkpoint */
#define SOUND_MOVE 6 /* in a menu */
#define SOUND_CHOOSE 7

#define MUSIC_NONE 0
#define MUSIC_TITLE 1
#define MUSIC_RACE 2
#define MUSIC_FINISH 3 /* plays once */

#define SOUND_ENGINE 0x01
#define SOUND_SKID 0x02
#define SOUND_GRASS 0x04

/* Which of the three above go on sounding, and the engine's pitch, from 0 at idle. */
extern uint8_t sound_held, sound_revs;

void sound_start(void);
void sound_play(uint8_t effect);
/* The tune that is already playing carries on. */
void sound_music(uint8_t music);
/* After each beam_wait(), with the frames that it counted. It leaves the windows alone. */
void sound_frame(uint8_t frames);
