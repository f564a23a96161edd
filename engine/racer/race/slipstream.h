/* The tow that the player's car gets close behind another. */
#pragma once

#include "../system.h"

/* Ticks until the last of the tow is gone. */
extern uint8_t slipstream;

/* Every few ticks. */
void slipstream_look(void);
/* Each tick while `slipstream` is not 0. */
void slipstream_pull(bool accelerating);
