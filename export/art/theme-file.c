#include "export/art/theme-file.h"

#include "engine/base/path.h"
#include "export/art/png.h"
#include "export/art/theme.h"
#include "stock_themes.h"

#define STOCK_FOLDER "/chicane/themes"

const char *const *theme_stock_names(void)
{
    static const char *const names[] = {"coast", "alpine", "desert", "city", NULL};
    return names;
}

int theme_stock_index(const char *name)
{
    const char *const *names = theme_stock_names();
    for (int i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return i;
    return -1;
}

/* In JSON, "art\tree.png" has a tab in it. */
static gboolean check_backslashes(const char *name, GError **error)
{
    if (!strpbrk(name, "\b\f\n\r\t"))
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                "the path has a single backslash; write it twice, or use /");
    return FALSE;
}

gboolean theme_file_find(ThemeFile *file, const char *name, const char *base_dir, GError **error)
{
    int stock = theme_stock_index(name);
    if (stock >= 0) {
        *file = (ThemeFile){TRUE, g_build_filename(STOCK_FOLDER, theme_stock_names()[stock],
                                                   THEME_FILE_NAME, NULL)};
        return TRUE;
    }
    if (!check_backslashes(name, error))
        return FALSE;
    g_autofree char *path = path_resolve(base_dir, name);
    if (!strpbrk(name, "/\\.") && !g_file_test(path, G_FILE_TEST_EXISTS))
        return input_fail_unknown("theme", name, theme_stock_names(), error);
    *file = (ThemeFile){FALSE, g_file_test(path, G_FILE_TEST_IS_DIR)
                                   ? path_resolve(path, THEME_FILE_NAME)
                                   : g_steal_pointer(&path)};
    return TRUE;
}

ThemeFile theme_file_common(void)
{
    return (ThemeFile){TRUE, g_strdup(STOCK_FOLDER "/common/every-theme.json")};
}

void theme_file_clear(ThemeFile *file)
{
    g_clear_pointer(&file->path, g_free);
}

static gboolean has_theme(const char *folder, const char *name)
{
    g_autofree char *path = path_resolve(folder, name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *theme_folder_of_track(const char *track_path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(track_path);
    if (!g_file_test(track_path, G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer(&folder);
    g_autofree char *real = path_real(track_path);
    g_autofree char *real_folder = g_path_get_dirname(real);
    return !has_theme(real_folder, name) && has_theme(folder, name) ? g_steal_pointer(&folder)
                                                                    : g_steal_pointer(&real_folder);
}

static GBytes *read_bytes(const ThemeFile *file, const char *path, gsize limit, GError **error)
{
    if (!file->is_stock)
        return solid_read_file(path, limit, error);
    g_autofree char *resource = g_canonicalize_filename(path, "/");
    return g_resource_lookup_data(stock_themes_get_resource(), resource,
                                  G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

json_t *theme_file_parse(const ThemeFile *file, GError **error)
{
    g_autoptr(GBytes) text = read_bytes(file, file->path, THEME_MAX_FILE_BYTES, error);
    if (!text)
        return NULL;
    json_t *json = field_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
    if (!json)
        path_prefix_error(error, file->path);
    return json;
}

gboolean theme_fail_at(Field field, GError **error)
{
    g_prefix_error(error, "%s: ", field.place);
    return FALSE;
}

static char *named_path(const ThemeFile *file, Field field, GError **error)
{
    const char *name = NULL;
    if (!field_require(field, error) || !field_string(field, &name, error))
        return NULL;
    if (!check_backslashes(name, error)) {
        theme_fail_at(field, error);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(file->path);
    return file->is_stock ? g_build_filename(folder, name, NULL) : path_resolve(folder, name);
}

GBytes *theme_file_bytes(const ThemeFile *file, Field name, GError **error)
{
    g_autofree char *path = named_path(file, name, error);
    return path ? read_bytes(file, path, PNG_MAX_FILE_BYTES, error) : NULL;
}

GdkPixbuf *theme_file_image(const ThemeFile *file, Field name, GError **error)
{
    g_autofree char *path = named_path(file, name, error);
    if (!path)
        return NULL;
    g_autoptr(GBytes) bytes = read_bytes(file, path, PNG_MAX_FILE_BYTES, error);
    GdkPixbuf *image = bytes ? png_decode(bytes, error) : NULL;
    if (bytes && !image)
        path_prefix_error(error, path);
    if (!image)
        theme_fail_at(name, error);
    return image;
}

static SolidModel *load_model(const ThemeFile *file, const char *path, GError **error)
{
    if (path_has_suffix(path, ".obj"))
        return solid_model_from_obj(path, NULL, error);
    g_autoptr(GBytes) text = read_bytes(file, path, SOLID_MAX_FILE_BYTES, error);
    return text ? solid_model_from_text(text, path, error) : NULL;
}

SolidModel *theme_file_model(const ThemeFile *file, Field name, GError **error)
{
    g_autofree char *path = named_path(file, name, error);
    if (!path)
        return NULL;
    SolidModel *model = load_model(file, path, error);
    if (!model)
        theme_fail_at(name, error);
    return model;
}
