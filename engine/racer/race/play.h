/* The frame loop of a race, and the commands that a host may give between its frames. */
#pragma once

#include "../system.h"

/* Makes Control.track_index the track in hand: to race on, or only as a screen's backdrop. */
void play_load_track(bool to_race);
/* Runs a race on it, from the grid or from Control.start_segment. False if it is given up. */
bool play_race(bool from_grid);
