/* Saving and closing, with the questions that they ask. */
#include "editor/window/window-private.h"

#include <string.h>

char *window_suggest_name(EditorWindow *self, const char *beside, const char *ending)
{
    const char *name = editor_document_track(self->document)->name;
    g_autofree char *stem = beside ? g_filename_display_basename(beside)
                                   : g_utf8_strdown(name[0] ? name : "untitled", -1);
    char *dot = strrchr(stem, '.');
    if (!beside)
        g_strdelimit(stem, " /\t\r\n", '-');
    else if (dot)
        *dot = '\0';
    return g_strconcat(stem, ending, NULL);
}

static void give_up(EditorWindow *self)
{
    self->after_saving = NULL;
}

static void go_on(EditorWindow *self)
{
    WindowStep step = self->after_saving;
    self->after_saving = NULL;
    if (step)
        step(self);
}

static void save_to(EditorWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (editor_document_save(self->document, path, &error)) {
        go_on(self);
        return;
    }
    give_up(self);
    editor_show_error(GTK_WIDGET(self), "Could Not Save the Track", error);
}

void window_save_as(EditorWindow *self)
{
    const char *path = editor_document_path(self->document);
    g_autofree char *name = window_suggest_name(self, path, "." TRACK_SUFFIX);
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Save Track", "_Save", GTK_FILE_CHOOSER_ACTION_SAVE,
                                        TRACK_TYPE, TRACK_SUFFIX, path, name, ON_CHOSEN(save_to),
                                        ON_OWNER(give_up)});
}

static void on_overwrite_answered(EditorWindow *self, const char *response)
{
    if (strcmp(response, "destroy") == 0)
        save_to(self, editor_document_path(self->document));
    else if (strcmp(response, "accept") == 0)
        window_save_as(self);
    else
        give_up(self);
}

void window_save(EditorWindow *self)
{
    static const Question overwrite = {"Overwrite the Other Changes?", "_Cancel", "_Overwrite",
                                       "Save _As…", on_overwrite_answered};
    const char *path = editor_document_path(self->document);
    if (!path) {
        window_save_as(self);
    } else if (editor_document_check_file(self->document) == FILE_CHANGED) {
        g_autofree char *name = g_filename_display_basename(path);
        window_ask(self, &overwrite, "Another program has changed “%s”.", name);
    } else {
        save_to(self, path);
    }
}

static void on_save_answered(EditorWindow *self, const char *response)
{
    if (strcmp(response, "accept") == 0)
        window_save(self);
    else if (strcmp(response, "destroy") == 0)
        go_on(self);
    else
        give_up(self);
}

void window_after_asking_to_save(EditorWindow *self, WindowStep step)
{
    static const Question save = {"Save Changes?", "_Cancel", "_Discard", "_Save",
                                  on_save_answered};
    if (self->after_saving)
        return;
    window_finish_typing(self);
    editor_file_bar_look(self->file_bar);
    if (!editor_document_is_modified(self->document)) {
        step(self);
        return;
    }
    self->after_saving = step;
    window_ask(self, &save, "“%s” has changes that will be lost unless you save them.",
               track_label(editor_document_track(self->document)->name));
}

static void destroy(EditorWindow *self)
{
    window_remember_size(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

void window_close(EditorWindow *self)
{
    window_after_asking_to_save(self, destroy);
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
    window_after_asking_to_save(self, destroy_and_quit);
}
