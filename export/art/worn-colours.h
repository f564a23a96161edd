/* The colours of a model that a user can repaint. */
#pragma once

#include "engine/solid/model.h"

#include <jansson.h>

#define MOST_WORN_COLOURS 48

typedef struct {
    const char *name; /* interned */
    guint32 rgb;      /* its middle shade */
} WornColour;

/* Of WornColour: the first few that a face has, itself or as a patch. */
GArray *worn_colours_new(const SolidModel *model);
/* As an entry's `colours` or `braking` has it; `paints` may be NULL. */
WornColour worn_colour_painted(WornColour colour, json_t *paints);
