/* For tests of a document. */
#pragma once

#include "editor/document/document.h"

char *text_of(EditorDocument *document);
void assert_text(EditorDocument *document, const char *expected);
/* As typing does: it continues the last step if that was a renaming. */
void rename_track(EditorDocument *document, const char *name);
/* Returns the number of steps. */
guint travel_to_end(EditorDocument *document, HistoryDirection direction);

/* Writes a small track in the scratch folder: a straight with a tree and one object of `kind`. */
const char *write_track(const char *file, const char *name, const char *theme, const char *kind);
/* Asserts that the file is a track, and gives its name, which lasts. */
const char *name_in_file(const char *path);
