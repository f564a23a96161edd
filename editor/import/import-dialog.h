/* Shows a track fitted to a route, and fits it again as the settings change. */
#pragma once

#include "editor/document/document.h"
#include "engine/track/route/route.h"

#include <adwaita.h>

#define EDITOR_TYPE_IMPORT_DIALOG (editor_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(EditorImportDialog, editor_import_dialog, EDITOR, IMPORT_DIALOG, AdwWindow)

/*
 * Takes `route`; `theme` may be NULL. Its signal "accepted" passes a const Track *, once the dialog
 * is hidden.
 */
GtkWindow *editor_import_dialog_new(GtkWindow *parent, EditorDocument *document, const char *path,
                                    const char *theme, Route *route);
