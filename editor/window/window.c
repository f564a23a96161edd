#include "editor/document/preferences.h"
#include "editor/export/exporter.h"
#include "editor/export/preferences-dialog.h"
#include "editor/game/game-view.h"
#include "editor/widgets/focus-keeper.h"
#include "editor/window/game-bar.h"
#include "editor/window/recent.h"
#include "editor/window/window-private.h"

#define DEFAULT_WIDTH 1280
#define DEFAULT_HEIGHT 720
#define MAX_SIZE 8192

G_DEFINE_FINAL_TYPE(EditorWindow, editor_window, ADW_TYPE_APPLICATION_WINDOW)

EditorFile *editor_window_file(EditorWindow *self)
{
    return self->file;
}

EditorDocument *editor_window_document(EditorWindow *self)
{
    return self->document;
}

static void update_title(EditorWindow *self)
{
    g_autofree char *label = editor_file_label(self->file);
    const char *path = editor_file_path(self->file);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("Not saved yet");
    g_autofree char *title =
        g_strconcat(editor_file_is_modified(self->file) ? "• " : "", label, NULL);
    g_strdelimit(title, "\r\n\t", ' ');
    /* It costs a trip to the display server, and every edit comes here. */
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, file);
}

static void show_step(EditorWindow *self, HistoryDirection direction)
{
    gboolean is_undo = direction == HISTORY_UNDO;
    const char *verb = is_undo ? "Undo" : "Redo", *keys = is_undo ? "Ctrl+Z" : "Shift+Ctrl+Z";
    const char *step = history_label(editor_file_history(self->file), direction);
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), is_undo ? "undo" : "redo");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), step != NULL);
    GtkWidget *button = is_undo ? self->undo_button : self->redo_button;
    g_autofree char *text = step ? g_strdup_printf("%s: %s (%s)", verb, step, keys)
                                 : g_strdup_printf("Nothing to %s", verb);
    /* Setting a tooltip costs a trip to the display server, and a drag would set it every frame. */
    if (g_strcmp0(text, gtk_widget_get_tooltip_text(button)) != 0)
        gtk_widget_set_tooltip_text(button, text);
}

static void list_recent(EditorWindow *self)
{
    recent_fill_menu(self->recent_menu, "win.open-recent");
}

static void on_changed(EditorWindow *self, guint changes)
{
    if (self->document)
        window_follow_track(self, changes);
    if (changes & (CHANGED_CONTENTS | CHANGED_FILE)) {
        update_title(self);
        show_step(self, HISTORY_UNDO);
        show_step(self, HISTORY_REDO);
    }
    if (changes & CHANGED_FILE) {
        if (editor_file_path(self->file))
            recent_add(editor_file_path(self->file));
        list_recent(self);
    }
}

static void on_active_changed(EditorWindow *self)
{
    if (!self->draft_keeper)
        return;
    if (self->preview)
        editor_preview_release_keys(self->preview);
    if (gtk_window_is_active(GTK_WINDOW(self))) {
        editor_file_bar_look(self->file_bar);
        list_recent(self);
    }
}

static void restore_size(GtkWindow *window)
{
    int width = preference_get_int("width", DEFAULT_WIDTH);
    int height = preference_get_int("height", DEFAULT_HEIGHT);
    gtk_window_set_default_size(window, CLAMP(width, 1, MAX_SIZE), CLAMP(height, 1, MAX_SIZE));
    if (preference_get_int("maximized", FALSE))
        gtk_window_maximize(window);
}

