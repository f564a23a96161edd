/* Edits that concern the theme. Each is one undo step. */
#pragma once

#include "editor/document/document.h"
#include "export/art/theme-effect.h"

/*
 * Kinds that the new theme lacks become its kinds of the nearest size, and grounds its stock ones
 * of the same type. Its colours count.
 */
void command_set_theme(EditorDocument *document, const char *name);
/* A template, brought into a theme in the same way. `name` is a stock theme or an absolute path. */
LoadedTrack *loaded_track_in_theme(const char *resource, const char *name, GError **error);
/* Each becomes the stock ground of its type. Returns how many sections it changed. */
guint track_replace_missing_grounds(Track *track, const Theme *old, const Theme *theme);
/* For every object of one of the theme's kinds that stands on the road. */
void command_set_effect(EditorDocument *document, guint kind, KindEffect effect);

/* These land later if they have to bake; see bake-queue.h. */

/* As command_set_theme(). */
void command_choose_theme(EditorDocument *document, const char *name);
/* See editor_document_begin() for `continues`. */
void command_set_shades(EditorDocument *document, LookPaint paint, Shades shades,
                        gboolean continues);
void command_set_size(EditorDocument *document, const char *kind, int percent, gboolean continues);
void command_reset_colours(EditorDocument *document);
/* Whether a later colour or size is waiting for an earlier one to be baked. */
gboolean look_change_is_waiting(EditorDocument *document);
