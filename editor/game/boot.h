/* Emulated Nexts for the game's preview. Any thread may make one. */
#pragma once

#include "editor/game/report.h"

/* It has run until that view is on its screen. NULL if the report has no game. */
NextMachine *boot_view(const Report *report, Showing showing);
/* It plays the tune for ever. */
NextMachine *boot_tune(Tune *tune);