void window_remember_size(EditorWindow *self)
{
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    preference_set_int("width", width);
    preference_set_int("height", height);
    preference_set_int("maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
}

/* Not left to dispose, which a stray reference could put off until after the program has ended. */
static void editor_window_unrealize(GtkWidget *widget)
{
    g_clear_pointer(&EDITOR_WINDOW(widget)->draft_keeper, draft_keeper_free);
    GTK_WIDGET_CLASS(editor_window_parent_class)->unrealize(widget);
}

static gboolean editor_window_close_request(GtkWindow *window)
{
    window_close(EDITOR_WINDOW(window));
    return GDK_EVENT_STOP;
}

/* GTK's inspector would get Shift+Ctrl+D whenever the editor's own action is disabled. */
static gboolean editor_window_enable_debugging(G_GNUC_UNUSED GtkWindow *window,
                                               G_GNUC_UNUSED gboolean toggle)
{
    return FALSE;
}

static void editor_window_dispose(GObject *object)
{
    EditorWindow *self = EDITOR_WINDOW(object);
    g_clear_pointer(&self->draft_keeper, draft_keeper_free);
    g_clear_pointer(&self->drafts, g_ptr_array_unref);
    g_clear_pointer(&self->action_groups, g_array_unref);
    g_clear_pointer(&self->bindings, g_ptr_array_unref);
    g_clear_object(&self->file);
    G_OBJECT_CLASS(editor_window_parent_class)->dispose(object);
}

static void editor_window_class_init(EditorWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = editor_window_close_request;
    GTK_WINDOW_CLASS(klass)->enable_debugging = editor_window_enable_debugging;
    GTK_WIDGET_CLASS(klass)->unrealize = editor_window_unrealize;

    g_type_ensure(EDITOR_TYPE_EXPORTER);
    g_type_ensure(EDITOR_TYPE_FILE_BAR);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/window/window.ui");
    gtk_widget_class_bind_template_child(widget, EditorWindow, heading);
    gtk_widget_class_bind_template_child(widget, EditorWindow, toasts);
    gtk_widget_class_bind_template_child(widget, EditorWindow, exporter);
    gtk_widget_class_bind_template_child(widget, EditorWindow, file_bar);
    gtk_widget_class_bind_template_child(widget, EditorWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, EditorWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, EditorWindow, layout);
    gtk_widget_class_bind_template_child(widget, EditorWindow, recent_menu);
    gtk_widget_class_bind_template_callback(widget, on_active_changed);
}

static void undo(EditorWindow *self)
{
    EDITOR_FILE_GET_CLASS(self->file)->travel(self->file, HISTORY_UNDO);
}

static void redo(EditorWindow *self)
{
    EDITOR_FILE_GET_CLASS(self->file)->travel(self->file, HISTORY_REDO);
}

static void new_window(GtkWindow *window)
{
    gtk_window_present(GTK_WINDOW(editor_window_new(gtk_window_get_application(window), NULL)));
}

static const EditorAction general_actions[] = {
    {"undo", "Undo", "<Control>z", .on_owner = ON_OWNER(undo)},
    {"redo", "Redo", "<Control><Shift>z|<Control>y", .on_owner = ON_OWNER(redo)},
    {"preferences", "Preferences", "<Control>comma", .on_owner = ON_OWNER(editor_show_preferences)},
    {"help", "First steps and the manual", "F1", .on_owner = ON_OWNER(window_show_help)},
    {"shortcuts", "Keyboard shortcuts", "<Control>question",
     .on_owner = ON_OWNER(window_show_shortcuts)},
    {"new-window", "New window", "<Control><Shift>n", .on_owner = ON_OWNER(new_window)},
    {"close", "Close the window", "<Control>w", .on_owner = ON_OWNER(window_close)},
    {"quit", "Quit", "<Control>q", .on_owner = ON_OWNER(window_quit)},
    {0},
};

static void add_opener_and_saver(EditorWindow *self)
{
    self->saver = editor_saver_new(self->file_bar);
    self->opener = editor_opener_new(self->saver, self->file_bar);
    gtk_box_prepend(self->layout, GTK_WIDGET(self->saver));
    gtk_box_prepend(self->layout, GTK_WIDGET(self->opener));
    editor_opener_accept_drops(self->opener, GTK_WIDGET(self), GTK_PHASE_BUBBLE);
    editor_opener_add_path_actions(self->opener, G_ACTION_MAP(self));
}

static void editor_window_init(EditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->action_groups = g_array_new(FALSE, FALSE, sizeof(EditorActionGroup));
    self->bindings = g_ptr_array_new_with_free_func(g_free);
    add_opener_and_saver(self);
    keep_focus_after_popovers(GTK_WINDOW(self));
    /* A dialog then blocks only its own window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
}

static void add_game_view(EditorWindow *self)
{
    adw_toast_overlay_set_child(self->toasts, g_object_new(EDITOR_TYPE_GAME_VIEW, NULL));
    gtk_box_insert_child_after(self->layout, g_object_new(EDITOR_TYPE_GAME_BAR, NULL),
                               GTK_WIDGET(self->file_bar));
}

EditorWindow *editor_window_new_for(GtkApplication *application, EditorFile *file)
{
    EditorWindow *self = g_object_new(EDITOR_TYPE_WINDOW, "application", application, NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    /* Not in init, after which GTK sets "maximized" to its default. */
    restore_size(GTK_WINDOW(self));
    self->file = file;
    self->draft_keeper = draft_keeper_new(file, NULL);
    window_add_actions(self, widget, &(EditorActionGroup){"General", general_actions});
    if (EDITOR_IS_DOCUMENT(file)) {
        self->document = EDITOR_DOCUMENT(file);
        window_add_actions(self, GTK_WIDGET(self->opener), &opener_track_actions);
        window_add_track_views(self);
    } else {
        add_game_view(self);
    }
    editor_panel_attach_all(GTK_WINDOW(self), file);
    window_add_panel_actions(self, widget);
    window_share_undo_keys(self);
    g_signal_connect_object(file, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(file, "notice", G_CALLBACK(window_toast), self, G_CONNECT_SWAPPED);
    on_changed(self, CHANGED_ALL);
    if (self->preview)
        editor_preview_drive(self->preview);
    else
        gtk_widget_grab_focus(adw_toast_overlay_get_child(self->toasts));
    return self;
}

EditorWindow *editor_window_new(GtkApplication *application, LoadedTrack *loaded)
{
    EditorDocument *document = loaded ? editor_document_new_from(loaded) : editor_document_new();
    return editor_window_new_for(application, EDITOR_FILE(document));
}
