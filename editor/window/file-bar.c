#include "editor/window/file-bar.h"

#include "editor/window/bar.h"
#include "engine/base/path.h"

/* Lets a program that writes in pieces, or deletes and then creates, finish. */
#define QUIET_MS 200

struct _EditorFileBar {
    EditorPanel parent;
    NoticeBar bar;
    GtkWidget *reload, *keep, *save;
    GFileMonitor *monitor;
    char *watched;
    guint timer;
};

G_DEFINE_FINAL_TYPE(EditorFileBar, editor_file_bar, EDITOR_TYPE_PANEL)

static void reload(EditorFileBar *self)
{
    EditorFile *file = editor_panel_file(self);
    g_autoptr(GError) error = NULL;
    if (EDITOR_FILE_GET_CLASS(file)->reload(file, &error))
        editor_file_notice(file, "Loaded another program’s changes to the file");
    else
        bar_show(&self->bar, "Another program has changed the file, and it cannot be read",
                 error->message);
}

static void keep(EditorFileBar *self)
{
    bar_hide(&self->bar);
}

static void save(EditorFileBar *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.save", NULL);
}

void editor_file_bar_look(EditorFileBar *self)
{
    EditorFile *file = editor_panel_file(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (editor_file_check(file) == FILE_CHANGED && !editor_file_has_edits(file))
        reload(self);
}

static void on_quiet(gpointer data)
{
    EditorFileBar *self = data;
    self->timer = 0;
    editor_file_bar_look(self);
}

static void on_file_event(EditorFileBar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(QUIET_MS, on_quiet, self);
}

static void stop_watching(EditorFileBar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->watched, g_free);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
}

static void watch(EditorFileBar *self, const char *path)
{
    if (g_strcmp0(path, self->watched) == 0)
        return;
    stop_watching(self);
    if (!path)
        return;
    self->watched = g_strdup(path);
    g_autofree char *target = path_real(path);
    g_autoptr(GFile) file = g_file_new_for_path(target);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_file_event), self);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorFileBar *self = EDITOR_FILE_BAR(panel);
    EditorFile *file = editor_panel_file(self);
    FileState state = editor_file_state(file);
    watch(self, editor_file_path(file));
    gtk_widget_set_visible(self->reload, state == FILE_CHANGED);
    gtk_widget_set_visible(self->keep, state == FILE_CHANGED);
    gtk_widget_set_visible(self->save, state == FILE_GONE);
    if (state == FILE_CHANGED)
        bar_show(&self->bar, "Another program has changed the file",
                 "Reloading replaces your changes. Undo brings them back.");
    else if (state == FILE_GONE)
        bar_show(&self->bar, "The file has been deleted or moved", "Your work is still here.");
    else
        bar_hide(&self->bar);
}

static void editor_file_bar_dispose(GObject *object)
{
    stop_watching(EDITOR_FILE_BAR(object));
    G_OBJECT_CLASS(editor_file_bar_parent_class)->dispose(object);
}

static void editor_file_bar_class_init(EditorFileBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_file_bar_dispose;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_FILE;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_file_bar_init(EditorFileBar *self)
{
    bar_init(&self->bar, ADW_BIN(self));
    self->keep = bar_add_button(&self->bar, "Keep Mine", "Saving Will Ask Before It Overwrites",
                                G_CALLBACK(keep));
    self->reload = bar_add_button(&self->bar, "Reload", "Read the File Again", G_CALLBACK(reload));
    self->save = bar_add_button(&self->bar, "Save Again", "Put the File Back", G_CALLBACK(save));
}
