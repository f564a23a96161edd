/* The base of every widget that shows part of the open track or game. */
#pragma once

#include "editor/widgets/action.h"

#include <adwaita.h>

#define EDITOR_TYPE_PANEL (editor_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(EditorPanel, editor_panel, EDITOR, PANEL, AdwBin)

struct _EditorPanelClass {
    AdwBinClass parent_class;
    EditorActionGroup actions; /* added to the window; at most one such panel may be in it */
    guint interests;           /* the changes that call `update` */
    void (*update)(EditorPanel *self, EditorDocument *document, guint changes);
    void (*update_any)(EditorPanel *self, guint changes); /* in its place, where it may be a game */
};

/* Gives the file to every panel in the window. */
void editor_panel_attach_all(GtkWindow *window, EditorFile *file);
/* What each window has, of EditorFile. */
GPtrArray *editor_open_files(void);
/* The window that has this file open, or NULL. */
GtkWindow *editor_window_with(const char *path);

EditorFile *editor_panel_file(gpointer panel);
/* NULL in a game's window. */
EditorDocument *editor_panel_document(gpointer panel);
/* TRUE during `update`, when signals from the panel's controls are not the user's doing. */
gboolean editor_panel_is_updating(gpointer panel);
