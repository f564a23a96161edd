#include "editor/game/game-panel.h"

EditorGame *panel_game(gpointer panel)
{
    return EDITOR_GAME(editor_panel_file(panel));
}

const GameFile *panel_game_file(gpointer panel)
{
    return editor_game_file(panel_game(panel));
}

Slot panel_slot(gpointer panel, const char *key, guint item)
{
    return (Slot){key, editor_game_showing(panel_game(panel)).car, item};
}

void on_entering(gpointer widget, GCallback entered)
{
    GtkEventController *press = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(press, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(press, "pressed", entered, widget);
    gtk_widget_add_controller(widget, press);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", entered, widget);
    gtk_widget_add_controller(widget, focus);
}

GtkLabel *game_label_new(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, "css-classes",
                        (const char *[]){style, NULL}, NULL);
}

GtkWidget *icon_button_new(const char *icon, const char *title, GCallback clicked, gpointer owner)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", title,
                                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    g_signal_connect_swapped(button, "clicked", clicked, owner);
    return button;
}
