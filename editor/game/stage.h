/* A game's preview: its real screens, a race by autopilot, the game to play, and auditions. */
#pragma once

#include "editor/widgets/panel.h"
#include "engine/next/next.h"

#define EDITOR_TYPE_STAGE (editor_stage_get_type())
G_DECLARE_FINAL_TYPE(EditorStage, editor_stage, EDITOR, STAGE, EditorPanel)

/* Whether it has yet to show the last change. */
gboolean editor_stage_is_busy(EditorStage *self);
/* The one that is heard, or NULL. */
const NextMachine *editor_stage_heard(EditorStage *self);
