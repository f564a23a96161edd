/* For window tests of exports and games. */
#pragma once

#include "tests/editor/support/fixture.h"

/* Deletes the file, and has F9 write it again. */
void export_again(const char *path);
/* `arguments` follow `chicane-cli export`. */
void assert_same_as_command(const char *path, const char *const *arguments);
/* Waits for that game's window, and gives it the keyboard. */
Editor game_window_of(const char *path);
