/* The player's controls: the keys, and a Kempston or MD pad. */
#pragma once

#define INPUT_RIGHT 0x01
#define INPUT_LEFT 0x02
#define INPUT_DOWN 0x04 /* brakes */
#define INPUT_UP 0x08   /* accelerates */
#define INPUT_FIRE 0x10 /* changes gear, or fires nitro */
#define INPUT_ENTER 0x20
#define INPUT_NITRO INPUT_ENTER
#define INPUT_RESTART 0x40
#define INPUT_PAUSE 0x80
#define INPUT_CONFIRM (INPUT_FIRE | INPUT_ENTER | INPUT_PAUSE)
#define INPUT_BACK (INPUT_LEFT | INPUT_RESTART)

#define N_KEYS 40
#define NO_KEY 0 /* Caps, which goes down with every cursor key */

#ifndef __ASSEMBLER__
#include "system.h"

/* What is down, and what of that was not at the read before. */
extern uint8_t input_held, input_pressed;
/* By key: five times its half-row, plus its bit. saves/keys.c fills it. */
extern uint8_t input_meanings[N_KEYS];
/* The highest that was down at the last read that found any. */
extern uint8_t input_key;

void input_read(void);
#endif
