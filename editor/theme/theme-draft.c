#include "editor/theme/theme-draft.h"

#include "editor/document/theme-copy.h"
#include "editor/theme/art-file.h"
#include "engine/base/path.h"
#include "export/art/png.h"

static gboolean read_text(ThemeDraft *draft, const char *json_path, GError **error)
{
    draft->bytes = solid_read_file(json_path, THEME_MAX_FILE_BYTES, error);
    if (!draft->bytes)
        return FALSE;
    gsize size = g_bytes_get_size(draft->bytes);
    draft->text = size ? g_strndup(g_bytes_get_data(draft->bytes, NULL), size) : g_strdup("");
    return TRUE;
}

gboolean theme_draft_open(ThemeDraft *draft, const char *json_path, const char *extends,
                          GError **error)
{
    *draft = (ThemeDraft){.folder = g_path_get_dirname(json_path), .files = file_changes_new()};
    if (extends)
        draft->text = g_strdup_printf("{\n  \"extends\": \"%s\"\n}\n", extends);
    else if (!read_text(draft, json_path, error))
        return FALSE;
    g_autoptr(json_t) json = field_parse(draft->text, strlen(draft->text), NULL);
    if (!json_is_object(json)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "mend the mistake in this file first");
        return path_prefix_error(error, json_path);
    }
    ThemeChain *chain = &draft->chain;
    if (extends)
        *chain = (ThemeChain){.file = {FALSE, g_strdup(json_path)}, .base = g_new0(ThemeChain, 1)};
    if (!theme_chain_load(extends ? chain->base : chain, extends ? extends : json_path, NULL,
                          error))
        return FALSE;
    json_decref(chain->json);
    chain->json = g_steal_pointer(&json);
    return TRUE;
}

char *theme_draft_finish(ThemeDraft *draft)
{
    g_autoptr(json_t) before = field_parse(draft->text, strlen(draft->text), NULL);
    char *text = theme_text_change(draft->text, before, draft->chain.json);
    g_autoptr(GBytes) after = g_bytes_new(text, strlen(text));
    g_autofree char *name = g_path_get_basename(draft->chain.file.path);
    if (!draft->bytes || !g_str_equal(text, draft->text))
        file_changes_add(draft->files, name, draft->bytes, after);
    return text;
}

void theme_draft_clear(ThemeDraft *draft)
{
    theme_chain_clear(&draft->chain);
    g_clear_pointer(&draft->folder, g_free);
    g_clear_pointer(&draft->files, file_changes_free);
    g_clear_pointer(&draft->text, g_free);
    g_clear_pointer(&draft->bytes, g_bytes_unref);
}

static char *numbered(const char *stem, guint number, const char *suffix)
{
    return number > 1 ? g_strdup_printf("%s-%u%s", stem, number, suffix)
                      : g_strconcat(stem, suffix, NULL);
}

/* Whether the copies, which are all at or under `name`, are now there or planned. */
static gboolean settle(ThemeDraft *draft, const char *name, const FileChanges *copies)
{
    g_autofree char *path = g_build_filename(draft->folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return file_changes_are_made(copies, draft->folder);
    return file_changes_merge(draft->files, copies);
}

json_t *theme_draft_bring_bytes(ThemeDraft *draft, const char *name, GBytes *bytes)
{
    g_autofree char *stem = file_stem(name);
    for (guint number = 1;; number++) {
        g_autofree char *copy = numbered(stem, number, strrchr(name, '.'));
        g_autoptr(FileChanges) copies = file_changes_new();
        file_changes_add(copies, copy, NULL, bytes);
        if (settle(draft, copy, copies))
            return json_string(copy);
    }
}

/* It gets a folder, since its material libraries must keep their names. */
static char *bring_mesh(ThemeDraft *draft, const char *path, const char *stem, GError **error)
{
    for (guint number = 1;; number++) {
        g_autofree char *folder = numbered(stem, number, "");
        g_autoptr(FileChanges) copies = file_changes_new();
        g_autofree char *name = art_plan_copy(copies, folder, path, error);
        if (!name || settle(draft, folder, copies))
            return g_steal_pointer(&name);
    }
}

json_t *theme_draft_bring(ThemeDraft *draft, const char *path, const char *stem, GError **error)
{
    g_autofree char *name = name_within(draft->folder, path);
    if (!name && !path_has_suffix(path, ".obj")) {
        g_autoptr(GBytes) bytes = solid_read_file(path, PNG_MAX_FILE_BYTES, error);
        name = g_strconcat(stem, path_has_suffix(path, ".png") ? ".png" : ".model", NULL);
        return bytes ? theme_draft_bring_bytes(draft, name, bytes) : NULL;
    }
    if (!name)
        name = bring_mesh(draft, path, stem, error);
    json_t *text = name ? json_string(name) : NULL;
    if (name && !text) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "its name is not UTF-8");
        path_prefix_error(error, path);
    }
    return text;
}

