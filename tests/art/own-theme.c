#include "tests/art/own-theme.h"

#include "tests/solid/support.h"

Theme *try_theme(const char *json, GError **error)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    scratch_file("theme.json", text, -1);
    return theme_load(".", scratch_folder(), error);
}

Theme *theme_from(const char *json)
{
    g_autoptr(GError) error = NULL;
    Theme *theme = try_theme(json, &error);
    g_assert_no_error(error);
    return theme;
}

const BakedKind *kind_named(const Theme *theme, const char *name)
{
    guint kind = 0;
    g_assert_true(theme_find_kind(theme, name, &kind, NULL));
    return &theme_baked_art(theme)->kinds[kind];
}
