/* A seed and sliders, and the track that they give. */
#pragma once

#include "editor/widgets/panel.h"
#include "export/generator/generate.h"

#define EDITOR_TYPE_GENERATE_DIALOG (editor_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(EditorGenerateDialog, editor_generate_dialog, EDITOR, GENERATE_DIALOG,
                     AdwWindow)

/* How the dialog was last left. It starts as zeros. */
typedef struct {
    gboolean is_known;
    Recipe recipe;
} LastRecipe;

/*
 * Opens as `last` says, but in `theme` unless that is NULL. It keeps `last` up to date, which must
 * live as long as `parent`.
 */
void editor_ask_for_draft(EditorPanel *parent, LastRecipe *last, const char *theme,
                          void (*accepted)(GtkWidget *parent, const Track *track));
/* Whether the draft or its picture is behind the controls. */
gboolean editor_generate_dialog_is_busy(EditorGenerateDialog *self);
