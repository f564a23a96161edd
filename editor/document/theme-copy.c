#include "editor/document/theme-copy.h"

#include "export/art/theme-chain.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"
#include "export/art/theme.h"

#include <stdlib.h>

#define OWN_ENDING "-theme"
/* Of the folders in a copy that take the files from outside the theme's own. */
#define GATHERED "gathered"

static gboolean is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

/* NAME, NAME-2 and so on. */
static char *numbered_path(const char *parent, const char *name, guint number)
{
    g_autofree char *numbered = g_strdup_printf("%s-%u", name, number);
    return g_build_filename(parent, number > 1 ? numbered : name, NULL);
}

/* The first that is unused or, unless `files` is NULL, holds those already. */
static char *find_folder(const char *parent, const char *name, const FileChanges *files)
{
    for (guint number = 1;; number++) {
        g_autofree char *folder = numbered_path(parent, name, number);
        if (!is_taken(folder) || (files && file_changes_are_made(files, folder)))
            return g_steal_pointer(&folder);
    }
}

static char *own_folder_name(const char *track_path)
{
    g_autofree char *real = path_real(track_path ? track_path : "untitled");
    g_autofree char *stem = file_stem(real);
    /* A theme's name would be parted at a backslash. */
    return g_strconcat(g_strdelimit(stem, "\\\b\f\n\r\t", '-'), OWN_ENDING, NULL);
}

char *theme_new_folder(const char *track_path)
{
    g_autofree char *parent = track_folder(track_path);
    g_autofree char *name = own_folder_name(track_path);
    return find_folder(parent, name, NULL);
}

gboolean theme_is_readable(const char *name, const char *folder)
{
    ThemeFile file = {0};
    g_autoptr(json_t) json =
        theme_file_find(&file, name, folder, NULL) ? theme_file_parse(&file, NULL) : NULL;
    theme_file_clear(&file);
    return json_is_object(json);
}

/* Missing files do not count. */
static gboolean are_within(const char *folder, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = name_within(folder, paths->pdata[i]);
        if (!name && g_file_test(paths->pdata[i], G_FILE_TEST_IS_REGULAR))
            return FALSE;
    }
    return TRUE;
}

