/* What the screens outside the race need: names, lettering, pictures and the title's car. */
#pragma once

#include "export/game/game.h"
#include "export/game/image.h"
#include "export/game/style.h"

typedef struct Screens Screens;

/* Names may be any UTF-8 text, or empty. `earlier` may be NULL; it is used again if it can be. */
Screens *screens_new(const char *name, const GameEntry *entries, guint n_entries,
                     const Style *style, const GameOptions *options, Screens *earlier);
void screens_unref(Screens *screens);

/* Fills PAGE_SCREEN_DATA, takes pages for the pictures that it cannot hold, and counts those. */
guint screens_store(const Screens *screens, Image *image);
