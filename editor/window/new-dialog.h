/* The templates for a new track, each with a picture of its plan. */
#pragma once

#include "editor/widgets/panel.h"

/* Each `theme` is interned: a stock theme, an absolute path, or NULL if none was chosen. */
typedef struct {
    void (*open_template)(GtkWidget *parent, const char *resource, const char *theme);
    void (*generate)(GtkWidget *parent, const char *theme);
    void (*import)(GtkWidget *parent, const char *theme);
} NewTrackWays;

/* `parent` is a panel. */
void editor_ask_for_template(GtkWidget *parent, NewTrackWays ways);
