#include "editor/document/preferences.h"
#include "editor/export/exporter.h"
#include "editor/export/preferences-dialog.h"
#include "editor/plan/plan-view.h"
#include "editor/profile/profile-panel.h"
#include "editor/road/road-panel.h"
#include "editor/scenery/scenery-panel.h"
#include "editor/theme/art-notices.h"
#include "editor/theme/theme-panel.h"
#include "editor/track/track-panel.h"
#include "editor/widgets/drag-watch.h"
#include "editor/widgets/focus-keeper.h"
#include "editor/widgets/toolkit.h"
#include "editor/window/opener.h"
#include "editor/window/recent.h"
#include "editor/window/theme-bar.h"
#include "editor/window/window-private.h"

#define DEFAULT_WIDTH 1280
#define DEFAULT_HEIGHT 720
#define MAX_SIZE 8192

G_DEFINE_FINAL_TYPE(EditorWindow, editor_window, ADW_TYPE_APPLICATION_WINDOW)

EditorDocument *editor_window_document(EditorWindow *self)
{
    return self->document;
}

static void update_title(EditorWindow *self)
{
    const char *name = editor_document_track(self->document)->name;
    const char *path = editor_document_path(self->document);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("Not saved yet");
    g_autofree char *title = g_strconcat(editor_document_is_modified(self->document) ? "• " : "",
                                         !name[0] && path ? file : track_label(name), NULL);
    g_strdelimit(title, "\r\n\t", ' ');
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, file);
}

static void name_step(GtkWidget *button, const char *verb, const char *step, const char *keys)
{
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

static void on_document_changed(EditorWindow *self, guint changes)
{
    if (changes == CHANGED_ALL)
        art_warn_of_gaps(self->document);
    EditorDocument *document = self->document;
    if (changes & (CHANGED_TRACK | CHANGED_FILE)) {
        update_title(self);
        name_step(self->undo_button, "Undo", editor_document_history_label(document, HISTORY_UNDO),
                  "Ctrl+Z");
        name_step(self->redo_button, "Redo", editor_document_history_label(document, HISTORY_REDO),
                  "Shift+Ctrl+Z");
    }
    if (changes != CHANGED_PLAYHEAD)
        window_update_actions(self);
    if (changes & CHANGED_SELECTION)
        window_follow_selection(self, changes);
    if (changes & CHANGED_FILE) {
        if (editor_document_path(document))
            recent_add(editor_document_path(document));
        list_recent(self);
    }
}

static void on_active_changed(EditorWindow *self)
{
    if (!self->draft_keeper)
        return;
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
    g_clear_object(&self->document);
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
    g_type_ensure(EDITOR_TYPE_THEME_BAR);
    g_type_ensure(EDITOR_TYPE_PLAN_VIEW);
    g_type_ensure(EDITOR_TYPE_PREVIEW);
    g_type_ensure(EDITOR_TYPE_PROFILE_PANEL);
    g_type_ensure(EDITOR_TYPE_THEME_PANEL);
    g_type_ensure(EDITOR_TYPE_ROAD_PANEL);
    g_type_ensure(EDITOR_TYPE_SCENERY_PANEL);
    g_type_ensure(EDITOR_TYPE_TRACK_PANEL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/window/window.ui");
    gtk_widget_class_bind_template_child(widget, EditorWindow, heading);
    gtk_widget_class_bind_template_child(widget, EditorWindow, toasts);
    gtk_widget_class_bind_template_child(widget, EditorWindow, preview);
    gtk_widget_class_bind_template_child(widget, EditorWindow, views);
    gtk_widget_class_bind_template_child(widget, EditorWindow, plan);
    gtk_widget_class_bind_template_child(widget, EditorWindow, profile);
    gtk_widget_class_bind_template_child(widget, EditorWindow, sidebar);
    gtk_widget_class_bind_template_child(widget, EditorWindow, file_bar);
    gtk_widget_class_bind_template_child(widget, EditorWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, EditorWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, EditorWindow, layout);
    gtk_widget_class_bind_template_child(widget, EditorWindow, recent_menu);
    gtk_widget_class_bind_template_callback(widget, on_active_changed);
}

static void undo(EditorDocument *document)
{
    editor_document_travel(document, HISTORY_UNDO);
}

static void redo(EditorDocument *document)
{
    editor_document_travel(document, HISTORY_REDO);
}

static gboolean can_undo(EditorDocument *document)
{
    return editor_document_history_label(document, HISTORY_UNDO) != NULL;
}

static gboolean can_redo(EditorDocument *document)
{
    return editor_document_history_label(document, HISTORY_REDO) != NULL;
}

static void new_window(GtkWindow *window)
{
    gtk_window_present(GTK_WINDOW(editor_window_new(gtk_window_get_application(window), NULL)));
}

static void show_help(EditorWindow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/window/help.ui");
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page"));
    toolkit_present(toolkit_page_dialog_new("First Steps", page, FALSE), GTK_WIDGET(self));
}

static const EditorAction general_actions[] = {
    {"undo", "Undo", "<Control>z", .on_document = undo, .applies = can_undo},
    {"redo", "Redo", "<Control><Shift>z|<Control>y", .on_document = redo, .applies = can_redo},
    {"preferences", "Preferences", "<Control>comma", .on_owner = ON_OWNER(editor_show_preferences)},
    {"help", "First steps", "F1", .on_owner = ON_OWNER(show_help)},
    {"shortcuts", "Keyboard shortcuts", "<Control>question",
     .on_owner = ON_OWNER(window_show_shortcuts)},
    {"new-window", "New window", "<Control><Shift>n", .on_owner = ON_OWNER(new_window)},
    {"close", "Close the window", "<Control>w", .on_owner = ON_OWNER(window_close)},
    {"quit", "Quit", "<Control>q", .on_owner = ON_OWNER(window_quit)},
    {0},
};

static void add_all_actions(EditorWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    window_add_actions(self, widget, &(EditorActionGroup){"General", general_actions});
    window_add_actions(self, widget, &window_view_actions);
    window_add_panel_actions(self, widget);
    window_share_undo_keys(self);
}

static void add_opener_and_saver(EditorWindow *self)
{
    self->saver = editor_saver_new(self->file_bar);
    EditorOpener *opener = editor_opener_new(self->saver, self->file_bar);
    gtk_box_prepend(self->layout, GTK_WIDGET(self->saver));
    gtk_box_prepend(self->layout, GTK_WIDGET(opener));
    editor_opener_accept_drops(opener, GTK_WIDGET(self), GTK_PHASE_BUBBLE);
    /* Files come as text too, which the views would take for the name of an object. */
    editor_opener_accept_drops(opener, self->views, GTK_PHASE_CAPTURE);
    g_autoptr(GAction) open_recent = editor_opener_new_recent_action(opener);
    g_action_map_add_action(G_ACTION_MAP(self), open_recent);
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

EditorWindow *editor_window_new(GtkApplication *application, LoadedTrack *loaded)
{
    EditorWindow *self = g_object_new(EDITOR_TYPE_WINDOW, "application", application, NULL);
    /* Not in init, after which GTK sets "maximized" to its default. */
    restore_size(GTK_WINDOW(self));
    self->document = loaded ? editor_document_new_from(loaded) : editor_document_new();
    self->draft_keeper = draft_keeper_new(self->document, NULL);
    editor_panel_attach_all(GTK_WIDGET(self), self->document);
    add_all_actions(self);
    watch_for_drags(GTK_WINDOW(self), self->document);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "notice", G_CALLBACK(window_toast), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, CHANGED_ALL);
    editor_preview_drive(self->preview);
    return self;
}
