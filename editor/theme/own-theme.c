#include "editor/theme/own-theme.h"

#include "export/art/drawing.h"
#include "export/art/ladder.h"
#include "export/art/png.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

#include <stdlib.h>

/* In units. A mesh whose longer side lies in this range is taken to be modelled in metres. */
#define USUAL_SIZE 600
#define SMALLEST_TRUE_SIZE 60
#define LARGEST_TRUE_SIZE 2500
#define LONGEST_NAME 40
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static char *shelter(void)
{
    return g_build_filename(g_get_user_data_dir(), "chicane", "themes", "/", NULL);
}

static char *file_stem(const char *path)
{
    char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return stem;
}

char *own_theme_new_folder(const char *track_path)
{
    g_autofree char *parent = track_path ? g_path_get_dirname(track_path) : shelter();
    g_autofree char *bytes = file_stem(track_path ? track_path : "untitled");
    g_autofree char *stem = g_utf8_make_valid(bytes, -1);
    for (guint number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, "-theme", NULL)
                                            : g_strdup_printf("%s-theme-%u", stem, number);
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        if (!g_file_test(folder, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
}

gboolean own_theme_is_sheltered(const char *name)
{
    g_autofree char *folder = shelter();
    return g_str_has_prefix(name, folder);
}

/* NULL if the file lies elsewhere. */
static char *name_within(const char *folder, const char *path)
{
    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_get_relative_path(parent, file);
}

FileChanges *own_theme_copy(const char *from_folder, const char *to_folder, GError **error)
{
    g_autoptr(FileChanges) changes = file_changes_new(to_folder);
    g_autoptr(GPtrArray) files = theme_input_files(from_folder, NULL);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = name_within(from_folder, files->pdata[i]);
        if (name && !file_changes_add_copy(changes, name, files->pdata[i], error))
            return NULL;
    }
    return g_steal_pointer(&changes);
}

char *own_theme_kind_name(const char *art_path)
{
    g_autofree char *bytes = file_stem(art_path);
    g_autofree char *stem = g_utf8_make_valid(bytes, -1);
    GString *name = g_string_new(NULL);
    gboolean after_gap = FALSE;
    for (const char *at = stem; *at && name->len < LONGEST_NAME; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter)) {
            g_string_append(name, after_gap && name->len ? "-" : "");
            g_string_append_unichar(name, g_unichar_tolower(letter));
        }
        after_gap = !g_unichar_isalnum(letter);
    }
    return g_string_free(name->len ? name : g_string_append(name, "object"), FALSE);
}

static gboolean is_mesh(const char *art_path)
{
    return path_has_suffix(art_path, ".obj");
}

/* A mesh gets a folder, since its material libraries must keep their names. */
static char *name_of_copy(const char *kind, const char *art_path)
{
    return g_strconcat(kind, is_mesh(art_path) ? "" : ".png", NULL);
}

gboolean own_theme_name_is_taken(const char *json_path, const char *kind, const char *art_path)
{
    g_autofree char *folder = g_path_get_dirname(json_path);
    g_autofree char *in_place = name_within(folder, art_path);
    g_autofree char *name = name_of_copy(kind, art_path);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return !in_place && g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean draw(const char *path, Drawing *drawing, GError **error)
{
    gboolean is_drawn = FALSE;
    if (is_mesh(path)) {
        g_autoptr(SolidModel) model = solid_model_from_obj(path, NULL, error);
        if (!model)
            return FALSE;
        is_drawn =
            drawing_from_model(drawing, model, &(SolidView){.distance = 8, .size = 64}, error);
    } else if (path_has_suffix(path, ".png")) {
        g_autoptr(GBytes) bytes = solid_read_file(path, PNG_MAX_FILE_BYTES, error);
        if (!bytes)
            return FALSE;
        g_autoptr(GdkPixbuf) image = png_decode(bytes, error);
        is_drawn = image && drawing_from_image(drawing, image, error);
    } else {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "only a PNG picture or an OBJ mesh can become a kind");
    }
    if (!is_drawn)
        g_prefix_error(error, "%s: ", path);
    return is_drawn;
}

