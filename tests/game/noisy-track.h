/* For games that must be too large, however well the stock art comes to be packed. */
#pragma once

#include <glib.h>

#define NOISY_TRACKS_TOO_MANY 5 /* for 2 MB; two are too many for 1 MB */

/*
 * Writes a track into the scratch folder, with a theme of its own whose sprites are noise. Gives
 * its path.
 */
const char *noisy_track_write(guint number);
