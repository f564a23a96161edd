/* Reads the part of a kind or a car that says what it looks like and how large it is. */
#pragma once

#include "export/art/glow.h"
#include "export/art/theme-chain.h"

/* The keys that these readers take from an entry. The caller refuses unknown ones. */
#define MODEL_KEYS "model", "colours", "turn", "up"
#define DRAWING_KEYS MODEL_KEYS, "image", "width", "height", "glow"

/* A list of colours such as "#ff8000", or one alone. If the field is absent, nothing changes. */
gboolean theme_read_colours(Field field, guint max, Rgb *colours, guint *count, GError **error);

/* Refuses keys that do not suit the entry's kind of art. */
gboolean theme_check_art_keys(Field entry, GError **error);
gboolean theme_repaint(SolidModel *model, Field paints, GError **error);
/* The entry's model, repainted, upright and turned by whole quarters. `turn` gets the rest. */
SolidModel *theme_read_squared_model(const ThemeChain *chain, Field entry, double *turn,
                                     GError **error);
gboolean theme_draw_image(const ThemeChain *chain, Field name, Drawing *drawing, GError **error);
/* The sizes are those of the first drawing, and the others keep in proportion to it. */
gboolean theme_resize(Field entry, double default_width, Drawing *drawings, guint n_drawings,
                      GError **error);

gboolean theme_read_object(const ThemeChain *chain, Field entry, const char *name, Drawing *drawing,
                           GError **error);
