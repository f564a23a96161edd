#include "export/art/theme-chain.h"

#include "engine/base/path.h"

/* Sets `last->base`, unless that would make the chain from `first` a circle, or too long. */
static gboolean find_base(const ThemeChain *first, ThemeChain *last, const char *name,
                          GError **error)
{
    g_autofree char *folder = g_path_get_dirname(last->file.path);
    g_autofree char *stripped = g_strstrip(g_strdup(name));
    ThemeChain base = {.warning = last->warning};
    if (!theme_file_find(&base.file, stripped, folder, error))
        return FALSE;
    guint n_bases = 0;
    const ThemeChain *same = first;
    for (; same && !path_is_same_file(same->file.path, base.file.path); same = same->base)
        n_bases++;
    if (!same && n_bases <= THEME_MAX_BASES) {
        last->base = g_memdup2(&base, sizeof base);
        return TRUE;
    }
    theme_chain_clear(&base);
    if (same)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "\"%s\" closes a circle; a theme cannot extend itself, even through others",
                    stripped);
    else
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "more than %d themes are extended in a row", THEME_MAX_BASES);
    return FALSE;
}

static gboolean load_common(ThemeChain *last, GError **error)
{
    last->common = g_new(ThemeChain, 1);
    *last->common = (ThemeChain){.file = theme_file_common(), .warning = last->warning};
    last->common->json = theme_file_parse(&last->common->file, error);
    return last->common->json != NULL;
}

static gboolean load_from(const ThemeChain *first, ThemeChain *chain, GError **error)
{
    chain->json = theme_file_parse(&chain->file, error);
    if (!chain->json)
        return FALSE;
    Field extends = field_member(field_root(chain->json), "extends");
    const char *name = NULL;
    if (!field_string(extends, &name, error))
        return path_prefix_error(error, chain->file.path);
    if (!name)
        return load_common(chain, error);
    if (find_base(first, chain, name, error) && load_from(first, chain->base, error))
        return TRUE;
    theme_fail_at(extends, error);
    return path_prefix_error(error, chain->file.path);
}

gboolean theme_chain_load(ThemeChain *chain, const char *name, const char *base_dir, GError **error)
{
    return theme_file_find(&chain->file, name, base_dir, error) && load_from(chain, chain, error);
}

void theme_chain_clear(ThemeChain *chain)
{
    theme_file_clear(&chain->file);
    g_clear_pointer(&chain->json, json_decref);
    ThemeChain *below = chain->base ? chain->base : chain->common;
    if (below)
        theme_chain_clear(below);
    g_free(below);
    chain->base = chain->common = NULL;
}

const ThemeChain *theme_chain_below(const ThemeChain *chain)
{
    return chain->base ? chain->base : chain->common;
}

static gboolean holds(json_t *tree, const json_t *value)
{
    for (gsize i = 0; i < json_array_size(tree); i++)
        if (holds(json_array_get(tree, i), value))
            return TRUE;
    for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at))
        if (holds(json_object_iter_value(at), value))
            return TRUE;
    return tree == value;
}

const ThemeFile *theme_chain_author(const ThemeChain *chain, Field name)
{
    while (theme_chain_below(chain) && !holds(chain->json, name.json))
        chain = theme_chain_below(chain);
    return &chain->file;
}

GdkPixbuf *theme_chain_image(const ThemeChain *chain, Field name, GError **error)
{
    return theme_file_image(theme_chain_author(chain, name), name, error);
}

SolidModel *theme_chain_model(const ThemeChain *chain, Field name, GError **error)
{
    SolidModel *model = theme_file_model(theme_chain_author(chain, name), name, error);
    if (model && model->warning && !*chain->warning)
        *chain->warning = g_strdup_printf("%s: %s", name.place, model->warning);
    return model;
}
