/* The player's controls. */
#pragma once

#include "system.h"

#define INPUT_RIGHT 0x01
#define INPUT_LEFT 0x02
#define INPUT_BRAKE 0x04
#define INPUT_ACCELERATE 0x08

uint8_t input_read(void);
