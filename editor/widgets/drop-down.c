#include "editor/widgets/drop-down.h"

#include "export/art/theme-ground.h"

/* Replacing the items closes the list, so it is done only if they differ. */
static void list_names(GtkStringList *list, const char *const *names)
{
    guint same = 0, length = g_list_model_get_n_items(G_LIST_MODEL(list));
    while (names[same] && g_strcmp0(names[same], gtk_string_list_get_string(list, same)) == 0)
        same++;
    if (names[same] || same < length)
        gtk_string_list_splice(list, same, length - same, names + same);
}

void drop_down_show(GtkDropDown *menu, const char *const *names, guint selected, const char *note)
{
    guint n_names = g_strv_length((GStrv)names);
    g_autofree const char **items = g_new0(const char *, n_names + 2);
    memcpy(items, names, n_names * sizeof *names);
    items[n_names] = note;
    list_names(GTK_STRING_LIST(gtk_drop_down_get_model(menu)), items);
    gtk_drop_down_set_selected(menu, note ? n_names : selected);
}

void drop_down_show_ground(GtkDropDown *menu, const Theme *theme, const char *ground,
                           const char *note)
{
    g_auto(GStrv) names = g_new0(char *, theme_n_grounds(theme) + 1);
    for (guint i = 0; i < theme_n_grounds(theme); i++) {
        names[i] = g_strdup(theme_ground(theme, i).name);
        names[i][0] = g_ascii_toupper(names[i][0]);
    }
    guint selected = 0;
    if (!theme_find_ground(theme, ground, &selected, NULL) && !note)
        note = "Missing";
    drop_down_show(menu, (const char *const *)names, selected, note);
}

const char *drop_down_ground(GtkDropDown *menu, const Theme *theme)
{
    guint index = gtk_drop_down_get_selected(menu);
    return index < theme_n_grounds(theme) ? g_intern_string(theme_ground(theme, index).name) : NULL;
}
