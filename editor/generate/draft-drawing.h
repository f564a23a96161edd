/* The plan and the height profile of a generated lap. Each fills a widget, and marks one segment.
 */
#pragma once

#include "engine/track/lap.h"
#include "export/art/theme.h"

#include <gtk/gtk.h>

void draft_draw_plan(GtkWidget *widget, cairo_t *cr, const Lap *lap, const Theme *theme,
                     guint segment);
/* The hills take `share` of the widget's height, from 0 to 1. */
void draft_draw_profile(GtkWidget *widget, cairo_t *cr, const Lap *lap, guint segment,
                        double share);
