/* The way from a route's file to a track. */
#pragma once

#include "editor/widgets/panel.h"

/*
 * Reads the file and then shows the dialog, or the error. `theme` is interned, or NULL. `accepted`
 * borrows the track.
 */
void editor_import_route(EditorPanel *parent, const char *path, const char *theme,
                         void (*accepted)(GtkWidget *parent, const Track *track));
