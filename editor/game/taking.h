/* Putting files in a game: each is checked and copied off the main loop, and then is one edit. */
#pragma once

#include "editor/game/slots.h"
#include "editor/widgets/panel.h"

/*
 * `sources` are as for game_folder_take(). A list takes them all, before the slot's item or, if it
 * `replaces`, in its place. Anything else takes the first.
 */
void game_take_files(EditorPanel *panel, Slot slot, const char *const *sources, gboolean replaces);
/* Finds each file's use by what it holds, and by what the preview shows. */
void game_take_dropped(EditorPanel *panel, const char *const *paths);
/* The file that was `name` is at `path`. Others that are missing are looked for near it. */
void game_locate(EditorPanel *panel, const char *name, const char *path);
/* Asks where it is. `located` is to call game_locate(). */
void game_ask_to_locate(EditorPanel *panel, const char *name,
                        void (*located)(GtkWidget *panel, const char *path));
