#include "editor/widgets/drop-down.h"

#include "editor/widgets/captioned-row.h"
#include "export/art/theme-ground.h"

const char *const effect_titles[N_KIND_EFFECTS + 1] = {[KIND_SOLID] = "Solid: a crash",
                                                       [KIND_KNOCK] = "Knock: flies aside",
                                                       [KIND_SLIP] = "Slip: takes the grip",
                                                       [KIND_JUMP] = "Jump: a ramp",
                                                       [KIND_NITRO] = "Nitro: a boost",
                                                       [KIND_TIME] = "Time: adds seconds",
                                                       [KIND_NO_EFFECT] = "None"};

static void add_item_label(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand",
                                               TRUE, NULL));
}

static void fill_item_label(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkDropDown *drop_down_new(const char *label)
{
    GtkDropDown *menu = GTK_DROP_DOWN(gtk_drop_down_new_from_strings((const char *[]){NULL}));
    /* A long name must not widen the sidebar. */
    g_autoptr(GObject) factory = G_OBJECT(gtk_signal_list_item_factory_new());
    g_signal_connect(factory, "setup", G_CALLBACK(add_item_label), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(fill_item_label), NULL);
    g_object_set(menu, "factory", factory, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    return GTK_DROP_DOWN(widget_labelled(menu, label));
}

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

void drop_down_show_kind(GtkDropDown *menu, const Theme *theme, const char *kind)
{
    const char *names[THEME_MAX_KINDS + 1] = {0};
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        names[i] = theme_kind_name(theme, i);
    guint selected = 0;
    g_autofree char *note = NULL;
    if (!kind || !theme_find_kind(theme, kind, &selected, NULL))
        note = kind ? g_strdup_printf("%s (missing)", kind) : g_strdup("Replace with…");
    drop_down_show(menu, names, selected, note);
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
