#include "export/art/theme-inputs.h"

#include "export/art/baked.h"
#include "export/art/theme-chain.h"

/* Several times what a theme of 64 textured meshes names. */
#define MAX_FILES 4096

/* Takes the path. FALSE if the list has it already, or is full. */
static gboolean add_file(GPtrArray *files, char *path)
{
    gboolean is_new =
        files->len < MAX_FILES && !g_ptr_array_find_with_equal_func(files, path, g_str_equal, NULL);
    if (is_new)
        g_ptr_array_add(files, path);
    else
        g_free(path);
    return is_new;
}

static void add_art(GPtrArray *files, char *path)
{
    if (!add_file(files, path) || !path_has_suffix(path, ".obj"))
        return;
    g_autoptr(GPtrArray) companions = solid_obj_companions(path, MAX_FILES - files->len);
    for (guint i = 0; i < companions->len; i++)
        add_file(files, g_strdup(companions->pdata[i]));
}

static void add_if_named(GPtrArray *files, const char *folder, const json_t *name)
{
    if (json_is_string(name))
        add_art(files, path_resolve(folder, json_string_value(name)));
}

static void add_members(GPtrArray *files, const char *folder, json_t *object)
{
    static const char *const keys[] = {"image",   "model", "turned", "turned_left",
                                       "braking", "far",   "near",   "front"};
    for (guint i = 0; json_is_object(object) && i < G_N_ELEMENTS(keys); i++) {
        const json_t *value = field_member(field_root(object), keys[i]).json;
        add_if_named(files, folder, value);
        for (gsize k = 0; k < MIN(json_array_size(value), BAKED_CAR_VIEWS); k++)
            add_if_named(files, folder, json_array_get(value, k));
    }
}

static void add_entries(GPtrArray *files, const char *folder, json_t *entries)
{
    const char *name;
    json_t *entry;
    guint n_entries = 0;
    json_object_foreach(entries, name, entry)
    {
        if (json_is_object(entry) && n_entries++ < THEME_MAX_OWN_KINDS)
            add_members(files, folder, entry);
    }
}

static void add_theme(GPtrArray *files, const ThemeChain *chain)
{
    add_file(files, g_strdup(chain->file.path));
    g_autofree char *folder = g_path_get_dirname(chain->file.path);
    Field root = field_root(chain->json);
    add_members(files, folder, field_member(root, "panorama").json);
    add_entries(files, folder, field_member(root, "cars").json);
    add_entries(files, folder, field_member(root, "kinds").json);
    const json_t *traffic = field_member(root, "traffic").json;
    for (gsize i = 0; i < MIN(json_array_size(traffic), BAKED_MAX_VEHICLES); i++)
        add_members(files, folder, json_array_get(traffic, i));
}

GPtrArray *theme_input_files(const char *name, const char *base_dir)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_auto(ThemeChain) chain = {0};
    theme_chain_load(&chain, name, base_dir, NULL);
    if (!chain.file.path)
        add_file(files, path_resolve(base_dir, name));
    for (const ThemeChain *each = &chain; each && each->file.path && !each->file.is_stock;
         each = each->base)
        add_theme(files, each);
    return files;
}

GPtrArray *art_input_files(const char *path)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    add_art(files, g_strdup(path));
    return files;
}

GPtrArray *entry_input_files(json_t *entry, const char *folder)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    add_members(files, folder, entry);
    return files;
}
