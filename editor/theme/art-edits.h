/* Edits of the theme's art. Each is a ThemeChange, and one undo step that takes the file back too.
 */
#pragma once

#include "editor/document/document.h"
#include "editor/theme/art.h"

/*
 * Takes `values`, an object of keys to set, in which null removes one. `noun` completes "change
 * the". See editor_document_begin() for `continues`.
 */
void command_set_art_keys(EditorDocument *document, Art art, const char *noun, json_t *values,
                          gboolean continues);
/* A kind keeps its size and its part in the game. A horizon takes one picture or two. */
void command_replace_art(EditorDocument *document, Art art, const char *const *paths);
/* For a key that names pictures. A list gains a single one, and is replaced by several. */
void command_set_art_files(EditorDocument *document, Art art, const char *key,
                           const char *const *paths);
void command_empty_horizon(EditorDocument *document, const char *band);
void command_add_vehicle(EditorDocument *document, const char *path);
/* Takes the vehicle out of the traffic. Anything else but a kind becomes what it inherits. */
void command_remove_art(EditorDocument *document, Art art);

/* With the picture's colours. For a NULL `name`, the ground is called after the file. */
void command_colour_ground(EditorDocument *document, const char *name, const char *path);
void command_add_ground(EditorDocument *document, const char *name);

/* Moves the track's colours, sizes and effects into its theme. */
void command_save_look_to_theme(EditorDocument *document);

json_t *json_shade(guint32 rgb);
json_t *json_shades(Shades shades);
