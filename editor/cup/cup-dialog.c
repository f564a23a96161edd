#include "editor/cup/cup-dialog.h"

#include "editor/cup/cup-card.h"
#include "editor/cup/cup-meter.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/focus-keeper.h"

#define COLUMNS 4

struct _EditorCupDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkEditable *name;
    GtkGrid *grid;
    GtkWidget *add_button; /* in the first free place, if there is one */
    GMenu *shipped_menu;
    EditorCupMeter *meter;

    EditorDocument *document;
    OpenTrack *open;
    Cup *cup;
    char *last_file;
};

G_DEFINE_FINAL_TYPE(EditorCupDialog, editor_cup_dialog, ADW_TYPE_WINDOW)

static GtkWidget *new_filling(EditorCupDialog *self, guint place)
{
    if (place < self->cup->members->len)
        return cup_card_new(self->cup, place, self->open);
    if (place == self->cup->members->len)
        return self->add_button;
    return g_object_new(ADW_TYPE_BIN, "css-classes", (const char *[]){"cup-gap", NULL}, NULL);
}

static void refresh(EditorCupDialog *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)));)
        gtk_grid_remove(self->grid, child);
    for (guint place = 0; place < GAME_MAX_TRACKS; place++)
        gtk_grid_attach(self->grid, new_filling(self, place), place % COLUMNS, place / COLUMNS, 1,
                        1);

    guint count = self->cup->members->len;
    g_autofree char *subtitle =
        count < CUP_MIN_TRACKS
            ? g_strdup_printf("A cup has %d to %d tracks", CUP_MIN_TRACKS, GAME_MAX_TRACKS)
            : g_strdup_printf("%u of %d tracks", count, GAME_MAX_TRACKS);
    adw_window_title_set_subtitle(self->heading, subtitle);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "cup.export", count >= CUP_MIN_TRACKS);
    editor_cup_meter_measure(self->meter, self->cup, self->document);
}

/* Every card is made anew, so the keyboard is handed to what is now at `place`. */
static void after_change(EditorCupDialog *self, guint place, const char *button)
{
    refresh(self);
    place = MIN(place, GAME_MAX_TRACKS - 1);
    if (place < self->cup->members->len)
        cup_card_focus(gtk_grid_get_child_at(self->grid, place % COLUMNS, place / COLUMNS), button);
    else
        gtk_widget_grab_focus(self->add_button);
    g_signal_emit_by_name(self, "changed", self->cup);
}

static void add_member(EditorCupDialog *self, const char *member)
{
    if (self->cup->members->len == GAME_MAX_TRACKS)
        return;
    g_ptr_array_add(self->cup->members, g_strdup(member));
    after_change(self, self->cup->members->len, "earlier");
}

