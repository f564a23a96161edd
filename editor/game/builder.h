/*
 * Keeps a game's report up to date, off the main loop: after edits, and when its files change. Of
 * the edits made during one build, only the last is built.
 *
 * Signals:
 *   booted(NextMachine *machine, guint view)   the handler takes the machine, which may be NULL
 */
#pragma once

#include "editor/game/game.h"

#define EDITOR_TYPE_GAME_BUILDER (editor_game_builder_get_type())
G_DECLARE_FINAL_TYPE(EditorGameBuilder, editor_game_builder, EDITOR, GAME_BUILDER, GObject)

EditorGameBuilder *editor_game_builder_new(EditorGame *game);
gboolean editor_game_builder_is_busy(EditorGameBuilder *self);
/* Lets go of it. A build that is under way comes to nothing. */
void editor_game_builder_close(EditorGameBuilder *self);
