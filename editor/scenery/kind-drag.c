#include "editor/scenery/kind-drag.h"

GtkDropTarget *kind_drop_target_new(void)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_STRING, KIND_DRAG_ACTIONS);
    gtk_drop_target_set_preload(target, TRUE);
    return target;
}

gboolean kind_drop_snaps(GtkDropTarget *target)
{
    return (gdk_drop_get_actions(gtk_drop_target_get_current_drop(target)) & GDK_ACTION_COPY) != 0;
}

GdkDragAction kind_drop_action(GtkDropTarget *target)
{
    return kind_drop_snaps(target) ? GDK_ACTION_COPY : GDK_ACTION_MOVE;
}
