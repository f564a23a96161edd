/* Users' text as the game spells it: in the font's capitals, and within the room that it has. */
#pragma once

#include <glib.h>

typedef enum {
    TEXT_TITLE,
    TEXT_AUTHOR,
    TEXT_NAME, /* of a track or a tune */
    TEXT_CAR,
    TEXT_RIVAL,
    TEXT_PARAGRAPH /* of the credits or the ending, which wraps */
} TextUse;

/* Cut to fit, with one space between words. Empty if a name has no letter or digit left. */
char *lettering_of(const char *text, TextUse use);
/* Adds the lines that the text wraps to: at least one, though it may be empty. */
void lettering_wrap(GPtrArray *lines, const char *text, guint letters);
/* What the game loses of the text, as a sentence without its stop; NULL if nothing. */
char *lettering_problem(const char *text, TextUse use);