static json_t *adopt_file(ThemeDraft *draft, json_t *name, GError **error)
{
    const ThemeFile *author = theme_chain_author(&draft->chain, field_root(name));
    if (author == &draft->chain.file)
        return json_copy(name);
    if (author->is_stock) {
        g_autoptr(GBytes) bytes = theme_file_bytes(author, field_root(name), error);
        g_autofree char *file = g_path_get_basename(json_string_value(name));
        return bytes ? theme_draft_bring_bytes(draft, file, bytes) : NULL;
    }
    g_autofree char *folder = g_path_get_dirname(author->path);
    g_autofree char *path = path_resolve(folder, json_string_value(name));
    g_autofree char *stem = art_file_name(path);
    return theme_draft_bring(draft, path, stem, error);
}

static json_t *adopt(ThemeDraft *draft, json_t *value, gboolean names_files, GError **error)
{
    static const char *const file_keys[] = {"image",       "model", "turned",
                                            "turned_left", "front", NULL};
    if (json_is_string(value) && names_files)
        return adopt_file(draft, value, error);
    g_autoptr(json_t) copy = json_copy(value);
    for (gsize i = 0; i < json_array_size(copy); i++)
        if (json_array_set_new(copy, i, adopt(draft, json_array_get(copy, i), names_files, error)))
            return NULL;
    for (void *at = json_object_iter(copy); at; at = json_object_iter_next(copy, at)) {
        g_autofree char *key = g_ascii_strdown(json_object_iter_key(at), -1);
        json_t *member = json_object_iter_value(at);
        if (g_strv_contains(file_keys, key) &&
            json_object_iter_set_new(copy, at, adopt(draft, member, TRUE, error)))
            return NULL;
        if (!g_strv_contains(file_keys, key))
            json_object_iter_set_new(copy, at, json_deep_copy(member));
    }
    return g_steal_pointer(&copy);
}

json_t *theme_draft_adopt(ThemeDraft *draft, json_t *inherited, GError **error)
{
    return adopt(draft, inherited, FALSE, error);
}

json_t *theme_draft_traffic(ThemeDraft *draft, GError **error)
{
    const ThemeChain *chain = &draft->chain;
    while (!json_member(chain->json, "traffic"))
        chain = theme_chain_below(chain);
    json_t *list = json_member(chain->json, "traffic");
    if (chain != &draft->chain && (list = theme_draft_adopt(draft, list, error)))
        json_put(draft->chain.json, "traffic", list);
    return list;
}

json_t *theme_draft_entry(ThemeDraft *draft, Art art, GError **error)
{
    if (art.part != ART_VEHICLE) {
        json_t *group = json_nest(draft->chain.json, art_group(art));
        return art_key(art) ? json_nest(group, art_key(art)) : group;
    }
    json_t *list = theme_draft_traffic(draft, error), *entry = json_array_get(list, art.index);
    if (list && !entry)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "that vehicle has gone");
    return entry;
}
