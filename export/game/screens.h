/* What the screens outside the race need: names, lettering, the logo and the title's car. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

/* Fills PAGE_SCREEN_DATA, for 1 to MAX_TRACKS tracks. Names may be any UTF-8 text, or empty. */
void screens_write(guint8 *page, const char *game_name, const Track *const *tracks, guint n_tracks,
                   Theme *first_theme);
