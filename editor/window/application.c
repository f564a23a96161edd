#include "editor/window/application.h"

#include "editor/document/preferences.h"
#include "editor/document/theme-choices.h"
#include "editor/game/game.h"
#include "editor/widgets/toolkit.h"
#include "editor/window/window.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#define APPLICATION_ID "org.chicane.Chicane"
#define CARRY_ON (-1)

static void show_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                       gpointer application)
{
    toolkit_show_about(gtk_application_get_active_window(application), "Chicane", APPLICATION_ID,
                       CHICANE_VERSION,
                       "A track editor for a pseudo-3D racer on the ZX Spectrum Next");
}

static void apply_style(GSimpleAction *action, const char *style)
{
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
    if (strcmp(style, "light") == 0)
        scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
    else if (strcmp(style, "dark") == 0)
        scheme = ADW_COLOR_SCHEME_FORCE_DARK;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    g_simple_action_set_state(action, g_variant_new_string(style));
}

static void choose_style(GSimpleAction *action, GVariant *value, G_GNUC_UNUSED gpointer application)
{
    const char *style = g_variant_get_string(value, NULL);
    apply_style(action, style);
    preference_set_string("style", style);
}

static void on_startup(GActionMap *application)
{
    static const GActionEntry entries[] = {
        {.name = "about", .activate = show_about},
        {.name = "style", .parameter_type = "s", .state = "'system'", .change_state = choose_style},
    };
    g_action_map_add_action_entries(application, entries, G_N_ELEMENTS(entries), application);
    g_autofree char *style = preference_get_string("style", "system");
    apply_style(G_SIMPLE_ACTION(g_action_map_lookup_action(application, "style")), style);
    gtk_window_set_default_icon_name(APPLICATION_ID);
    theme_choices_trash_forgotten();
}

static void on_activate(GtkApplication *application, GPtrArray *files)
{
    EditorWindow *window = NULL;
    do {
        window = files->len ? editor_window_new_for(application, g_ptr_array_steal_index(files, 0))
                            : editor_window_new(application, NULL);
        gtk_window_present(GTK_WINDOW(window));
    } while (files->len);
    editor_window_offer_drafts(window);
}

static gpointer load_file(const char *path, GError **error)
{
    if (game_file_is_at(path))
        return editor_game_open(path, error);
    LoadedTrack *loaded = loaded_track_from_file(path, error);
    return loaded ? editor_document_new_from(loaded) : NULL;
}

static gboolean load_argument(const char *argument, GPtrArray *files)
{
    /* File managers pass URIs. */
    g_autofree char *path = g_filename_from_uri(argument, NULL, NULL);
    g_autoptr(GError) error = NULL;
    gpointer file = load_file(path ? path : argument, &error);
    if (file)
        g_ptr_array_add(files, file);
    else
        g_printerr("chicane: %s\n", error->message);
    return file != NULL;
}

/* Files are read before the display is opened, so that a bad one fails as in any other command. */
static int on_options(G_GNUC_UNUSED GApplication *application, GVariantDict *options,
                      GPtrArray *files)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("chicane %s\n", CHICANE_VERSION);
        return EXIT_SUCCESS;
    }
    g_autofree const char **arguments = NULL;
    g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &arguments);
    for (const char **argument = arguments; argument && *argument; argument++)
        if (strcmp(*argument, "--") != 0 && !load_argument(*argument, files))
            return EXIT_FAILURE;
    return CARRY_ON;
}

static void free_files(gpointer files, G_GNUC_UNUSED GClosure *closure)
{
    g_ptr_array_unref(files);
}

GtkApplication *editor_application_new(void)
{
    /* Games are made and freed on several threads, and each arena would keep room for a few. */
    mallopt(M_ARENA_MAX, 2);
    g_set_application_name("Chicane");
    GApplication *application = g_object_new(ADW_TYPE_APPLICATION, "application-id", APPLICATION_ID,
                                             "flags", G_APPLICATION_NON_UNIQUE, NULL);
    g_application_set_resource_base_path(application, EDITOR_RESOURCES);
    g_application_set_option_context_summary(application,
                                             "Make a pseudo-3D racer for the ZX Spectrum Next.");
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  "Show the version", NULL);
    g_application_add_main_option(application, G_OPTION_REMAINING, 0, 0,
                                  G_OPTION_ARG_FILENAME_ARRAY, "Tracks and games to open",
                                  "[TRACK|GAME…]");
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), files);
    g_signal_connect_after(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect_data(application, "activate", G_CALLBACK(on_activate), files, free_files, 0);
    return GTK_APPLICATION(application);
}
