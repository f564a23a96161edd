/* A fitted track drawn over its route, in the widget's colours and font. */
#pragma once

#include "engine/track/route/route-fit.h"

#include <gtk/gtk.h>

void fit_draw_plan(GtkWidget *widget, cairo_t *cr, int width, int height, const RouteFit *fit);
/* The route must have elevation. */
void fit_draw_profile(GtkWidget *widget, cairo_t *cr, int width, int height, const RouteFit *fit);
