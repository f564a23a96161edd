#include "editor/window/application.h"

#include "editor/window/window.h"

#include <stdlib.h>

#define APPLICATION_ID "org.chicane.Chicane"

static void show_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                       gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          "Chicane", "application-icon", APPLICATION_ID, "version", CHICANE_VERSION,
                          "comments",
                          "A track editor for a pseudo-3D racer on the ZX Spectrum Next",
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry entries[] = {{.name = "about", .activate = show_about}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    gtk_application_set_accels_for_action(application, "window.close",
                                          (const char *[]){"<Control>w", "<Control>q", NULL});
    gtk_window_set_default_icon_name(APPLICATION_ID);
}

static void on_activate(GtkApplication *application)
{
    gtk_window_present(GTK_WINDOW(editor_window_new(application)));
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        EditorWindow *window = editor_window_new(application);
        gtk_window_present(GTK_WINDOW(window));
        g_autofree char *path =
            g_file_is_native(files[i]) ? g_file_get_path(files[i]) : g_file_get_uri(files[i]);
        editor_window_open(window, path);
    }
}

static int on_options(G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1; /* carry on */
    g_print("chicane %s\n", CHICANE_VERSION);
    return EXIT_SUCCESS;
}

GtkApplication *editor_application_new(void)
{
    g_set_application_name("Chicane");
    GApplication *application =
        g_object_new(ADW_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                     G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
    g_application_set_resource_base_path(application, EDITOR_RESOURCES);
    g_application_set_option_context_parameter_string(application, "[TRACK]");
    g_application_set_option_context_summary(
        application, "Edit a track for a pseudo-3D racer on the ZX Spectrum Next.");
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  "Show the version", NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return GTK_APPLICATION(application);
}
