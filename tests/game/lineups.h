/* Tracks and cups for tests of memory. Any failure is fatal unless there is an `error`. */
#pragma once

#include "tests/game/harness.h"

#define N_RELEASED 4
extern const char *const released_names[N_RELEASED];

/* `suffix` includes its dot. */
const char *released_file(const char *name, const char *suffix);
Track *released_track(const char *name);

/* Bends, slopes and narrowings all the way, and `n_objects` of every kind of a stock theme. */
Track *winding_track(guint32 seed, const char *theme, int n_segments, int n_objects);

/* An array that frees its tracks. */
GPtrArray *tracks_new(void);
/* Each has a stock theme, and its own look. `options` and `error` may be NULL. */
Game *cup_of_tracks(const GPtrArray *tracks, const GameOptions *options, GError **error);
