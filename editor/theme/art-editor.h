/* One kind, car or horizon of the theme: a picture for scale, and a control for each of its keys.
 */
#pragma once

#include "editor/theme/art.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_ART_EDITOR (editor_art_editor_get_type())
G_DECLARE_FINAL_TYPE(EditorArtEditor, editor_art_editor, EDITOR, ART_EDITOR, EditorPanel)

void editor_art_editor_show(EditorArtEditor *self, Art art);
/* Asks for a picture, or unless `picture_only` for a model. */
void ask_for_art(GtkWidget *parent, gboolean picture_only,
                 void (*chosen)(GtkWidget *parent, const char *path));
