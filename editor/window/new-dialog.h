/* The templates for a new track, each with a picture of its plan. */
#pragma once

#include <gtk/gtk.h>

typedef void (*TemplateChosen)(GtkWidget *parent, const char *resource);

void editor_ask_for_template(GtkWidget *parent, TemplateChosen chosen);
