/* The player's nitro. */
#pragma once

#include "../system.h"

extern uint8_t nitro_count;
/* Until it has burnt out. */
extern uint8_t nitro_ticks;

void nitro_reset(void);
void nitro_collect(void);
void nitro_burn(uint8_t ticks);
/* Each frame with any, or with fire pressed: a stick's one button both changes gear and fires it.
 */
void nitro_obey_keys(void);
/* For the autopilot, when it has any: whether it is burning with a clear road. Uses window 3. */
bool nitro_use_well(void);
