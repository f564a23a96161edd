/* The export button, with every export's action and the questions that it asks. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_EXPORTER (editor_exporter_get_type())
G_DECLARE_FINAL_TYPE(EditorExporter, editor_exporter, EDITOR, EXPORTER, EditorPanel)

/* Beyond its own actions, those that only a track's window has. */
extern const EditorActionGroup exporter_track_actions;
