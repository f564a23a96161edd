#include "editor/road/section-menu.h"

typedef struct {
    const char *label, *action, *keys;
} Item;

static void append_group(GMenu *menu, const Item *items)
{
    g_autoptr(GMenu) group = g_menu_new();
    for (; items->label; items++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(items->label, items->action);
        g_menu_item_set_attribute(item, "accel", "s", items->keys);
        g_menu_append_item(group, item);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(group));
}

GMenu *section_menu_new(const char *split_label, const char *split_action)
{
    GMenu *menu = g_menu_new();
    append_group(menu, (const Item[]){{split_label, split_action, "<Control>k"},
                                      {"Join", "win.join-sections", "<Control>j"},
                                      {"Mirror", "win.mirror-sections", "<Control><Shift>m"},
                                      {"Pin or Unpin", "win.pin-sections", "<Control><Shift>p"},
                                      {"Move Earlier", "win.move-section-earlier", "<Alt>Up"},
                                      {"Move Later", "win.move-section-later", "<Alt>Down"},
                                      {0}});
    append_group(menu, (const Item[]){{"Cut", "win.cut-sections", "<Control>x"},
                                      {"Copy", "win.copy-sections", "<Control>c"},
                                      {"Paste", "win.paste-sections", "<Control>v"},
                                      {"Duplicate", "win.duplicate-sections", "<Control>d"},
                                      {"Delete", "win.remove-section", "Delete"},
                                      {"Select All", "win.select-all-sections", "<Control>a"},
                                      {0}});
    append_group(menu, (const Item[]){{"Name and Surroundings…", "win.show-surroundings", "F2"},
                                      {"Insert a Shape…", "win.insert-shape", "<Control>i"},
                                      {"Close the Loop", "win.close-loop", "<Control><Shift>l"},
                                      {0}});
    return menu;
}

void section_menu_pop_up(gpointer panel, GMenu *menu, double x, double y)
{
    GtkWidget *popover = gtk_widget_get_last_child(panel);
    while (popover && !GTK_IS_POPOVER_MENU(popover))
        popover = gtk_widget_get_prev_sibling(popover);
    if (!popover) {
        popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
        gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
        gtk_widget_set_halign(popover, GTK_ALIGN_START);
        gtk_widget_set_parent(popover, panel);
        g_signal_connect_object(panel, "destroy", G_CALLBACK(gtk_widget_unparent), popover,
                                G_CONNECT_SWAPPED);
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
}

SelectMode select_mode_of(gpointer controller)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    if (keys & GDK_SHIFT_MASK)
        return SELECT_UP_TO;
    return keys & GDK_CONTROL_MASK ? SELECT_TOGGLE : SELECT_ONLY;
}
