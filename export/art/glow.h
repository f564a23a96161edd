/* Which parts of a drawing stay lit at night. */
#pragma once

#include "engine/base/field.h"
#include "export/art/baked.h"
#include "export/art/drawing.h"

#define GLOW_MAX_LIGHTS 16

typedef struct {
    int drawn;   /* the Colour9 that it is drawn in, or -1 for a colour of a model */
    Colour9 lit; /* at night; 0 for as drawn */
} GlowLight;

typedef struct {
    gboolean is_stated, is_of_model;
    guint n_lights;
    GlowLight lights[GLOW_MAX_LIGHTS];
} Glow;

/*
 * Reads the key `glow`. A model, which may be NULL, has its glowing colours marked for the next
 * drawings. If the key is absent they go by their names, and `has_windows` lights those too.
 */
gboolean glow_read(Glow *glow, Field field, SolidModel *model, gboolean has_windows,
                   GError **error);
/* A pixel's colour at night, or 0 if it does not glow. Not for a model's. */
Colour9 glow_of_colour(const Glow *glow, Colour9 colour);
void glow_apply(const Glow *glow, Drawing *drawing);

/* For art that says nothing of its lights. The tail covers this share of the drawing's width.
 * `braking` may be NULL, and gets lamps too if they are all that it changes. */
void glow_guess_tail_lights(Drawing *car, Drawing *braking, double tail_start, double tail_end);
void glow_guess_lantern(Drawing *drawing);
/* Whether a colour or a kind of this name is a light. */
gboolean glow_names_lamp(const char *name);
