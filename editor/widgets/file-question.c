#include "editor/widgets/file-question.h"

#include <adwaita.h>

#define PENDING_KEY "file-question"

typedef struct {
    GtkFileChooserNative *chooser;
    void (*chosen)(GtkWidget *parent, const char *path);
    void (*cancelled)(GtkWidget *parent);
} Pending;

void editor_show_error(GtkWidget *parent, const char *heading, const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_printerr("chicane: %s\n", message);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, message);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", "_Close");
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void free_pending(gpointer data)
{
    Pending *pending = data;
    g_object_unref(pending->chooser);
    g_free(pending);
}

static void on_response(GtkFileChooser *chooser, int response, GtkWidget *parent)
{
    GtkWindow *window = gtk_native_dialog_get_transient_for(GTK_NATIVE_DIALOG(chooser));
    Pending *pending = g_object_steal_data(G_OBJECT(window), PENDING_KEY);
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const char *path = file ? g_file_peek_path(file) : NULL;
    if (path)
        pending->chosen(parent, path);
    else if (pending->cancelled)
        pending->cancelled(parent);
    if (file && !path) {
        g_autoptr(GError) error = g_error_new(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                              "It is not in this computer’s file system.");
        editor_show_error(parent, "Could Not Use That Place", error);
    }
    free_pending(pending);
}

static void add_filter(GtkFileChooser *chooser, const FileQuestion *question)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, question->type);
    g_auto(GStrv) suffixes = g_strsplit(question->suffixes, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(chooser, filter);
}

void editor_ask_for_file(GtkWidget *parent, const FileQuestion *question)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
    if (g_object_get_data(G_OBJECT(window), PENDING_KEY))
        return;
    Pending pending = {gtk_file_chooser_native_new(question->title, window, question->action,
                                                   question->button, NULL),
                       question->chosen, question->cancelled};
    g_object_set_data_full(G_OBJECT(window), PENDING_KEY, g_memdup2(&pending, sizeof pending),
                           free_pending);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(pending.chooser);
    if (question->suffixes)
        add_filter(chooser, question);
    if (question->beside) {
        g_autoptr(GFile) file = g_file_new_for_path(question->beside);
        g_autoptr(GFile) folder = g_file_get_parent(file);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (question->name)
        gtk_file_chooser_set_current_name(chooser, question->name);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), parent, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
