/* A small picture of a track's plan. It needs no theme, so it is quick to make. */
#pragma once

#include "engine/track/lap.h"

#include <gtk/gtk.h>

/* The track must be valid. */
GtkWidget *plan_sketch_new(const Track *track);
/* The same over the whole of any widget, in its colour. Returns the way from the plan to pixels. */
cairo_matrix_t plan_sketch_draw(GtkWidget *widget, cairo_t *cr, const Lap *lap);
