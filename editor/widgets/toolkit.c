#include "editor/widgets/toolkit.h"

#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT(function) adw_alert_dialog_##function
#define PAGES(function) adw_preferences_dialog_##function
#define SHOW_ABOUT(parent, ...) adw_show_about_dialog(GTK_WIDGET(parent), __VA_ARGS__)

void toolkit_present(GtkWidget *dialog, GtkWidget *parent)
{
    adw_dialog_present(ADW_DIALOG(dialog), GTK_WIDGET(gtk_widget_get_root(parent)));
}

void toolkit_close(GtkWidget *dialog)
{
    adw_dialog_force_close(ADW_DIALOG(dialog));
}

gboolean toolkit_window_is_covered(AdwApplicationWindow *window)
{
    return adw_application_window_get_visible_dialog(window) != NULL;
}

#else

#define ALERT(function) adw_message_dialog_##function
#define PAGES(function) adw_preferences_window_##function
#define SHOW_ABOUT adw_show_about_window

/* The answer may close the window, and GTK would leave the dialog pointing at it. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

void toolkit_present(GtkWidget *dialog, GtkWidget *parent)
{
    g_object_set(dialog, "transient-for", gtk_widget_get_root(parent), "modal", TRUE,
                 "destroy-with-parent", TRUE, NULL);
    if (ADW_IS_MESSAGE_DIALOG(dialog))
        g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void toolkit_close(GtkWidget *dialog)
{
    gtk_window_destroy(GTK_WINDOW(dialog));
}

gboolean toolkit_window_is_covered(G_GNUC_UNUSED AdwApplicationWindow *window)
{
    return FALSE;
}

#endif

GtkWidget *toolkit_alert_new(const char *heading, const char *body, GtkWidget *extra)
{
    return g_object_new(ALERT(get_type)(), "heading", heading, "body", body, "extra-child", extra,
                        "close-response", "cancel", NULL);
}

void toolkit_alert_add_button(GtkWidget *alert, const char *id, const char *label,
                              AdwResponseAppearance appearance, gboolean is_default)
{
    ALERT(add_response)((gpointer)alert, id, label);
    ALERT(set_response_appearance)((gpointer)alert, id, appearance);
    if (is_default)
        ALERT(set_default_response)((gpointer)alert, id);
}

GtkWidget *toolkit_page_dialog_new(const char *title, AdwPreferencesPage *page, gboolean can_search)
{
    gpointer dialog =
        g_object_new(PAGES(get_type)(), "title", title, "search-enabled", can_search, NULL);
    PAGES(add)(dialog, page);
    return dialog;
}

void toolkit_show_about(GtkWindow *parent, const char *name, const char *icon, const char *version,
                        const char *comments)
{
    SHOW_ABOUT(parent, "application-name", name, "application-icon", icon, "version", version,
               "comments", comments, "license-type", GTK_LICENSE_MIT_X11, NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

void toolkit_choose_file(GtkWindow *window, const FileDialog *setup, GAsyncReadyCallback done,
                         gpointer data)
{
    g_autoptr(GtkFileDialog) dialog =
        g_object_new(GTK_TYPE_FILE_DIALOG, "title", setup->title, "accept-label", setup->button,
                     "default-filter", setup->filter, "initial-folder", setup->folder,
                     "initial-name", setup->name, NULL);
    if (setup->choice == CHOOSE_FILE)
        gtk_file_dialog_open(dialog, window, NULL, done, data);
    else if (setup->choice == CHOOSE_NEW_FILE)
        gtk_file_dialog_save(dialog, window, NULL, done, data);
    else
        gtk_file_dialog_select_folder(dialog, window, NULL, done, data);
}

GFile *toolkit_choose_file_finish(GObject *source, GAsyncResult *result, Choice choice)
{
    GtkFileDialog *dialog = GTK_FILE_DIALOG(source);
    if (choice == CHOOSE_FILE)
        return gtk_file_dialog_open_finish(dialog, result, NULL);
    return choice == CHOOSE_NEW_FILE ? gtk_file_dialog_save_finish(dialog, result, NULL)
                                     : gtk_file_dialog_select_folder_finish(dialog, result, NULL);
}

GdkRGBA toolkit_text_colour(GtkWidget *widget)
{
    GdkRGBA colour;
    gtk_widget_get_color(widget, &colour);
    return colour;
}

#else

static void on_response(GtkFileChooser *chooser, int response, gpointer data)
{
    g_autoptr(GTask) task = data;
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_task_return_pointer(task, file, file ? g_object_unref : NULL);
}

void toolkit_choose_file(GtkWindow *window, const FileDialog *setup, GAsyncReadyCallback done,
                         gpointer data)
{
    static const GtkFileChooserAction actions[] = {
        [CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
        [CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
        [CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    };
    g_autoptr(GtkFileChooserNative) dialog = gtk_file_chooser_native_new(
        setup->title, window, actions[setup->choice], setup->button, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    if (setup->filter)
        gtk_file_chooser_add_filter(chooser, setup->filter);
    if (setup->folder)
        gtk_file_chooser_set_current_folder(chooser, setup->folder, NULL);
    if (setup->name)
        gtk_file_chooser_set_current_name(chooser, setup->name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_task_new(dialog, NULL, done, data));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

GFile *toolkit_choose_file_finish(G_GNUC_UNUSED GObject *source, GAsyncResult *result,
                                  G_GNUC_UNUSED Choice choice)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

GdkRGBA toolkit_text_colour(GtkWidget *widget)
{
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    return colour;
}

#endif
