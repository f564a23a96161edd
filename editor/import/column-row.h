/* The import dialog's row for choosing among a CSV file's columns. */
#pragma once

#include "engine/track/route/route.h"

#include <gtk/gtk.h>

GtkWidget *column_row_new(const Route *route, RouteAxis axis, GtkDropDown **control);
/* As RouteColumns takes it; NULL if it is left to the reader. */
char *column_row_choice(GtkDropDown *control);
