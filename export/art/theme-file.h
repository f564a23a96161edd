/* The files of a theme, whether they are on disk or built into the program. */
#pragma once

#include "engine/base/field.h"
#include "engine/solid/model.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define THEME_FILE_NAME "theme.json"
#define THEME_MAX_FILE_BYTES (1 << 20)

typedef struct {
    gboolean is_stock;
    char *path; /* of the JSON file, to which the theme's other paths are relative */
} ThemeFile;

/* Finds a stock theme, a folder with a theme.json, or a JSON file. */
gboolean theme_file_find(ThemeFile *file, const char *name, const char *base_dir, GError **error);
/* What every theme has without saying so. */
ThemeFile theme_file_common(void);
void theme_file_clear(ThemeFile *file);
/*
 * The `base_dir` for the theme `name` of a track file. If that file is a link, it is the real
 * file's folder, unless only the link has the theme beside it.
 */
char *theme_folder_of_track(const char *track_path, const char *name);

json_t *theme_file_parse(const ThemeFile *file, GError **error);
/* These load the file that a field names. Errors give the field's place, that file and the cause.
 */
GBytes *theme_file_bytes(const ThemeFile *file, Field name, GError **error);
GdkPixbuf *theme_file_image(const ThemeFile *file, Field name, GError **error);
SolidModel *theme_file_model(const ThemeFile *file, Field name, GError **error);

/* Puts the field's place before an error that is already set, and returns FALSE. */
gboolean theme_fail_at(Field field, GError **error);
