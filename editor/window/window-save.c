/* Saving and closing, with the questions that they ask. */
#include "editor/window/window-private.h"

#include "editor/document/bake-queue.h"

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

typedef struct {
    EditorWindow *window; /* weak */
    char *path;
    OutputFlags flags;
} Saving;

static void save_to(EditorWindow *self, const char *path, OutputFlags flags);

static void finish_saving(gpointer data, EditorDocument *document)
{
    const Saving *saving = data;
    g_autoptr(GError) error = NULL;
    if (!saving->window)
        return;
    if (editor_document_save(document, saving->path, saving->flags, &error))
        go_on(saving->window);
    else
        editor_write_failed(
            GTK_WIDGET(saving->window),
            &(WriteAttempt){saving->path, saving->flags, ON_WRITE(save_to), ON_OWNER(give_up)},
            "Could Not Save the Track", error);
}

static void free_saving(gpointer data)
{
    g_autofree Saving *saving = data;
    g_clear_weak_pointer(&saving->window);
    g_free(saving->path);
}

/* It takes its turn after any art or colour that is still being baked, so as to hold that too. */
static void save_to(EditorWindow *self, const char *path, OutputFlags flags)
{
    static const BakeJob job = {.finish = finish_saving, .free = free_saving};
    Saving *saving = g_memdup2(&(Saving){NULL, g_strdup(path), flags}, sizeof *saving);
    g_set_weak_pointer(&saving->window, self);
    bake_queue_add(self->document, &job, saving);
}

void window_save_as(EditorWindow *self)
{
    const char *path = editor_document_path(self->document);
    g_autofree char *name = window_suggest_name(self, path, "." TRACK_SUFFIX);
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Save Track", "_Save", CHOOSE_NEW_FILE, TRACK_TYPE,
                                        TRACK_SUFFIX, path, name, .write = ON_WRITE(save_to),
                                        .cancelled = ON_OWNER(give_up)});
}

static void on_overwrite_answered(EditorWindow *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        save_to(self, editor_document_path(self->document), OUTPUT_DEFAULT);
    else if (answer == ANSWER_ACCEPT)
        window_save_as(self);
    else
        give_up(self);
}

void window_save(EditorWindow *self)
{
    static const Question overwrite = {"Overwrite the Other Changes?",
                                       {"_Cancel", "_Overwrite", [ANSWER_ACCEPT] = "Save _As…"},
                                       ON_ANSWER(on_overwrite_answered)};
    const char *path = editor_document_path(self->document);
    if (!path) {
        window_save_as(self);
    } else if (editor_document_check_file(self->document) == FILE_CHANGED) {
        g_autofree char *name = g_filename_display_basename(path);
        editor_ask(GTK_WIDGET(self), &overwrite, "Another program has changed “%s”.", name);
    } else {
        save_to(self, path, OUTPUT_DEFAULT);
    }
}

static void on_save_answered(EditorWindow *self, Answer answer)
{
    if (answer == ANSWER_ACCEPT)
        window_save(self);
    else if (answer == ANSWER_DESTROY)
        go_on(self);
    else
        give_up(self);
}

void window_after_asking_to_save(EditorWindow *self, WindowStep step)
{
    static const Question save = {"Save Changes?",
                                  {"_Cancel", "_Discard", [ANSWER_ACCEPT] = "_Save"},
                                  ON_ANSWER(on_save_answered)};
    if (self->after_saving)
        return;
    window_finish_typing(self);
    editor_file_bar_look(self->file_bar);
    if (!editor_document_is_modified(self->document)) {
        step(self);
        return;
    }
    self->after_saving = step;
    editor_ask(GTK_WIDGET(self), &save, "“%s” has changes that will be lost unless you save them.",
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
