/* Art files in the scratch folder, and questions about a document's art. */
#pragma once

#include "editor/document/document.h"
#include "export/art/baked.h"

/* A block of one opaque colour. */
const char *scratch_png(const char *name, int width, int height, guint32 rgb);
/* NULL if the theme lacks it. */
const BakedKind *baked_kind(EditorDocument *document, const char *kind);
/* Of the middle of the kind's picture. */
guint32 kind_colour(EditorDocument *document, const char *kind);

/* Makes a folder in the scratch folder, with its parents. */
const char *scratch_mkdir(const char *name);
/* Of a file in the scratch folder; it lasts. NULL if there is none. */
const char *scratch_text(const char *name);
gboolean scratch_has(const char *name);
/* A new folder with a theme that adds a "flag" of this colour to the coast. */
const char *scratch_theme(const char *name, guint32 rgb);
/*
 * Opens the track while its folder is somewhere else, and asserts that it has all its art there.
 * The folder is put back.
 */
EditorDocument *open_moved(const char *track_path);
