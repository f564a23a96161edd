/* What the files of this page share. */
#pragma once

#include "../saves.h"
#include "../system.h"

extern SavesPage saves; /* in window 3 */
#define map_saves() nextreg_set(REG_MMU3_53, PAGE_SAVES)

/* Since they were last written. */
extern bool records_have_changed, ghost_has_changed;
extern Ghost *best_ghost;

/* These need the page mapped. */
bool road_is_in_game(const uint32_t *road);
bool road_is_in_hand(const uint32_t *road);

/* Sets the ghost's colours from those of the track in hand. */
void ghost_mix_colours(void);
