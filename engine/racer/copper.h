/* The routines of copper.s. */
#pragma once

#include "system.h"

#define copper_list ((uint8_t *)COPPER_LIST)

void copper_reset(void);
void copper_set_road(void);
void copper_set_sky(const uint8_t *sky);
void copper_upload(uint8_t mode);
