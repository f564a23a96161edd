/* A track as the history keeps it: a text for track_parse(), with a number for its theme's name. */
#pragma once

#include "engine/track/track.h"

/*
 * A reference-counted string for each section of a valid track. Those that `earlier` has in the
 * same place are taken from `earlier_texts`, so an edit writes only what it changed. Both may be
 * NULL.
 */
GPtrArray *section_texts_new(const Track *track, const Track *earlier,
                             const GPtrArray *earlier_texts);
char *history_text_new(const Track *track, const GPtrArray *section_texts, guint theme_number);
