#include "editor/plan/plan-view.h"
#include "editor/profile/profile-panel.h"
#include "editor/road/road-panel.h"
#include "editor/scenery/scenery-panel.h"
#include "editor/theme/theme-panel.h"
#include "editor/track/track-panel.h"
#include "editor/window/window-private.h"

G_DEFINE_FINAL_TYPE(EditorWindow, editor_window, ADW_TYPE_APPLICATION_WINDOW)

EditorWindow *editor_window_new(GtkApplication *application)
{
    return g_object_new(EDITOR_TYPE_WINDOW, "application", application, NULL);
}

EditorDocument *editor_window_document(EditorWindow *self)
{
    return self->document;
}

static void on_toast_dismissed(EditorWindow *self, AdwToast *toast)
{
    if (toast == self->toast)
        self->toast = NULL;
}

void window_toast(EditorWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    /* A slider held against a limit gives a stream of these, which must not queue up. */
    if (self->toast) {
        adw_toast_set_title(self->toast, markup);
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
        return;
    }
    self->toast = adw_toast_new(markup);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void update_title(EditorWindow *self)
{
    const char *name = editor_document_track(self->document)->name;
    const char *path = editor_document_path(self->document);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("Not saved yet");
    g_autofree char *title = g_strconcat(editor_document_is_modified(self->document) ? "• " : "",
                                         name[0] ? name : file, NULL);
    g_strdelimit(title, "\r\n\t", ' ');
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, file);
}

static void on_document_changed(EditorWindow *self, guint changes)
{
    if (changes & (CHANGED_TRACK | CHANGED_SELECTION | CHANGED_FILE))
        update_title(self);
}

static void on_active_changed(EditorWindow *self)
{
    if (self->preview)
        editor_preview_release_keys(self->preview);
}

static gboolean editor_window_close_request(GtkWindow *window)
{
    window_close(EDITOR_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void editor_window_dispose(GObject *object)
{
    EditorWindow *self = EDITOR_WINDOW(object);
    g_clear_object(&self->chooser);
    g_clear_object(&self->document);
    g_clear_pointer(&self->export_path, g_free);
    self->preview = NULL;
    G_OBJECT_CLASS(editor_window_parent_class)->dispose(object);
}

static void editor_window_class_init(EditorWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = editor_window_close_request;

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

static const EditorAction actions[] = {
    {"new", "New track", "<Control>n", .on_owner = ON_OWNER(window_new_track)},
    {"open", "Open", "<Control>o", .on_owner = ON_OWNER(window_open)},
    {"save", "Save", "<Control>s", .on_owner = ON_OWNER(window_save)},
    {"save-as", "Save as", "<Control><Shift>s", .on_owner = ON_OWNER(window_save_as)},
    {"export-game", "Export the game", "<Control>e", .on_owner = ON_OWNER(window_export_game)},
    {"export-test-drive", "Export a test drive from here", "<Control><Alt>e",
     .on_owner = ON_OWNER(window_export_test_drive)},
    {"export-pages", "Export the track pages", "<Control><Shift>e",
     .on_owner = ON_OWNER(window_export_pages)},
    {"undo", "Undo", "<Control>z", .on_document = undo, .applies = can_undo},
    {"redo", "Redo", "<Control><Shift>z|<Control>y", .on_document = redo, .applies = can_redo},
    {0},
};

static void editor_window_init(EditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->document = editor_document_new();
    editor_panel_attach_all(GTK_WIDGET(self), self->document);
    window_add_actions(self, GTK_WIDGET(self), actions);
    window_add_panel_actions(self, GTK_WIDGET(self));
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "notice", G_CALLBACK(window_toast), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, CHANGED_ALL);
    editor_preview_drive(self->preview);
}
