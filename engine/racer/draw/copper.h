/* The routines of copper.s. */
#pragma once

#include "../system.h"

#define copper_head ((uint8_t *)COPPER_HEAD)
#define copper_tail ((uint8_t *)COPPER_TAIL)
#define copper_list ((uint8_t *)COPPER_LIST)

void copper_reset(void);
extern uint8_t sky_horizon; /* 0 has every colour written again */
void copper_set_sky(const uint8_t *sky);
void copper_upload(uint8_t mode);
