/* Closing one window, or all of them in turn. */
#include "editor/window/window-private.h"

static void destroy(EditorWindow *self)
{
    window_remember_size(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

void window_close(EditorWindow *self)
{
    editor_saver_guard(self->saver, ON_OWNER(destroy), self);
}

void editor_window_make_way(EditorWindow *self)
{
    if (!editor_file_path(self->file) && !editor_file_is_modified(self->file))
        gtk_window_destroy(GTK_WINDOW(self));
}

static void destroy_and_quit(EditorWindow *self)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    destroy(self);
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (EDITOR_IS_WINDOW(link->data)) {
            gtk_window_present(link->data);
            window_quit(link->data);
            return;
        }
    }
}

void window_quit(EditorWindow *self)
{
    editor_saver_guard(self->saver, ON_OWNER(destroy_and_quit), self);
}
