#include "editor/theme/own-theme.h"

#include "editor/document/theme-copy.h"
#include "editor/theme/theme-text.h"
#include "engine/base/path.h"
#include "export/art/drawing.h"
#include "export/art/ladder.h"
#include "export/art/png.h"
#include "export/art/theme-file.h"

/* In units. A mesh whose longer side lies in this range is taken to be modelled in metres. */
#define USUAL_SIZE 600
#define SMALLEST_TRUE_SIZE 60
#define LARGEST_TRUE_SIZE 2500
#define LONGEST_NAME 40

/* Lower case, with dashes. */
static char *kind_name_for(const char *art_path)
{
    g_autofree char *stem = file_stem(art_path);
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

/* Returns the name by which the theme finds the art. */
static char *plan_copies(FileChanges *changes, const char *folder, const char *kind,
                         const char *art_path, GError **error)
{
    char *in_place = name_within(folder, art_path);
    if (in_place)
        return in_place;
    g_autofree char *copy = name_of_copy(kind, art_path);
    if (is_mesh(art_path))
        return art_plan_copy(changes, copy, art_path, error);
    return file_changes_add_copy(changes, copy, art_path, error) ? g_steal_pointer(&copy) : NULL;
}

static gboolean name_is_taken(const NewKind *wanted, const char *folder, const char *kind)
{
    g_autofree char *in_place = name_within(folder, wanted->art_path);
    g_autofree char *name = name_of_copy(kind, wanted->art_path);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    guint index = 0;
    return theme_find_kind(wanted->theme, kind, &index, NULL) || look_size(wanted->look, kind) ||
           (!in_place && g_file_test(path, G_FILE_TEST_EXISTS));
}

/* The JSON file, as it is or as it would start. */
typedef struct {
    char *folder, *name;
    GBytes *bytes; /* NULL for a new file */
    char *text;
    json_t *json;
} Source;

static void source_clear(Source *source)
{
    g_free(source->folder);
    g_free(source->name);
    g_bytes_unref(source->bytes);
    g_free(source->text);
    json_decref(source->json);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)

static gboolean source_read(Source *source, const NewKind *wanted, GError **error)
{
    source->folder = g_path_get_dirname(wanted->json_path);
    source->name = g_path_get_basename(wanted->json_path);
    if (wanted->extends) {
        source->text = g_strdup_printf("{\n  \"extends\": \"%s\"\n}\n", wanted->extends);
    } else {
        source->bytes = solid_read_file(wanted->json_path, THEME_MAX_FILE_BYTES, error);
        if (!source->bytes)
            return FALSE;
        source->text =
            g_strndup(g_bytes_get_data(source->bytes, NULL), g_bytes_get_size(source->bytes));
    }
    source->json = source->text ? field_parse(source->text, strlen(source->text), NULL) : NULL;
    if (json_is_object(source->json))
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "mend the mistake in this file first");
    return path_prefix_error(error, wanted->json_path);
}

static void plan_entry(FileChanges *changes, const Source *source, const char *kind,
                       const json_t *entry)
{
    char *text = theme_text_add_kind(source->text, kind, entry);
    g_autoptr(GBytes) after = g_bytes_new_take(text, strlen(text));
    file_changes_add(changes, source->name, source->bytes, after);
}

FileChanges *own_theme_add_kind(const NewKind *wanted, char **kind, GError **error)
{
    g_autoptr(json_t) size = sized_entry(wanted->art_path, error);
    g_auto(Source) source = {0};
    if (!size || !source_read(&source, wanted, error))
        return NULL;
    json_t *kinds = field_member(field_root(source.json), "kinds").json;
    const char *key = is_mesh(wanted->art_path) ? "model" : "image";
    g_autofree char *stem = kind_name_for(wanted->art_path);
    for (guint number = 1;; number++) {
        g_free(*kind);
        *kind = number > 1 ? g_strdup_printf("%s-%u", stem, number) : g_strdup(stem);
        json_t *old = json_object_get(kinds, *kind);
        if (!old && name_is_taken(wanted, source.folder, *kind))
            continue;
        g_autoptr(FileChanges) changes = file_changes_new();
        g_autofree char *name = plan_copies(changes, source.folder, *kind, wanted->art_path, error);
        if (!name)
            return NULL;
        if (g_strcmp0(json_string_value(json_object_get(old, key)), name) == 0 &&
            file_changes_are_made(changes, source.folder))
            return file_changes_new();
        if (old)
            continue;
        g_autoptr(json_t) entry = json_pack("{ss}", key, name);
        if (!entry) {
            g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "its name is not UTF-8");
            path_prefix_error(error, wanted->art_path);
            return NULL;
        }
        json_object_update(entry, size);
        plan_entry(changes, &source, *kind, entry);
        return g_steal_pointer(&changes);
    }
}
