/* What the user has picked: one or more sections, or one placement. */
#pragma once

#include "engine/track/track.h"

#define NO_PLACEMENT (-1)

typedef struct {
    guint section; /* always selected, and the one that the inspector shows */
    int placement;
    guint8 others[TRACK_MAX_SEGMENTS / 8]; /* a bit for each further section */
} Selection;

typedef enum {
    SELECT_ONLY,
    SELECT_TOGGLE, /* Ctrl+click */
    SELECT_UP_TO,  /* Shift+click */
} SelectMode;

Selection selection_of(guint section, int placement);
gboolean selection_has_section(const Selection *selection, guint section);
gboolean selection_equal(const Selection *a, const Selection *b);
/* After a click on a section. The last selected one cannot be toggled off. */
Selection selection_with_section(Selection selection, guint section, SelectMode mode);
/* `count` sections in a row, of which the first is the one shown. */
Selection selection_of_run(guint first, guint count);
guint selection_n_sections(const Selection *selection);