/* Of those that lie in `from`. A missing file stays missing. */
static gboolean plan_copies(FileChanges *changes, const char *subfolder, const char *from,
                            const GPtrArray *paths, GError **error)
{
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *within = name_within(from, paths->pdata[i]);
        g_autofree char *name = g_build_path("/", subfolder, within, NULL);
        if (within && g_file_test(paths->pdata[i], G_FILE_TEST_IS_REGULAR) &&
            !file_changes_add_copy(changes, name, paths->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

char *art_plan_copy(FileChanges *changes, const char *subfolder, const char *art_path,
                    GError **error)
{
    g_autoptr(GPtrArray) paths = art_input_files(art_path);
    g_autofree char *canonical = g_canonicalize_filename(art_path, NULL);
    g_autofree char *from = g_path_get_dirname(canonical);
    while (!are_within(from, paths)) {
        g_autofree char *child = from;
        from = g_path_get_dirname(child);
        if (g_str_equal(from, child))
            break;
    }
    g_autofree char *within = name_within(from, art_path);
    return plan_copies(changes, subfolder, from, paths, error)
               ? g_build_path("/", subfolder, within, NULL)
               : NULL;
}

/* One JSON file, with all that it names. */
typedef struct {
    FileChanges *changes;
    const char *from, *subfolder; /* its folder, and that of its copy */
    GPtrArray *inputs;
    guint depth; /* among the themes that are extended */
    guint n_gathered;
} Gathering;

static gboolean plan_theme(FileChanges *changes, const char *subfolder, GPtrArray *inputs,
                           guint depth, GError **error);

/* Whether the name, which leads to these files, does so in a copy of the folder too. */
static gboolean holds_in_copy(const Gathering *gathering, const char *name, const GPtrArray *paths)
{
    return are_within(gathering->from, paths) && !g_path_is_absolute(name) && !strstr(name, "..");
}

static char *next_subfolder(Gathering *gathering)
{
    for (;;) {
        g_autofree char *folder = numbered_path(gathering->from, GATHERED, ++gathering->n_gathered);
        if (!is_taken(folder))
            return g_path_get_basename(folder);
    }
}

static gboolean gather_base(Gathering *gathering, json_t *extends, GError **error)
{
    const char *name = json_string_value(extends);
    if (!name || gathering->depth > THEME_MAX_BASES || !theme_is_readable(name, gathering->from))
        return TRUE;
    g_autoptr(GPtrArray) inputs = theme_input_files(name, gathering->from);
    if (inputs->len == 0 || holds_in_copy(gathering, name, inputs))
        return TRUE;
    g_autofree char *next = next_subfolder(gathering);
    g_autofree char *subfolder = g_build_path("/", gathering->subfolder, next, NULL);
    g_autofree char *file = g_path_get_basename(inputs->pdata[0]);
    g_autofree char *copy = g_build_path("/", next, file, NULL);
    json_string_set(extends, copy);
    return plan_theme(gathering->changes, subfolder, inputs, gathering->depth + 1, error);
}

/* If the text names art that would be left behind, copies that and names the copy instead. */
static gboolean gather(Gathering *gathering, json_t *text, GError **error)
{
    g_autofree char *path = path_resolve(gathering->from, json_string_value(text));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_ptr_array_find_with_equal_func(gathering->inputs, path, (GEqualFunc)path_is_same_file,
                                          NULL))
        return TRUE;
    g_autoptr(GPtrArray) paths = art_input_files(path);
    if (holds_in_copy(gathering, json_string_value(text), paths))
        return TRUE;
    g_autofree char *next = next_subfolder(gathering);
    g_autofree char *subfolder = g_build_path("/", gathering->subfolder, next, NULL);
    g_autofree char *copy = art_plan_copy(gathering->changes, subfolder, path, error);
    if (copy)
        json_string_set(text, copy + strlen(subfolder) - strlen(next));
    return copy != NULL;
}

static gboolean gather_all(Gathering *gathering, json_t *json, GError **error)
{
    for (gsize i = 0; i < json_array_size(json); i++)
        if (!gather_all(gathering, json_array_get(json, i), error))
            return FALSE;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (!gather_all(gathering, json_object_iter_value(at), error))
            return FALSE;
    return !json_is_string(json) || gather(gathering, json, error);
}

/* `inputs` starts with the JSON file. */
static gboolean plan_theme(FileChanges *changes, const char *subfolder, GPtrArray *inputs,
                           guint depth, GError **error)
{
    ThemeFile file = {.path = inputs->pdata[0]};
    g_autofree char *from = g_path_get_dirname(file.path);
    g_autoptr(json_t) json = theme_file_parse(&file, error);
    Gathering gathering = {changes, from, subfolder, inputs, depth, 0};
    if (!json || !plan_copies(changes, subfolder, from, inputs, error) ||
        !gather_base(&gathering, field_member(field_root(json), "extends").json, error) ||
        !gather_all(&gathering, json, error))
        return FALSE;
    if (gathering.n_gathered > 0) {
        char *dumped = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
        g_autoptr(GBytes) text = g_bytes_new_with_free_func(dumped, strlen(dumped), free, dumped);
        g_autofree char *file_name = g_path_get_basename(file.path);
        g_autofree char *name = g_build_path("/", subfolder, file_name, NULL);
        file_changes_add(changes, name, NULL, text);
    }
    return TRUE;
}

gboolean theme_is_sheltered(const char *location)
{
    g_autofree char *shelter = track_folder(NULL);
    g_autofree char *name = theme_name_at(location, shelter);
    return !g_path_is_absolute(name);
}

/* A theme that was made for the track follows the track's name, and any other keeps its own. */
static char *name_for_copy(const char *location, const char *old_path, const char *new_path)
{
    g_autofree char *own = own_folder_name(old_path);
    g_autofree char *name = g_file_test(location, G_FILE_TEST_IS_DIR)
                                ? g_filename_display_basename(location)
                                : file_stem(location);
    return theme_is_sheltered(location) || g_str_has_prefix(name, own) ? own_folder_name(new_path)
                                                                       : g_steal_pointer(&name);
}

gboolean theme_copy_plan(ThemeCopy *copy, ThemePlaces *themes, const char *name,
                         const char *old_path, const char *new_path, GError **error)
{
    *copy = (ThemeCopy){0};
    g_autofree char *folder = track_folder(new_path);
    g_autofree char *location = theme_location(name, themes->folder);
    gboolean stays =
        path_is_same_file(folder, themes->folder) && theme_places_get(themes, name)->is_linked;
    /* The user has moved the whole folder, and is saving into it. */
    gboolean has_moved = location && !is_taken(location) && theme_is_readable(name, folder);
    if (!location || stays || has_moved) {
        copy->name = g_strdup(name);
        return TRUE;
    }

    g_autofree char *seen = theme_name_at(location, folder);
    g_autoptr(GPtrArray) inputs = theme_input_files(seen, folder);
    if ((are_within(folder, inputs) && !theme_is_sheltered(location)) ||
        !theme_is_readable(seen, folder)) {
        copy->name = theme_relative_name(location, folder);
        return TRUE;
    }

    g_autoptr(FileChanges) files = file_changes_new();
    if (!plan_theme(files, "", inputs, 0, error))
        return FALSE;
    g_autofree char *folder_name = name_for_copy(location, old_path, new_path);
    copy->folder = find_folder(folder, folder_name, files);
    copy->files = is_taken(copy->folder) ? NULL : g_steal_pointer(&files);
    g_autofree char *json_name =
        g_file_test(location, G_FILE_TEST_IS_DIR) ? NULL : g_path_get_basename(location);
    g_autofree char *new_location = g_build_filename(copy->folder, json_name, NULL);
    copy->name = theme_name_at(new_location, folder);
    return TRUE;
}

/* Whether it was missing, and is there now. */
static gboolean fetch(const char *path, const char *folder, const GPtrArray *origins)
{
    g_autofree char *name = is_taken(path) ? NULL : name_within(folder, path);
    g_autoptr(FileChanges) files = file_changes_new();
    for (guint i = origins->len; name && i-- > 0;) {
        const char *origin = origins->pdata[i];
        g_autofree char *from =
            g_file_test(origin, G_FILE_TEST_IS_DIR) ? g_strdup(origin) : g_path_get_dirname(origin);
        g_autofree char *source = path_resolve(from, name);
        if (file_changes_add_copy(files, name, source, NULL))
            return file_changes_make(files, folder, NULL);
    }
    return FALSE;
}

void theme_copy_complete(ThemePlaces *themes, const char *name)
{
    const GPtrArray *origins = theme_places_get(themes, name)->origins;
    /* A mesh tells of its materials only once it is there. */
    for (gboolean may_lack = origins->len > 0; may_lack;) {
        g_autoptr(GPtrArray) inputs = theme_input_files(name, themes->folder);
        g_autofree char *folder = inputs->len ? g_path_get_dirname(inputs->pdata[0]) : NULL;
        may_lack = FALSE;
        for (guint i = 1; i < inputs->len; i++)
            may_lack |= fetch(inputs->pdata[i], folder, origins);
    }
}

void theme_copy_clear(ThemeCopy *copy)
{
    g_free(copy->name);
    g_clear_pointer(&copy->files, file_changes_free);
    g_free(copy->folder);
}
