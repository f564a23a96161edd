/* The player's controls: QAOP with Space, the cursor keys, and a Kempston or MD pad. */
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

#ifndef __ASSEMBLER__
#include "system.h"

/* What is down, and what of that was not at the read before. */
extern uint8_t input_held, input_pressed;

void input_read(void);
#endif
