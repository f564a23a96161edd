/* The author, the drivers' names, the credits and the ending's words. */
#pragma once

#include "engine/racer/screens/data.h"
#include "engine/track/game-file.h"

/* Gives the lines that follow `data` in its page. `title` is spelt, and `file` may be NULL. */
GByteArray *screen_texts_write(ScreenData *data, const char *title, const GameFile *file);

/* These say if the lines run past what the screen shows, as lettering_problem() does. */
char *screen_texts_credits_problem(const char *name, const GameFile *file);
char *screen_texts_ending_problem(const GameFile *file);
/* The page, from 0, on which that line of the file's credits starts. */
guint screen_texts_credits_page(const char *name, const GameFile *file, guint line);
/* The name of a rival, from 0, that a game does not name. */
const char *screen_texts_stock_rival(guint rival);
