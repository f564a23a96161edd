#pragma once

#include "editor/document/document.h"

#include <gtk/gtk.h>

/* Tells the document when the pointer is dragging in this window; see dragging.h. */
void watch_for_drags(GtkWindow *window, EditorDocument *document);
