/* The document: what a .chicane file says, as plain data. */
#pragma once

#include <glib.h>

#define TRACK_MIN_SEGMENTS 64
#define TRACK_MAX_SEGMENTS 1024
#define TRACK_MAX_OBJECTS 2000 /* once rows and both sides are counted out */
#define TRACK_MAX_OFFSET 4000

typedef struct Track Track;

Track *track_load(const char *path, GError **error);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)
