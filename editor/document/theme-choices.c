#include "editor/document/theme-choices.h"

#include "editor/document/draft.h"
#include "editor/document/preferences.h"
#include "editor/document/theme-copy.h"

#include <glib/gstdio.h>

#define KEY "themes"
#define MOST_REMEMBERED 12
#define KEPT_FOR (7 * G_TIME_SPAN_DAY)

void theme_choices_remember(const char *location, const char *instead_of)
{
    g_autofree char *uri = g_filename_to_uri(location, NULL, NULL);
    g_autofree char *dropped = instead_of ? g_filename_to_uri(instead_of, NULL, NULL) : NULL;
    g_auto(GStrv) old = preference_get_list(KEY);
    const char *uris[MOST_REMEMBERED + 1] = {uri};
    for (guint i = 0, n_uris = 1; old[i] && n_uris < MOST_REMEMBERED; i++)
        if (g_strcmp0(old[i], uri) != 0 && g_strcmp0(old[i], dropped) != 0)
            uris[n_uris++] = old[i];
    if (!g_strv_equal(uris, (const char *const *)old))
        preference_set_list(KEY, uris);
}

static gboolean is_forgotten(const char *location)
{
    g_autofree char *uri = g_filename_to_uri(location, NULL, NULL);
    g_auto(GStrv) remembered = preference_get_list(KEY);
    GStatBuf status;
    return !g_strv_contains((const char *const *)remembered, uri) &&
           g_stat(location, &status) == 0 &&
           g_get_real_time() - status.st_mtime * G_TIME_SPAN_SECOND > KEPT_FOR;
}

void theme_choices_trash_forgotten(void)
{
    g_autofree char *shelter = track_folder(NULL);
    g_autoptr(GDir) dir = drafts_exist() ? NULL : g_dir_open(shelter, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(GFile) folder = g_file_new_build_filename(shelter, name, NULL);
        if (g_regex_match_simple("^untitled-theme(-[0-9]+)?$", name, 0, 0) &&
            is_forgotten(g_file_peek_path(folder)))
            g_file_trash(folder, NULL, NULL);
    }
}

static void clear_choice(gpointer choice)
{
    g_clear_pointer(&((ThemeChoice *)choice)->theme, theme_unref);
}

/* Takes `theme`, which may be NULL. */
static void add_own(GArray *choices, const char *location, Theme *theme)
{
    g_autofree char *name = g_filename_display_basename(location);
    ThemeChoice own = {g_intern_string(location), g_intern_string(name), theme};
    if (theme_choices_find(choices, location) == 0)
        g_array_append_val(choices, own);
}

/* By the folders that hold them, and all alike, so that no label depends on the order. */
static void tell_namesakes_apart(GArray *choices)
{
    g_autofree const char **labels = theme_choices_labels(choices);
    for (guint i = 0; i < choices->len; i++) {
        ThemeChoice *choice = &g_array_index(choices, ThemeChoice, i);
        guint n_namesakes = 0;
        for (const char **label = labels; *label; label++)
            n_namesakes += g_ascii_strcasecmp(*label, labels[i]) == 0;
        if (n_namesakes == 1 || !g_path_is_absolute(choice->name))
            continue;
        g_autofree char *parent = g_path_get_dirname(choice->name);
        g_autofree char *folder = g_filename_display_basename(parent);
        g_autofree char *longer = g_strdup_printf("%s — %s", labels[i], folder);
        choice->label = g_intern_string(longer);
    }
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
    g_autofree char *own = document && !editor_document_build(document)->theme_error
                               ? theme_location(editor_document_track(document)->theme,
                                                editor_document_folder(document))
                               : NULL;
    if (own)
        add_own(choices, own, theme_ref(theme_plain(editor_document_theme(document))));
    g_auto(GStrv) uris = preference_get_list(KEY);
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *location = g_filename_from_uri(*uri, NULL, NULL);
        if (location && theme_is_readable(location, NULL))
            add_own(choices, location, NULL);
    }
    tell_namesakes_apart(choices);
    return choices;
}

const char **theme_choices_labels(const GArray *choices)
{
    const char **labels = g_new0(const char *, choices->len + 1);
    for (guint i = 0; i < choices->len; i++)
        labels[i] = g_array_index(choices, ThemeChoice, i).label;
    return labels;
}

guint theme_choices_find(const GArray *choices, const char *name)
{
    guint index = choices->len - 1;
    while (index > 0 && g_strcmp0(g_array_index(choices, ThemeChoice, index).name, name) != 0)
        index--;
    return index;
}

Theme *theme_choice_load(ThemeChoice *choice)
{
    if (!choice->theme)
        choice->theme = build_load_theme(choice->name, NULL, NULL);
    if (!choice->theme)
        choice->theme = build_load_theme(STAND_IN_THEME, NULL, NULL);
    return theme_ref(choice->theme);
}
