/* New, open, save, export and close, with the questions that they ask. */
#include "editor/window/window-private.h"

#include <string.h>

#define TRACK_SUFFIX ".chicane"
#define GAME_TYPE "ZX Spectrum Next programs"
#define GAME_SUFFIX ".nex"

static void show_error(EditorWindow *self, const char *heading, const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_printerr("chicane: %s\n", message);
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, message);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", "_Close");
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Choosing a file */

static void on_chooser_response(EditorWindow *self, int response)
{
    g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&self->chooser);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;
    if (file && g_file_peek_path(file)) {
        self->chosen(self, g_file_peek_path(file));
        return;
    }
    self->after_saving = NULL;
    if (file)
        window_toast(self, "That place is not in this computer’s file system");
}

typedef struct {
    const char *title, *button;
    GtkFileChooserAction action;
    const char *type, *suffix; /* NULL for a folder */
    const char *beside;        /* a file to start beside and be named after, or NULL */
    void (*chosen)(EditorWindow *self, const char *path);
} FileQuestion;

static char *suggest_name(EditorWindow *self, const FileQuestion *question)
{
    const char *name = editor_document_track(self->document)->name;
    g_autofree char *stem = question->beside ? g_filename_display_basename(question->beside)
                                             : g_utf8_strdown(name[0] ? name : "untitled", -1);
    char *dot = strrchr(stem, '.');
    if (!question->beside)
        g_strdelimit(stem, " /\t\r\n", '-');
    else if (dot)
        *dot = '\0';
    return g_strconcat(stem, question->suffix, NULL);
}

static void ask_for_file(EditorWindow *self, FileQuestion question)
{
    if (self->chooser)
        return;
    self->chosen = question.chosen;
    self->chooser = gtk_file_chooser_native_new(question.title, GTK_WINDOW(self), question.action,
                                                question.button, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(self->chooser);
    if (question.suffix) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, question.type);
        gtk_file_filter_add_suffix(filter, strrchr(question.suffix, '.') + 1);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    if (question.beside) {
        g_autoptr(GFile) file = g_file_new_for_path(question.beside);
        g_autoptr(GFile) folder = g_file_get_parent(file);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (question.action == GTK_FILE_CHOOSER_ACTION_SAVE) {
        g_autofree char *name = suggest_name(self, &question);
        gtk_file_chooser_set_current_name(chooser, name);
    }
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_chooser_response), self);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* Saving */

static WindowStep take_next_step(EditorWindow *self)
{
    WindowStep step = self->after_saving;
    self->after_saving = NULL;
    return step;
}

static void save_to(EditorWindow *self, const char *path)
{
    WindowStep next = take_next_step(self);
    g_autoptr(GError) error = NULL;
    if (!editor_document_save(self->document, path, &error))
        show_error(self, "Could Not Save the Track", error);
    else if (next)
        next(self);
}

void window_save_as(EditorWindow *self)
{
    ask_for_file(self, (FileQuestion){"Save Track", "_Save", GTK_FILE_CHOOSER_ACTION_SAVE, "Tracks",
                                      TRACK_SUFFIX, editor_document_path(self->document), save_to});
}

void window_save(EditorWindow *self)
{
    const char *path = editor_document_path(self->document);
    if (path)
        save_to(self, path);
    else
        window_save_as(self);
}

static void on_save_answered(EditorWindow *self, const char *response)
{
    if (strcmp(response, "save") == 0) {
        window_save(self);
        return;
    }
    WindowStep next = take_next_step(self);
    if (next && strcmp(response, "discard") == 0)
        next(self);
}

/* Takes a step that loses the document, once its changes are saved or given up. */
static void after_asking_to_save(EditorWindow *self, WindowStep step)
{
    if (!editor_document_is_modified(self->document)) {
        step(self);
        return;
    }
    if (self->after_saving)
        return;
    self->after_saving = step;
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), "Save Changes?", NULL));
    adw_message_dialog_format_body(dialog,
                                   "“%s” has changes that will be lost unless you save them.",
                                   editor_document_track(self->document)->name);
    adw_message_dialog_add_responses(dialog, "cancel", "_Cancel", "discard", "_Discard", "save",
                                     "_Save", NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_save_answered), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Replacing and closing the document */

static void start_new_track(EditorWindow *self)
{
    editor_document_reset(self->document);
    g_clear_pointer(&self->export_path, g_free);
}

void window_new_track(EditorWindow *self)
{
    after_asking_to_save(self, start_new_track);
}

void editor_window_open(EditorWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (editor_document_open(self->document, path, &error))
        g_clear_pointer(&self->export_path, g_free);
    else
        show_error(self, "Could Not Open the Track", error);
}

static void choose_track(EditorWindow *self)
{
    ask_for_file(self, (FileQuestion){"Open Track", "_Open", GTK_FILE_CHOOSER_ACTION_OPEN, "Tracks",
                                      TRACK_SUFFIX, editor_document_path(self->document),
                                      editor_window_open});
}

void window_open(EditorWindow *self)
{
    after_asking_to_save(self, choose_track);
}

static void destroy(EditorWindow *self)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

void window_close(EditorWindow *self)
{
    window_finish_typing(self);
    after_asking_to_save(self, destroy);
}

/* Exporting */

static void report_export(EditorWindow *self, const char *path, const GError *error)
{
    if (error) {
        show_error(self, "Could Not Export", error);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    gboolean large = game_needs_2mb(editor_document_game(self->document));
    g_autofree char *text =
        g_strdup_printf("Exported to “%s”%s", name, large ? "; it needs a Next with 2 MB" : "");
    window_toast(self, text);
}

static void export_game_to(EditorWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (game_write_nex(editor_document_game(self->document), path, &error)) {
        g_free(self->export_path);
        self->export_path = g_strdup(path);
    }
    report_export(self, path, error);
}

void window_export_game(EditorWindow *self)
{
    const char *beside =
        self->export_path ? self->export_path : editor_document_path(self->document);
    ask_for_file(self, (FileQuestion){"Export Game", "_Export", GTK_FILE_CHOOSER_ACTION_SAVE,
                                      GAME_TYPE, GAME_SUFFIX, beside, export_game_to});
}

static void export_test_drive_to(EditorWindow *self, const char *path)
{
    EditorDocument *document = self->document;
    const GameOptions options = {.skip_title = TRUE,
                                 .start_segment = (guint)editor_document_playhead(document)};
    g_autoptr(GError) error = NULL;
    g_autoptr(Game) game = game_build(editor_document_track(document),
                                      editor_document_theme(document), &options, &error);
    if (game)
        game_write_nex(game, path, &error);
    report_export(self, path, error);
}

void window_export_test_drive(EditorWindow *self)
{
    ask_for_file(self, (FileQuestion){"Export Test Drive", "_Export", GTK_FILE_CHOOSER_ACTION_SAVE,
                                      GAME_TYPE, "-test" GAME_SUFFIX,
                                      editor_document_path(self->document), export_test_drive_to});
}

static void export_pages_to(EditorWindow *self, const char *folder)
{
    g_autoptr(GError) error = NULL;
    game_write_pages(editor_document_game(self->document), folder, &error);
    report_export(self, folder, error);
}

void window_export_pages(EditorWindow *self)
{
    ask_for_file(self, (FileQuestion){"Export Track Pages", "_Export",
                                      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL,
                                      editor_document_path(self->document), export_pages_to});
}
