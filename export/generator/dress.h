/* Scenery for a whole track at once. See docs/generate.md. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

#define DRESS_MAX_DENSITY 100
#define DRESS_DEFAULT_DENSITY 80

/*
 * Replaces the roadside objects of a valid track with kinds of `theme` that suit its grounds. A
 * density of 0 only marks the start, a stage's checkpoints and the sharp bends. Safe on any thread.
 */
void track_dress(Track *track, Theme *theme, guint32 seed, guint density);
/* Gives a fitted route its theme, scenery and clocks. Here a density of 0 leaves the road bare. */
void track_dress_import(Track *track, Theme *theme, const char *theme_name, guint density);
