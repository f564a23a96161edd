#include "editor/export/preferences-dialog.h"

#include "editor/document/preferences.h"
#include "editor/export/emulator.h"
#include "editor/widgets/toolkit.h"

#define EXAMPLE_GAME "/path/to/game.nex"

/* Shows how the quotes were understood. */
static char *describe(const char *command, GError **error)
{
    g_auto(GStrv) arguments = emulator_arguments(command, EXAMPLE_GAME, error);
    if (!arguments)
        return NULL;
    g_autofree char *program = g_find_program_in_path(arguments[0]);
    if (!program) {
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT, "No program “%s” was found.",
                    arguments[0]);
        return NULL;
    }
    g_autofree char *shown = g_filename_display_name(program);
    g_autofree char *rest = g_strjoinv("”, “", arguments + 1);
    return g_strdup_printf("Runs %s with “%s”.", shown, rest);
}

static void show_verdict(GtkLabel *verdict)
{
    g_autofree char *command = emulator_command();
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        command ? describe(command, &error) : g_strdup("With no command, nothing is started.");
    gtk_label_set_text(verdict, error ? error->message : text);
    gtk_widget_set_css_classes(GTK_WIDGET(verdict),
                               (const char *[]){"caption", error ? "error" : "dim-label", NULL});
}

static void on_command_changed(GtkEditable *field, GtkLabel *verdict)
{
    preference_set_string(EMULATOR_COMMAND_KEY, gtk_editable_get_text(field));
    show_verdict(verdict);
}

static void on_wanted_changed(GtkSwitch *wanted)
{
    preference_set_int(EMULATOR_WANTED_KEY, gtk_switch_get_active(wanted));
}

void editor_show_preferences(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/export/preferences-dialog.ui");
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page"));
    GtkEditable *field = GTK_EDITABLE(gtk_builder_get_object(builder, "command"));
    GtkSwitch *wanted = GTK_SWITCH(gtk_builder_get_object(builder, "wanted"));
    GtkLabel *verdict = GTK_LABEL(gtk_builder_get_object(builder, "verdict"));

    g_autofree char *command = preference_get_string(EMULATOR_COMMAND_KEY, "");
    gtk_editable_set_text(field, command);
    gtk_switch_set_active(wanted, preference_get_int(EMULATOR_WANTED_KEY, TRUE));
    show_verdict(verdict);
    g_signal_connect_object(field, "changed", G_CALLBACK(on_command_changed), verdict, 0);
    g_signal_connect(wanted, "notify::active", G_CALLBACK(on_wanted_changed), NULL);
    toolkit_present(toolkit_page_dialog_new("Preferences", page, FALSE), GTK_WIDGET(parent));
    gtk_widget_grab_focus(GTK_WIDGET(field));
}
