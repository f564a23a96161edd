/* Reads the part of a kind or a car that says what it looks like and how large it is. */
#pragma once

#include "export/art/baked.h"
#include "export/art/drawing.h"
#include "export/art/theme-file.h"

/* The keys that these readers take from an entry. The caller refuses unknown ones. */
#define DRAWING_KEYS "model", "image", "colours", "width", "height"

/* A list of colours such as "#ff8000", or one alone. If the field is absent, nothing changes. */
gboolean theme_read_colours(Field field, guint max, Rgb *colours, guint *count, GError **error);

/* The entry's "model", repainted with its "colours". */
SolidModel *theme_read_model(const ThemeFile *file, Field entry, GError **error);

/* Also takes "turn". */
gboolean theme_read_object(const ThemeFile *file, Field entry, Drawing *drawing, GError **error);
/* Also takes "turned". Gives a drawing for each angle, and with `brakes` a second set after those,
 * lit as "braking" says. */
gboolean theme_read_car(const ThemeFile *file, Field entry, Drawing *drawings, gboolean brakes,
                        GError **error);