static void add_file(EditorCupDialog *self, const char *path)
{
    g_autofree char *member = g_filename_to_uri(path, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = cup_member_load(member, self->open, &error);
    g_free(self->last_file);
    self->last_file = g_strdup(path);
    if (track)
        add_member(self, member);
    else
        editor_show_error(GTK_WIDGET(self), "Could Not Add the Track", error);
}

static void on_add_file(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                        G_GNUC_UNUSED GVariant *nothing)
{
    editor_ask_for_file(widget, &(FileQuestion){"Add a Track", "_Add", CHOOSE_FILE, "Tracks",
                                                "chicane", EDITOR_CUP_DIALOG(widget)->last_file,
                                                .chosen = ON_CHOSEN(add_file)});
}

static void on_add(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *parameter)
{
    EditorCupDialog *self = EDITOR_CUP_DIALOG(widget);
    const char *member = g_variant_get_string(parameter, NULL);
    add_member(self, cup_member_is_open(member, self->open) ? self->open->member : member);
}

static void on_move(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *places)
{
    EditorCupDialog *self = EDITOR_CUP_DIALOG(widget);
    GPtrArray *members = self->cup->members;
    guint from = 0, to = 0;
    g_variant_get(places, "(uu)", &from, &to);
    /* A card may be dropped here from another window's cup. */
    if (from >= members->len)
        return;
    g_ptr_array_insert(members, (int)to, g_ptr_array_steal_index(members, from));
    after_change(self, to, to < from ? "earlier" : "later");
}

static void on_remove(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *parameter)
{
    EditorCupDialog *self = EDITOR_CUP_DIALOG(widget);
    guint place = g_variant_get_uint32(parameter);
    g_ptr_array_remove_index(self->cup->members, place);
    after_change(self, place, "remove");
}

static void on_export(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                      G_GNUC_UNUSED GVariant *nothing)
{
    gtk_widget_set_visible(widget, FALSE);
    g_signal_emit_by_name(widget, "changed", EDITOR_CUP_DIALOG(widget)->cup);
    g_signal_emit_by_name(widget, "accepted");
    gtk_window_destroy(GTK_WINDOW(widget));
}

static void on_renamed(EditorCupDialog *self)
{
    g_free(self->cup->name);
    self->cup->name = g_strdup(gtk_editable_get_text(self->name));
    g_signal_emit_by_name(self, "changed", self->cup);
}

static void on_refused(GtkWidget *self)
{
    gtk_widget_action_set_enabled(self, "cup.export", FALSE);
}

static void list_shipped_tracks(GMenu *menu)
{
    g_auto(GStrv) resources = shipped_templates();
    for (char **resource = resources; *resource; resource++) {
        g_autofree char *member = g_strconcat("resource://", *resource, NULL);
        g_autoptr(Track) track = track_from_template(*resource);
        g_autoptr(GMenuItem) item = g_menu_item_new(track->name, NULL);
        g_menu_item_set_action_and_target(item, "cup.add", "s", member);
        g_menu_append_item(menu, item);
    }
}

static void editor_cup_dialog_finalize(GObject *object)
{
    EditorCupDialog *self = EDITOR_CUP_DIALOG(object);
    g_object_unref(self->document);
    open_track_free(self->open);
    cup_free(self->cup);
    g_free(self->last_file);
    G_OBJECT_CLASS(editor_cup_dialog_parent_class)->finalize(object);
}

static void editor_cup_dialog_class_init(EditorCupDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_cup_dialog_finalize;
    g_signal_new("changed", EDITOR_TYPE_CUP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("accepted", EDITOR_TYPE_CUP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);

    g_type_ensure(EDITOR_TYPE_CUP_METER);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/cup/cup-dialog.ui");
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, heading);
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, name);
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, grid);
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, add_button);
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, shipped_menu);
    gtk_widget_class_bind_template_child(widget, EditorCupDialog, meter);
    gtk_widget_class_bind_template_callback(widget, on_renamed);
    gtk_widget_class_bind_template_callback(widget, on_refused);
    gtk_widget_class_install_action(widget, "cup.add", "s", on_add);
    gtk_widget_class_install_action(widget, "cup.add-file", NULL, on_add_file);
    gtk_widget_class_install_action(widget, "cup.move", "(uu)", on_move);
    gtk_widget_class_install_action(widget, "cup.remove", "u", on_remove);
    gtk_widget_class_install_action(widget, "cup.export", NULL, on_export);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void editor_cup_dialog_init(EditorCupDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    list_shipped_tracks(self->shipped_menu);
    keep_focus_after_popovers(GTK_WINDOW(self));
}

GtkWindow *editor_cup_dialog_new(EditorDocument *document, const Cup *cup)
{
    EditorCupDialog *self = g_object_new(EDITOR_TYPE_CUP_DIALOG, NULL);
    self->document = g_object_ref(document);
    self->open = open_track_new(document);
    self->cup = cup_copy(cup);
    self->last_file = g_strdup(editor_document_path(document));
    if (cup->members->len == 0)
        g_ptr_array_add(self->cup->members, g_strdup(self->open->member));
    gtk_editable_set_text(self->name, cup->name);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}
