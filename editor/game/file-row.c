#include "editor/game/file-row.h"

#include "editor/game/file-face.h"
#include "editor/game/game-panel.h"
#include "editor/game/taking.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"
#include "engine/base/path.h"

#define PLAY_ICON "media-playback-start-symbolic"

struct _EditorFileRow {
    EditorPanel parent;
    const FileUse *use;
    gboolean is_item; /* of a list */
    guint item;
    FileFace face;
    GtkWidget *main, *locate, *play, *earlier, *later, *remove;
};

G_DEFINE_FINAL_TYPE(EditorFileRow, editor_file_row, EDITOR_TYPE_PANEL)

static Slot slot_of(EditorFileRow *self)
{
    return panel_slot(self, self->use->key, self->item);
}

static const char *name_of(EditorFileRow *self)
{
    return slot_text(panel_game_file(self), slot_of(self));
}

static const Asset *asset_of(EditorFileRow *self)
{
    return report_asset(editor_game_report(panel_game(self)), name_of(self));
}

static gboolean is_missing(EditorFileRow *self)
{
    return asset_of(self) && asset_of(self)->is_missing;
}

/* Choosing */

static void on_located(EditorFileRow *self, const char *path)
{
    game_locate(EDITOR_PANEL(self), name_of(self), path);
}

static void locate(EditorFileRow *self)
{
    game_ask_to_locate(EDITOR_PANEL(self), name_of(self), ON_CHOSEN(on_located));
}

static void on_chosen(EditorFileRow *self, const char *path)
{
    game_take_files(EDITOR_PANEL(self), slot_of(self), (const char *[]){path, NULL},
                    *name_of(self) != 0);
}

static void on_main_clicked(EditorFileRow *self)
{
    const char *name = name_of(self);
    g_autofree char *path = path_resolve(editor_game_folder(panel_game(self)), name);
    AssetLook look = asset_kind_look(self->use->kind);
    g_autofree char *title = g_strconcat("Choose ", self->use->noun, NULL);
    gboolean exists = *name && g_file_test(path, G_FILE_TEST_EXISTS);
    if (self->use->kind == ASSET_TRACK && exists)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.open-beside", "^ay", path);
    else if (self->use->kind == ASSET_TRACK && is_missing(self))
        locate(self);
    else
        editor_ask_for_file(
            GTK_WIDGET(self),
            &(FileQuestion){title, "_Use", CHOOSE_FILE, look.type, look.suffixes,
                            exists ? path : editor_file_path(editor_panel_file(self)),
                            .chosen = ON_CHOSEN(on_chosen)});
}

/* Playing */

static Tune *tune_of(EditorFileRow *self)
{
    if (self->use->kind != ASSET_TUNE)
        return NULL;
    if (!*name_of(self))
        return self->is_item ? NULL : tune_stock(self->use->stock);
    return asset_of(self) ? asset_of(self)->tune : NULL;
}

static const char *audition_name(EditorFileRow *self)
{
    return *name_of(self) ? name_of(self) : self->use->key;
}

static gboolean is_playing(EditorFileRow *self)
{
    return g_strcmp0(editor_game_audition_name(panel_game(self)), audition_name(self)) == 0;
}

static void play(EditorFileRow *self)
{
    EditorGame *game = panel_game(self);
    if (self->use->kind == ASSET_TRACK)
        editor_game_show(game, (Showing){VIEW_RACE, self->item, editor_game_showing(game).car, 0});
    else if (is_playing(self))
        editor_game_audition(game, NULL, NULL);
    else
        editor_game_audition(game, audition_name(self), tune_of(self));
}

/* Ordering and removing */

static void move(EditorFileRow *self, guint to)
{
    EditorGame *game = panel_game(self);
    GameFile *edited = game_file_copy(editor_game_file(game));
    Slot slot = slot_of(self);
    slot_set_text(edited, slot, "");
    slot.item = to;
    slot_insert_text(edited, slot, name_of(self));
    g_autofree char *label = g_strconcat("move ", self->use->noun, NULL);
    editor_game_commit(game, edited, label, FALSE);
    editor_game_show_view(game, self->use->view);
}

/* The keyboard follows the file to its new row. */
static void step(EditorFileRow *self, GtkWidget *button)
{
    gboolean is_later = button == self->later;
    EditorFileRow *next = EDITOR_FILE_ROW(is_later ? gtk_widget_get_next_sibling(GTK_WIDGET(self))
                                                   : gtk_widget_get_prev_sibling(GTK_WIDGET(self)));
    gtk_widget_grab_focus(next->main);
    move(self, next->item);
    gtk_widget_grab_focus(is_later ? next->later : next->earlier);
}

static void remove_file(EditorFileRow *self)
{
    EditorGame *game = panel_game(self);
    g_autofree char *label = g_strconcat("remove ", self->use->noun, NULL);
    if (is_playing(self))
        editor_game_audition(game, NULL, NULL);
    gtk_widget_grab_focus(self->main);
    editor_game_set_text(game, slot_of(self), "", label, FALSE);
    editor_game_show_view(game, self->use->view);
}

