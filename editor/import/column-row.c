#include "editor/import/column-row.h"

#include <string.h>

#define LABEL_WIDTH 104 /* as in the dialog's other rows */

static GtkDropDown *list_candidates(const Route *route, RouteAxis axis)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    gtk_string_list_append(list, route->questions[axis] ? "Choose…" : "Automatic");
    for (guint i = 0; i < route->candidates[axis]->len; i++)
        gtk_string_list_append(list, route->candidates[axis]->pdata[i]);
    if (axis == ROUTE_Z)
        gtk_string_list_append(list, "None");
    GtkDropDown *control = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(list), NULL));
    g_autoptr(GtkListItemFactory) factory = gtk_builder_list_item_factory_new_from_resource(
        NULL, EDITOR_RESOURCES "/import/line-item.ui");
    gtk_drop_down_set_factory(control, factory);
    return control;
}

GtkWidget *column_row_new(const Route *route, RouteAxis axis, GtkDropDown **control)
{
    static const char *const titles[][ROUTE_AXES] = {{"_X", "_Y", "_Elevation"},
                                                     {"Lo_ngitude", "Lat_itude", "_Elevation"}};
    const char *name = route_axis_name(axis, route->units);
    *control = list_candidates(route, axis);
    g_object_set(*control, "name", name, "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(*control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    GtkWidget *label = gtk_label_new_with_mnemonic(titles[route->units == ROUTE_LON_LAT][axis]);
    g_object_set(label, "mnemonic-widget", *control, "xalign", 0.0, "width-request", LABEL_WIDTH,
                 NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(*control));
    g_autofree char *tip = g_strdup_printf("Which of the file’s columns holds the %s", name);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                        FALSE, "tooltip-text", tip, NULL);
}

char *column_row_choice(GtkDropDown *control)
{
    if (!gtk_drop_down_get_selected(control))
        return NULL;
    const char *label = gtk_string_object_get_string(gtk_drop_down_get_selected_item(control));
    gsize digits = strspn(label, "0123456789");
    return digits ? g_strndup(label, digits) : g_strdup(ROUTE_NO_COLUMN);
}
