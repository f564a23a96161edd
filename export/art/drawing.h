/* The master picture of an object, from which every size of it is made. */
#pragma once

#include "engine/solid/render.h"

/* Pictures of models are three to four times as fine as the largest sprite made from them. */
#define DRAWING_MODEL_SIZE 320

typedef struct {
    GdkPixbuf *pixels;    /* RGBA, with no empty margin */
    double width, height; /* in units */
    GdkPixbuf *glow;      /* the pixels that stay lit, in their colours at night; or NULL */
} Drawing;

/*
 * Both fail, with the cause alone, if there is nothing to see. An image gets a unit a pixel, and
 * loses any green or cyan screen behind it.
 */
gboolean drawing_from_image(Drawing *drawing, GdkPixbuf *image, GError **error);
gboolean drawing_from_model(Drawing *drawing, const SolidModel *model, const SolidView *view,
                            GError **error);
void drawing_clear(Drawing *drawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)
