/* The templates for a new track, each with a picture of its plan. */
#pragma once

#include "editor/widgets/panel.h"

/* `theme` is interned: a stock theme, an absolute path, or NULL for the template's own. */
typedef void (*TemplateChosen)(GtkWidget *parent, const char *resource, const char *theme);

/* `parent` is a panel. */
void editor_ask_for_template(GtkWidget *parent, TemplateChosen chosen);
