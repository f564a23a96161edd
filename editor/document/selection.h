/* What the user has picked: one or more sections, one placement, or any of the lap's objects. */
#pragma once

#include "engine/track/lap.h"

#define NO_PLACEMENT (-1)
#define MANY_OBJECTS (-2)

typedef struct {
    guint section; /* always selected, and the one that the inspector shows */
    int placement; /* of that section, or one of the two above */
    guint8 others[TRACK_MAX_SEGMENTS / 8]; /* a bit for each further section */
    guint8 objects[TRACK_MAX_OBJECTS / 8]; /* a bit for each of the lap's, with MANY_OBJECTS */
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

/* Whether one of the lap's objects is selected, by itself or with its placement. */
gboolean selection_has_object(const Selection *selection, const Lap *lap, guint object);
/* `objects` are numbers in the lap. SELECT_UP_TO adds them. The sections stay as they are. */
Selection selection_with_objects(Selection selection, const Lap *lap, const GArray *objects,
                                 SelectMode mode);
