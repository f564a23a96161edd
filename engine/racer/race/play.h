/* The frame loop of a race, and the commands that a host may give between its frames. */
#pragma once

#include "../system.h"

/* Makes Control.track_index the track in hand, and loads its colours and tiles. */
void play_load_track(void);
/* Runs a race on it, from the grid or from Control.start_segment. False if it is given up. */
bool play_race(bool from_grid);
