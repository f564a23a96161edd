#include "editor/game/game-folder.h"

#include "editor/document/file-name.h"
#include "editor/document/theme-copy.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

#include <string.h>

char *game_folder_name(const char *folder, const char *path)
{
    g_autofree char *relative = path_relative(path, folder);
    gboolean is_plain = g_str_has_prefix(relative, "./") &&
                        g_ascii_strcasecmp(relative, "./" GAME_NO_TITLE_CAR) != 0;
    return g_utf8_make_valid(is_plain ? relative + strlen("./") : relative, -1);
}

/* And by a name that a game file can hold. */
static gboolean lies_within(const char *folder, const char *path)
{
    g_autofree char *name = g_strstrip(game_folder_name(folder, path));
    g_autofree char *found = path_resolve(folder, name);
    return !g_str_has_prefix(name, "../") && !g_path_is_absolute(name) &&
           path_is_same_file(found, path);
}

static gboolean all_lie_within(const char *folder, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS) &&
            !lies_within(folder, paths->pdata[i]))
            return FALSE;
    return TRUE;
}

/* In any letter case, which an SD card or another system would not tell apart. */
static gboolean is_taken(const char *folder, const char *name)
{
    g_autofree char *path = path_resolve(folder, name);
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

/* logo.png, logo-2.png and so on. */
static char *numbered_name(const char *subfolder, const char *source, guint number,
                           gboolean has_suffix)
{
    g_autofree char *whole = g_filename_display_basename(source), *stem = file_stem(source);
    GString *name = g_string_new(stem);
    if (number > 1)
        g_string_append_printf(name, "-%u", number);
    if (has_suffix)
        g_string_append(name, whole + strlen(stem));
    g_autofree char *base = g_strstrip(g_strdelimit(g_string_free(name, FALSE), "\\", '-'));
    return g_build_path("/", subfolder, base, NULL);
}

/* One with materials gets a folder of its own. */
static char *copy_art(const char *folder, const char *subfolder, const char *path, GError **error)
{
    g_autoptr(GPtrArray) inputs = art_input_files(path);
    gboolean is_alone = inputs->len == 1;
    for (guint number = 1;; number++) {
        g_autofree char *place = numbered_name(subfolder, path, number, is_alone);
        g_autoptr(FileChanges) files = file_changes_new();
        g_autofree char *name = NULL;
        if (!is_alone)
            name = art_plan_copy(files, place, path, error);
        else if (file_changes_add_copy(files, place, path, error))
            name = g_strdup(place);
        if (!name || file_changes_are_made(files, folder))
            return g_steal_pointer(&name);
        if (!is_taken(folder, place))
            return file_changes_make(files, folder, error) ? g_steal_pointer(&name) : NULL;
    }
}

/* The track's file as it is to be at `new_path`, where its theme may have another name. */
static GBytes *plan_track(ThemeCopy *theme, GBytes *file, const char *source, const char *new_path,
                          GError **error)
{
    g_autoptr(Track) track =
        track_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL);
    if (!track || theme_stock_index(track->theme) >= 0)
        return g_bytes_ref(file);
    g_autofree char *base = theme_folder_of_track(source, track->theme);
    ThemePlaces *themes = theme_places_new(base);
    gboolean is_planned = theme_copy_plan(theme, themes, track->theme, source, new_path, error);
    theme_places_free(themes);
    if (!is_planned)
        return NULL;
    if (g_str_equal(theme->name, track->theme))
        return g_bytes_ref(file);
    g_free(track->theme);
    track->theme = g_strdup(theme->name);
    char *text = track_to_text(track);
    return g_bytes_new_take(text, strlen(text));
}

static char *copy_track(const char *folder, const char *subfolder, const char *source, GBytes *file,
                        GError **error)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = numbered_name(subfolder, source, number, TRUE);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_auto(ThemeCopy) theme = {0};
        g_autoptr(GBytes) copy = plan_track(&theme, file, source, path, error);
        if (!copy)
            return NULL;
        g_autoptr(FileChanges) files = file_changes_new();
        file_changes_add(files, name, NULL, copy);
        if (!theme.files && file_changes_are_made(files, folder))
            return g_steal_pointer(&name);
        if (is_taken(folder, name))
            continue;
        gboolean is_made = (!theme.files || file_changes_make(theme.files, theme.folder, error)) &&
                           file_changes_make(files, folder, error);
        return is_made ? g_steal_pointer(&name) : NULL;
    }
}

/* With no `subfolder`, each kind of file has its usual one. */
static char *take_file(const char *folder, const char *subfolder, const char *path, GError **error)
{
    g_autoptr(GPtrArray) inputs = art_input_files(path);
    if (all_lie_within(folder, inputs))
        return game_folder_name(folder, path);
    FileKind kind = file_kind_of(path);
    if (kind != FILE_TRACK) {
        const char *usual = kind == FILE_TUNE ? "music" : "art";
        return copy_art(folder, subfolder ? subfolder : usual, path, error);
    }
    g_autoptr(GBytes) file = input_load(path, TRACK_MAX_FILE_SIZE, error);
    if (!file)
        path_prefix_error(error, path);
    return file ? copy_track(folder, subfolder ? subfolder : "", path, file, error) : NULL;
}

char *game_folder_take(const char *folder, const char *source, GError **error)
{
    if (!g_str_has_prefix(source, SHIPPED_SCHEME))
        return take_file(folder, NULL, source, error);
    const char *resource = source + strlen(SHIPPED_SCHEME);
    g_autoptr(GBytes) file = g_resources_lookup_data(resource, 0, error);
    return file ? copy_track(folder, "", resource, file, error) : NULL;
}

char *game_folder_take_open_track(const char *folder, EditorDocument *document, GError **error)
{
    const char *old_path = editor_document_path(document);
    if (old_path && lies_within(folder, old_path))
        return game_folder_name(folder, old_path);
    g_autofree char *wanted = file_name_after(EDITOR_FILE(document), "." TRACK_SUFFIX);
    for (guint number = 1;; number++) {
        g_autofree char *name = numbered_name("", wanted, number, TRUE);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_taken(folder, name))
            continue;
        if (!editor_document_save(document, path, OUTPUT_DEFAULT, error))
            return NULL;
        editor_document_notice(document, "The track is now “%s”, in the game’s folder", name);
        return g_steal_pointer(&name);
    }
}

char *game_folder_move(const char *folder, const char *name, const char *old_folder,
                       gboolean in_use, GError **error)
{
    g_autofree char *path = path_resolve(old_folder, name), *same = path_resolve(folder, name);
    gboolean exists = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    /* The user has moved the whole folder, and is saving into it. */
    if (!exists && g_file_test(same, G_FILE_TEST_EXISTS))
        return g_strdup(name);
    if (!exists || !in_use)
        return game_folder_name(folder, path);
    g_autofree char *old_name = game_folder_name(old_folder, path);
    g_autofree char *subfolder = g_path_get_dirname(old_name);
    g_autoptr(GPtrArray) inputs = art_input_files(path);
    gboolean keeps_place = lies_within(old_folder, path) && inputs->len == 1;
    const char *place = g_str_equal(subfolder, ".") ? "" : subfolder;
    return take_file(folder, keeps_place ? place : NULL, path, error);
}
