#include "editor/widgets/file-question.h"

#include "engine/base/path.h"

typedef struct {
    GtkWidget *parent;
    GtkWindow *window;
    FileQuestion question; /* without its strings */
    char *suffix;
} Pending;

static GSList *asking_windows;

/* The dialog has asked about the name as it was typed, but not about this one. */
static void write_with_suffix(const Pending *pending, const char *typed)
{
    g_autofree char *path = path_with_suffix(typed, pending->suffix);
    if (g_str_equal(path, typed) || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        pending->question.write(pending->parent, path, OUTPUT_DEFAULT);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf("There is already a file named “%s”.", name);
    editor_write_if_agreed(
        pending->parent,
        &(WriteAttempt){path, OUTPUT_DEFAULT, pending->question.write, pending->question.cancelled},
        "Replace the File?", body);
}

static void pass_on(const Pending *pending, GFile *file)
{
    const char *path = file ? g_file_peek_path(file) : NULL;
    if (path && pending->question.choice == CHOOSE_NEW_FILE)
        write_with_suffix(pending, path);
    else if (path)
        pending->question.chosen(pending->parent, path);
    else if (pending->question.cancelled)
        pending->question.cancelled(pending->parent);
    if (file && !path) {
        g_autoptr(GError) error = g_error_new(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                              "It is not in this computer’s file system.");
        editor_show_error(pending->parent, "Could Not Use That Place", error);
    }
}

static void on_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Pending *pending = data;
    g_autoptr(GFile) file = toolkit_choose_file_finish(source, result, pending->question.choice);
    asking_windows = g_slist_remove(asking_windows, pending->window);
    if (gtk_widget_get_realized(GTK_WIDGET(pending->window)))
        pass_on(pending, file);
    g_object_unref(pending->parent);
    g_object_unref(pending->window);
    g_free(pending->suffix);
}

static GtkFileFilter *new_filter(const FileQuestion *question)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, question->type);
    g_auto(GStrv) suffixes = g_strsplit(question->suffixes, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    return filter;
}

void editor_ask_for_file(GtkWidget *parent, const FileQuestion *question)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
    if (g_slist_find(asking_windows, window))
        return;
    asking_windows = g_slist_prepend(asking_windows, window);
    const Pending pending = {g_object_ref(parent),
                             g_object_ref(window),
                             {.choice = question->choice,
                              .chosen = question->chosen,
                              .write = question->write,
                              .cancelled = question->cancelled},
                             g_strconcat(".", question->suffixes, NULL)};
    g_autoptr(GtkFileFilter) filter = question->suffixes ? new_filter(question) : NULL;
    g_autoptr(GFile) file = question->beside ? g_file_new_for_path(question->beside) : NULL;
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    toolkit_choose_file(window,
                        &(FileDialog){question->title, question->button, question->choice, filter,
                                      folder, question->name},
                        on_chosen, g_memdup2(&pending, sizeof pending));
}
