#include "editor/document/theme-choices.h"

#include "editor/document/build.h"

static void clear_choice(gpointer choice)
{
    g_clear_pointer(&((ThemeChoice *)choice)->own, theme_unref);
}

GArray *theme_choices_new(EditorDocument *document)
{
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(ThemeChoice));
    g_array_set_clear_func(choices, clear_choice);
    for (const char *const *name = theme_stock_names(); *name; name++) {
        g_autofree char *label = g_strdup_printf("%c%s", g_ascii_toupper(**name), *name + 1);
        ThemeChoice stock = {g_intern_string(*name), g_intern_string(label), NULL};
        g_array_append_val(choices, stock);
    }
    const char *name = editor_document_track(document)->theme;
    g_autofree char *location = theme_location(name, editor_document_folder(document));
    g_autoptr(Theme) theme = location ? editor_document_find_theme(document, name, NULL) : NULL;
    if (theme) {
        ThemeChoice own = {g_intern_string(location), g_intern_static_string("Own"),
                           theme_ref(theme_plain(theme))};
        g_array_append_val(choices, own);
    }
    return choices;
}

Theme *theme_choice_load(const ThemeChoice *choice)
{
    return choice->own ? theme_ref(choice->own) : build_load_theme(choice->name, NULL, NULL);
}
