/* What the lap check found, each row leading to its place. */
#pragma once

#include "editor/document/document.h"
#include "export/play/check.h"

#include <gtk/gtk.h>

/* Replaces the rows. `check` may be NULL, and must be of the document's game. Returns the count. */
guint problem_list_fill(GtkListBox *list, EditorDocument *document, const Check *check);
void problem_list_go_to(GtkListBoxRow *row, EditorDocument *document);
