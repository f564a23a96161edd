/* The base of every widget that shows part of the document. */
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
};

/* Gives the document to every panel in a tree of widgets. */
void editor_panel_attach_all(GtkWidget *root, EditorDocument *document);

EditorDocument *editor_panel_document(gpointer panel);
/* TRUE during `update`, when signals from the panel's controls are not the user's doing. */
gboolean editor_panel_is_updating(gpointer panel);