static gboolean on_dropped(EditorFileRow *self, const GValue *value)
{
    if (G_VALUE_HOLDS(value, EDITOR_TYPE_FILE_ROW)) {
        EditorFileRow *dragged = g_value_get_object(value);
        gboolean is_sibling = dragged->use == self->use && panel_game(dragged) == panel_game(self);
        if (is_sibling)
            move(dragged, self->item);
        return is_sibling;
    }
    g_auto(GStrv) paths = dropped_paths(value);
    if (paths[0] && !paths[1] && self->is_item && is_missing(self))
        on_located(self, paths[0]);
    else
        game_take_files(EDITOR_PANEL(self), slot_of(self), (const char *const *)paths, FALSE);
    return paths[0] != NULL;
}

static GdkContentProvider *on_drag_wanted(EditorFileRow *self, double x, double y,
                                          GtkDragSource *source)
{
    if (!*name_of(self))
        return NULL;
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(EDITOR_TYPE_FILE_ROW, self);
}

/* A list's rows leave the view alone, since their buttons choose it. */
static void on_entered(EditorFileRow *self)
{
    if (!self->is_item && !editor_panel_is_updating(self))
        editor_game_show_view(panel_game(self), file_use_view(self->use, panel_game_file(self)));
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorFileRow *self = EDITOR_FILE_ROW(panel);
    guint count = self->is_item ? slot_n_items(panel_game_file(self), slot_of(self)) : 0;
    gtk_widget_set_visible(GTK_WIDGET(self), self->item <= count);
    if (self->item > count)
        return;
    gboolean is_given = *name_of(self) != 0, is_track = self->use->kind == ASSET_TRACK;
    file_face_show(&self->face, panel_game(self), self->use, slot_of(self));
    gtk_widget_set_css_classes(
        GTK_WIDGET(self), (const char *[]){self->is_item && !is_given ? "vacant" : "card", NULL});
    gtk_widget_set_visible(self->locate, is_missing(self));
    gtk_widget_set_visible(self->play, is_track ? is_given && !is_missing(self) : !!tune_of(self));
    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             is_playing(self) ? "media-playback-stop-symbolic" : PLAY_ICON);
    gtk_widget_set_visible(self->earlier, is_given && count > 1);
    gtk_widget_set_visible(self->later, is_given && count > 1);
    gtk_widget_set_sensitive(self->earlier, self->item > 0);
    gtk_widget_set_sensitive(self->later, self->item + 1 < count);
    gtk_widget_set_visible(self->remove, is_given && (!is_track || count > 1));
}

static void editor_file_row_finalize(GObject *object)
{
    file_face_clear(&EDITOR_FILE_ROW(object)->face);
    G_OBJECT_CLASS(editor_file_row_parent_class)->finalize(object);
}

static void editor_file_row_class_init(EditorFileRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_file_row_finalize;
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_CONTENTS | CHANGED_REPORT | CHANGED_SHOWING | CHANGED_AUDITION;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "filerow");
}

static GtkWidget *add(EditorFileRow *self, const char *name, GtkWidget *button)
{
    gtk_widget_set_name(button, name);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), button);
    return button;
}

static void editor_file_row_init(EditorFileRow *self)
{
    adw_bin_set_child(ADW_BIN(self), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    self->main = add(self, "main",
                     g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "hexpand", TRUE, "child",
                                  file_face_init(&self->face), NULL));
    g_signal_connect_swapped(self->main, "clicked", G_CALLBACK(on_main_clicked), self);
    self->locate =
        add(self, "locate",
            g_object_new(GTK_TYPE_BUTTON, "label", "Locate…", "valign", GTK_ALIGN_CENTER, NULL));
    g_signal_connect_swapped(self->locate, "clicked", G_CALLBACK(locate), self);
    self->play = add(self, "play", icon_button_new(PLAY_ICON, "Preview", G_CALLBACK(play), self));
    self->earlier =
        add(self, "earlier", icon_button_new("go-up-symbolic", "Move Up", G_CALLBACK(step), self));
    self->later = add(self, "later",
                      icon_button_new("go-down-symbolic", "Move Down", G_CALLBACK(step), self));
    self->remove = add(self, "remove",
                       icon_button_new("window-close-symbolic", "Take Out; the File Is Kept",
                                       G_CALLBACK(remove_file), self));

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){EDITOR_TYPE_FILE_ROW, GDK_TYPE_FILE_LIST}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    on_entering(self, G_CALLBACK(on_entered));
}

static void make_draggable(EditorFileRow *self)
{
    GtkEventController *source = GTK_EVENT_CONTROLLER(gtk_drag_source_new());
    gtk_event_controller_set_propagation_phase(source, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_wanted), self);
    gtk_widget_add_controller(GTK_WIDGET(self), source);
}

void file_rows_append(GtkBox *box, const char *key)
{
    const FieldSpec *field = slot_field(key);
    gboolean is_list = field->type == FIELD_TEXTS;
    for (guint item = 0; item < (is_list ? field->max_items : 1); item++) {
        g_autofree char *name = is_list ? g_strdup_printf("%s[%u]", key, item) : g_strdup(key);
        EditorFileRow *self = g_object_new(EDITOR_TYPE_FILE_ROW, "name", name, NULL);
        self->use = file_use_find(key);
        self->is_item = is_list;
        self->item = item;
        gtk_widget_set_tooltip_text(self->main, field->control.help);
        if (is_list)
            make_draggable(self);
        gtk_box_append(box, GTK_WIDGET(self));
    }
}
