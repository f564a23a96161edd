/*
 * A picture of each of the theme's kinds, to click or drag. It takes dropped PNG and OBJ files.
 *
 * Signals:
 *   chosen(const char *kind)
 */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PALETTE (editor_palette_get_type())
G_DECLARE_FINAL_TYPE(EditorPalette, editor_palette, EDITOR, PALETTE, EditorPanel)

/* Highlights the kind on the brush, or none for NULL. */
void editor_palette_mark(EditorPalette *self, const char *kind);
/* Interned; NULL unless a picture has the keyboard. */
const char *editor_palette_focused_kind(EditorPalette *self);
