#include "editor/window/bar.h"

static GtkLabel *add_label(GtkWidget *box, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_LABEL(label);
}

void bar_init(NoticeBar *bar, AdwBin *owner)
{
    GtkWidget *text = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    bar->owner = GTK_WIDGET(owner);
    bar->heading = add_label(text, "heading");
    bar->detail = add_label(text, "caption");
    bar->box = g_object_new(GTK_TYPE_BOX, "spacing", 9, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(bar->box, "warning-bar");
    gtk_box_append(GTK_BOX(bar->box), gtk_image_new_from_icon_name("dialog-warning-symbolic"));
    gtk_box_append(GTK_BOX(bar->box), text);
    adw_bin_set_child(owner, bar->box);
}

GtkWidget *bar_add_button(NoticeBar *bar, const char *label, const char *tooltip, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", clicked, bar->owner);
    gtk_box_append(GTK_BOX(bar->box), button);
    return button;
}

void bar_show(NoticeBar *bar, const char *heading, const char *detail)
{
    g_autofree char *valid = g_utf8_make_valid(detail, -1);
    gtk_label_set_text(bar->heading, heading);
    gtk_label_set_text(bar->detail, g_strdelimit(valid, "\r\n", ' '));
    gtk_widget_set_tooltip_text(GTK_WIDGET(bar->detail), valid);
    gtk_widget_set_visible(bar->owner, TRUE);
}

void bar_hide(NoticeBar *bar)
{
    gtk_widget_set_visible(bar->owner, FALSE);
}
