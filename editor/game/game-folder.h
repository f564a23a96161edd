/*
 * Brings files into a game's folder, so that it can be moved as one. Nothing there is ever
 * replaced: a file that holds the same is shared, and otherwise the copy gets a number. Each of
 * these gives the name that the game file is to have.
 */
#pragma once

#include "editor/document/document.h"

/* Before the resource of a shipped track. */
#define SHIPPED_SCHEME "resource://"

/* Of a file that stays where it is, and may be missing. */
char *game_folder_name(const char *folder, const char *path);
/*
 * `source` is a path or a shipped track. Unless it lies within, a track is copied with its theme,
 * and a mesh with its materials.
 */
char *game_folder_take(const char *folder, const char *source, GError **error);
/* A track with no file within is saved there, and its window follows it. */
char *game_folder_take_open_track(const char *folder, EditorDocument *document, GError **error);
/* For a game that leaves `old_folder`. Only a file that is `in_use` is copied. */
char *game_folder_move(const char *folder, const char *name, const char *old_folder,
                       gboolean in_use, GError **error);