static json_t *sized_entry(const char *art_path, GError **error)
{
    Drawing drawing = {0};
    if (!draw(art_path, &drawing, error))
        return NULL;
    double longest = fmax(drawing.width, drawing.height);
    json_t *entry = json_object();
    if (!is_mesh(art_path) || longest < SMALLEST_TRUE_SIZE || longest > LARGEST_TRUE_SIZE)
        json_object_set_new(entry, drawing.width > drawing.height ? "width" : "height",
                            json_integer(USUAL_SIZE));
    drawing_clear(&drawing);
    return entry;
}

static char *common_folder(const GPtrArray *paths)
{
    char *folder = g_path_get_dirname(paths->pdata[0]);
    for (guint i = 1; i < paths->len;) {
        g_autofree char *name = name_within(folder, paths->pdata[i]);
        if (name) {
            i++;
        } else {
            g_autofree char *child = folder;
            folder = g_path_get_dirname(child);
        }
    }
    return folder;
}

/* Returns the name by which the theme finds the art. */
static char *plan_copies(FileChanges *changes, const char *folder, const char *kind,
                         const char *art_path, GError **error)
{
    char *in_place = name_within(folder, art_path);
    if (in_place)
        return in_place;
    g_autoptr(GPtrArray) sources = art_input_files(art_path);
    g_autofree char *from = common_folder(sources);
    g_autofree char *copy = name_of_copy(kind, art_path);
    g_autofree char *first = NULL;
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *within = is_mesh(art_path) ? name_within(from, sources->pdata[i]) : NULL;
        g_autofree char *name = g_build_filename(copy, within, NULL);
        if (!file_changes_add_copy(changes, name, sources->pdata[i], error))
            return NULL;
        if (i == 0)
            first = g_steal_pointer(&name);
    }
    return g_steal_pointer(&first);
}

/* Unlike field_parse() it keeps whole numbers whole, as they are to be written back. */
static json_t *parse_for_rewriting(GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gsize mark = text && g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_autoptr(json_t) json = text ? json_loads(text + mark, JSON_REJECT_DUPLICATES, NULL) : NULL;
    if (json_is_object(json))
        return g_steal_pointer(&json);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "%s: mend the mistake in this file first",
                path);
    return NULL;
}

static GBytes *text_with_kind(json_t *root, const char *kind, json_t *entry)
{
    if (!json_is_object(field_member(field_root(root), "kinds").json))
        json_object_set_new(root, "kinds", json_object());
    json_object_set(field_member(field_root(root), "kinds").json, kind, entry);
    char *dumped = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    return g_bytes_new_take(text, strlen(text));
}

FileChanges *own_theme_add_kind(const char *json_path, const char *extends, const char *kind,
                                const char *art_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(json_path);
    g_autoptr(FileChanges) changes = file_changes_new(folder);
    g_autoptr(json_t) size = sized_entry(art_path, error);
    g_autofree char *name = size ? plan_copies(changes, folder, kind, art_path, error) : NULL;
    if (!name)
        return NULL;
    g_autoptr(json_t) entry = json_pack("{ss}", is_mesh(art_path) ? "model" : "image", name);
    if (!entry) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "%s: its name is not UTF-8", art_path);
        return NULL;
    }
    json_object_update(entry, size);

    g_autoptr(GBytes) before =
        extends ? NULL : solid_read_file(json_path, THEME_MAX_FILE_BYTES, error);
    g_autoptr(json_t) root = before ? parse_for_rewriting(before, json_path, error) : NULL;
    if (extends)
        root = json_pack("{ss}", "extends", extends);
    if (!root)
        return NULL;
    g_autoptr(GBytes) after = text_with_kind(root, kind, entry);
    g_autofree char *json_name = g_path_get_basename(json_path);
    file_changes_add(changes, json_name, before, after);
    return g_steal_pointer(&changes);
}
