#include "editor/game/track-menu.h"

#include "editor/game/game-folder.h"
#include "editor/game/game-panel.h"
#include "editor/game/taking.h"
#include "editor/widgets/alert.h"

struct _EditorTrackMenu {
    EditorPanel parent;
    GMenu *open, *shipped;
};

G_DEFINE_FINAL_TYPE(EditorTrackMenu, editor_track_menu, EDITOR_TYPE_PANEL)

static void add_source(GtkWidget *self, const char *source)
{
    game_take_files(EDITOR_PANEL(self), (Slot){SLOT_TRACKS, .item = GAME_MAX_TRACKS},
                    (const char *[]){source, NULL}, FALSE);
}

static void add_shipped(GtkWidget *self, G_GNUC_UNUSED const char *action, GVariant *resource)
{
    g_autofree char *source =
        g_strconcat(SHIPPED_SCHEME, g_variant_get_string(resource, NULL), NULL);
    add_source(self, source);
}

/* Gives its path, or NULL after saying why not. */
static char *add_document(GtkWidget *self, EditorDocument *document)
{
    const char *folder = editor_game_folder(panel_game(self));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = game_folder_take_open_track(folder, document, &error);
    char *path = name ? g_build_filename(folder, name, NULL) : NULL;
    if (path)
        add_source(self, path);
    else
        editor_show_error(self, "Could Not Add the Track", error);
    return path;
}

static void add_open(GtkWidget *self, G_GNUC_UNUSED const char *action, GVariant *index)
{
    g_autoptr(GPtrArray) files = editor_open_files();
    guint place = g_variant_get_uint32(index);
    if (place < files->len && EDITOR_IS_DOCUMENT(files->pdata[place]))
        g_free(add_document(self, files->pdata[place]));
}

static void add_new(GtkWidget *self, G_GNUC_UNUSED const char *action,
                    G_GNUC_UNUSED GVariant *nothing)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autofree char *path = add_document(self, document);
    if (path)
        gtk_widget_activate_action(self, "win.open-beside", "^ay", path);
}

static gboolean is_in_game(EditorTrackMenu *self, EditorFile *track)
{
    const char *path = editor_file_path(track);
    return path &&
           game_lists_track(panel_game_file(self), editor_game_folder(panel_game(self)), path);
}

static void append(GMenu *menu, const char *name, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0); /* a lone one would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void fill(G_GNUC_UNUSED GtkMenuButton *button, gpointer data)
{
    EditorTrackMenu *self = data;
    g_menu_remove_all(self->open);
    g_autoptr(GPtrArray) files = editor_open_files();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *label = editor_file_label(files->pdata[i]);
        if (EDITOR_IS_DOCUMENT(files->pdata[i]) && !is_in_game(self, files->pdata[i]))
            append(self->open, label, "tracks.add-open", g_variant_new_uint32(i));
    }
    g_menu_remove_all(self->shipped);
    g_auto(GStrv) resources = shipped_templates();
    for (char **resource = resources; *resource; resource++) {
        g_autoptr(Track) track = track_from_template(*resource);
        append(self->shipped, track->name, "tracks.add-shipped", g_variant_new_string(*resource));
    }
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    gtk_widget_set_sensitive(GTK_WIDGET(panel),
                             g_strv_length(panel_game_file(panel)->tracks) < GAME_MAX_TRACKS);
}

static void editor_track_menu_class_init(EditorTrackMenuClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_CONTENTS;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tracks.add-new", NULL, add_new);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tracks.add-open", "u", add_open);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tracks.add-shipped", "s",
                                    add_shipped);
}

static void editor_track_menu_init(EditorTrackMenu *self)
{
    g_autoptr(GMenu) menu = g_menu_new(), open = g_menu_new(), shipped = g_menu_new();
    self->open = open;
    self->shipped = shipped;
    g_menu_append(menu, "A _New Track", "tracks.add-new");
    g_menu_append_section(menu, "Open in a Window", G_MENU_MODEL(open));
    g_menu_append_section(menu, "A Copy of a Shipped Track", G_MENU_MODEL(shipped));
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", "Add", "menu-model", menu,
                                     "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, self, NULL);
    adw_bin_set_child(ADW_BIN(self), button);
}
