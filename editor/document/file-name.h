/* Names to suggest in a file dialog. */
#pragma once

#include "editor/document/document.h"

/* From a name as people write it, such as a track's. */
char *file_name_from_title(const char *title, const char *ending);
/* After the document's file, or after its track if it has none. */
char *file_name_for_document(EditorDocument *document, const char *ending);
