/* The first steps, each of which leads to its page of the manual. */
#include "editor/widgets/alert.h"
#include "editor/widgets/toolkit.h"
#include "editor/window/window-private.h"

/* The build's folder has the same layout as an installation. */
static char *path_of_page(const char *page, GError **error)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", error);
    if (!program)
        return NULL;
    g_autofree char *relative = g_strconcat("../../" MANUAL_FOLDER "/", page, ".html", NULL);
    return g_canonicalize_filename(relative, program);
}

static gboolean open_page(GtkWidget *parent, const char *page, GError **error)
{
    g_autofree char *path = path_of_page(page, error);
    if (!path)
        return FALSE;
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(parent));
    if (g_app_info_launch_default_for_uri(uri, G_APP_LAUNCH_CONTEXT(context), error))
        return TRUE;
    g_prefix_error(error, "%s: ", path);
    return FALSE;
}

/* A row's name is that of its page. */
static void on_row_activated(GtkWidget *row)
{
    g_autoptr(GError) error = NULL;
    if (!open_page(row, gtk_widget_get_name(row), &error))
        editor_show_error(row, "Could Not Open the Manual", error);
}

void window_show_help(EditorWindow *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    g_autoptr(GtkBuilderScope) scope = gtk_builder_cscope_new();
    gtk_builder_cscope_add_callback(scope, on_row_activated);
    gtk_builder_set_scope(builder, scope);
    gtk_builder_add_from_resource(builder, EDITOR_RESOURCES "/window/help.ui", NULL);
    gpointer page = gtk_builder_get_object(builder, "page");
    adw_preferences_page_add(page, ADW_PREFERENCES_GROUP(gtk_builder_get_object(
                                       builder, self->document ? "track" : "game")));
    toolkit_present(toolkit_page_dialog_new("Help", page, FALSE), GTK_WIDGET(self));
}
