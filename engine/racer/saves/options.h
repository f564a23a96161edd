/* The player's choices, and what they do to a race. */
#pragma once

#include "../saves.h"
#include "../system.h"

/* The sound's are kept in its own variables. */
extern Options options;

/* The usual ones stand in for NULL, and for any that this game cannot follow. */
void options_take_up(const Options *saved);
/* Copies the sound's. */
void options_note_sound(void);
/* To `track`, just after it is loaded, and to the keys. Clobbers windows 2 and 3. */
void options_apply(bool to_race);
