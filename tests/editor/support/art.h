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
