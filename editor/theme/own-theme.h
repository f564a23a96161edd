/* What must be written to give the user's own theme a new kind. */
#pragma once

#include "editor/document/file-changes.h"
#include "export/art/theme.h"

typedef struct {
    const char *art_path; /* a PNG or OBJ file */
    const char *json_path;
    const char *extends; /* a stock theme, if the JSON file is a new one */
    const Theme *theme;  /* the names in these two are taken */
    const Look *look;
} NewKind;

/*
 * Checks the art, names a kind after it, and plans its copy and its entry, in the JSON file's
 * folder. If the same art has been added before, that is the kind, and there is nothing to write.
 */
FileChanges *own_theme_add_kind(const NewKind *wanted, char **kind, GError **error);
