/* Which parts of a lap to check first after edits. */
#pragma once

#include "engine/track/track.h"

typedef struct {
    guint first, end;
} Span;

/*
 * Of Span: where the sections that differ from those of `earlier` are in view, beginning with the
 * `selected` one. It is empty if driving the whole lap would be about as quick.
 */
GArray *changed_stretches(const Track *earlier, const Track *track, guint selected);
