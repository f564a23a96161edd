#include "export/art/theme-inputs.h"

#include "engine/solid/lines.h"
#include "export/art/theme-file.h"

/* Several times what a theme of 64 meshes names. */
#define MAX_FILES 1024

gboolean path_has_suffix(const char *path, const char *suffix)
{
    g_autofree char *lower_case = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower_case, suffix);
}

static gboolean add_file(GPtrArray *files, const char *folder, const char *name)
{
    g_autofree char *path = theme_join_path(folder, name);
    if (files->len == MAX_FILES || g_ptr_array_find_with_equal_func(files, path, g_str_equal, NULL))
        return FALSE;
    g_ptr_array_add(files, g_steal_pointer(&path));
    return TRUE;
}

static void add_libraries(GPtrArray *files, const char *mesh)
{
    g_autofree char *folder = g_path_get_dirname(mesh);
    g_autoptr(GBytes) text = solid_read_file(mesh, SOLID_MAX_FILE_BYTES, NULL);
    g_auto(Lines) lines = {0};
    if (!text || !lines_open(&lines, text, mesh, NULL))
        return;
    while (lines_next(&lines)) {
        if (!lines_word_is(&lines, 0, "mtllib") || lines.words->len == 1)
            continue;
        if (path_has_suffix(lines_word(&lines, 1), ".mtl")) {
            for (guint i = 1; i < lines.words->len; i++)
                add_file(files, folder, lines_word(&lines, i));
        } else {
            g_autofree char *name_with_spaces = lines_join(&lines, 1);
            add_file(files, folder, name_with_spaces);
        }
    }
}

static void add_art(GPtrArray *files, const char *folder, const char *name)
{
    if (add_file(files, folder, name) && path_has_suffix(name, ".obj"))
        add_libraries(files, g_ptr_array_index(files, files->len - 1));
}

static void add_if_named(GPtrArray *files, const char *folder, const json_t *name)
{
    if (json_is_string(name))
        add_art(files, folder, json_string_value(name));
}

static void add_members(GPtrArray *files, const char *folder, json_t *object)
{
    static const char *const keys[] = {"image", "model", "turned", "braking", "far", "near"};
    for (guint i = 0; json_is_object(object) && i < G_N_ELEMENTS(keys); i++) {
        const json_t *value = field_member(field_root(object), keys[i]).json;
        add_if_named(files, folder, value);
        for (gsize k = 0; k < json_array_size(value); k++)
            add_if_named(files, folder, json_array_get(value, k));
    }
}

static void add_entries(GPtrArray *files, const char *folder, json_t *entries)
{
    const char *name;
    json_t *entry;
    json_object_foreach(entries, name, entry)
    {
        add_members(files, folder, entry);
    }
}

GPtrArray *theme_input_files(const char *name, const char *base_dir)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    ThemeFile file = {0};
    if (!theme_file_find(&file, name, base_dir, NULL)) {
        add_file(files, base_dir, name);
    } else if (!file.is_stock) {
        add_file(files, NULL, file.path);
        g_autofree char *folder = g_path_get_dirname(file.path);
        g_autoptr(json_t) json = theme_file_parse(&file, NULL);
        if (json_is_object(json)) {
            add_members(files, folder, field_member(field_root(json), "panorama").json);
            add_entries(files, folder, field_member(field_root(json), "cars").json);
            add_entries(files, folder, field_member(field_root(json), "kinds").json);
        }
    }
    theme_file_clear(&file);
    return files;
}

GPtrArray *art_input_files(const char *path)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    add_art(files, NULL, path);
    return files;
}
