/* What a file on disk is, as far as it matters to someone about to replace it. */
#pragma once

#include <glib.h>

typedef enum {
    FILE_OTHER, /* missing, empty, unknown, or made from the others, as a .nex is */
    FILE_TRACK,
    FILE_GAME,
    FILE_ROUTE,
    FILE_THEME,
    FILE_MESH,
    FILE_MODEL,
    FILE_PICTURE,
    FILE_TUNE,
    FILE_FONT,
    FILE_SAVE,
} FileKind;

/* By how the file starts or, failing that, by its suffix, so that a damaged one counts too. */
FileKind file_kind_of(const char *path);
/* As in "a track". */
const char *file_kind_noun(FileKind kind);
