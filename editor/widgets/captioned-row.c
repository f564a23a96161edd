#include "editor/widgets/captioned-row.h"

GtkBox *captioned_row_add(GtkBox *column, const char *title, const char *unit, const char *help)
{
    GtkBox *caption =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request", 76,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", help, NULL);
    gtk_box_append(caption, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
    if (unit)
        gtk_box_append(caption,
                       g_object_new(GTK_TYPE_LABEL, "label", unit, "xalign", 0.0, "css-classes",
                                    (const char *[]){"dim-label", "unit", NULL}, NULL));
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "css-name", "setting", "name", title, NULL);
    gtk_box_append(row, GTK_WIDGET(caption));
    gtk_box_append(column, GTK_WIDGET(row));
    return row;
}

GtkBox *linked_box_new(void)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "homogeneous", TRUE, "valign",
                               GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(box), "linked");
    return box;
}

GtkWidget *widget_labelled(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    return widget;
}

GtkWidget *small_button_new(GType type, const char *icon, const char *title)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "tooltip-text",
                                     title, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "small");
    return widget_labelled(button, title);
}
