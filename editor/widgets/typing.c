#include "editor/widgets/typing.h"

void finish_typing(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}
