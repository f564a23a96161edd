/* Names to suggest in a file dialog. */
#pragma once

#include "editor/document/edited-file.h"

/* From a name as people write it, such as a track's. */
char *file_name_from_title(const char *title, const char *ending);
/* After its path, or after its name if it has none. */
char *file_name_after(EditorFile *file, const char *ending);
