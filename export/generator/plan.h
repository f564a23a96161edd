/* The bends and straights of a generated circuit. */
#pragma once

#include "export/generator/generate.h"

/* Gives a track without sections a level lap that meets itself, and never comes close elsewhere. */
void plan_lay_out(Track *track, const Recipe *recipe);
