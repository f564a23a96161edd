/* Reads the game's text back from the emulated screen's pixels, as a player would. */
#pragma once

#include "tests/game/harness.h"

/*
 * The words of the last frame that was drawn, with one space between them and a newline after each
 * line. A word with any pixel wrong comes out broken or not at all.
 */
char *read_panel(const NextMachine *machine);
/* The same for a whole screen, with its heading for the first line. */
char *read_screen(const NextMachine *machine);
