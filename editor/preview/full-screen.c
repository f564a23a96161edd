#include "editor/preview/full-screen.h"

static gboolean on_close_request(GtkWidget *window, const char *action)
{
    gtk_widget_activate_action(window, action, NULL);
    return GDK_EVENT_STOP;
}

static void add_shortcuts(GtkWidget *window, const EditorAction *actions)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (const EditorAction *action = actions; action->name; action++) {
        if (!action->keys)
            continue;
        g_autofree char *name = g_strconcat("win.", action->name, NULL);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys),
                             gtk_named_action_new(name)));
    }
    gtk_widget_add_controller(window, controller);
}

GtkWindow *full_screen_open(AdwBin *home, const EditorAction *actions, const char *close_action)
{
    GtkWindow *owner = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(home)));
    GdkMonitor *monitor = gdk_display_get_monitor_at_surface(
        gtk_widget_get_display(GTK_WIDGET(owner)), gtk_native_get_surface(GTK_NATIVE(owner)));
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "title", gtk_window_get_title(owner),
                                     "decorated", FALSE, "transient-for", owner, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(window), "stage");
    gtk_widget_insert_action_group(GTK_WIDGET(window), "win", G_ACTION_GROUP(owner));
    add_shortcuts(GTK_WIDGET(window), actions);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), (gpointer)close_action);

    gtk_window_set_focus(owner, NULL);
    g_autoptr(GtkWidget) child = g_object_ref(adw_bin_get_child(home));
    adw_bin_set_child(home, NULL);
    gtk_window_set_child(window, child);
    if (monitor) {
        GdkRectangle area;
        gdk_monitor_get_geometry(monitor, &area);
        gtk_window_set_default_size(window, area.width, area.height);
        gtk_window_fullscreen_on_monitor(window, monitor);
    } else {
        gtk_window_fullscreen(window);
    }
    gtk_window_present(window);
    return window;
}

void full_screen_close(GtkWindow *window, AdwBin *home)
{
    gtk_window_set_focus(window, NULL);
    g_autoptr(GtkWidget) child = g_object_ref(gtk_window_get_child(window));
    gtk_window_set_child(window, NULL);
    adw_bin_set_child(home, child);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "win", NULL);
    gtk_window_destroy(window);
}
