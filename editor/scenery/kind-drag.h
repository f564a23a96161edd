/* Dragging a kind's name from its picture to a view. */
#pragma once

#include <gtk/gtk.h>

/* Desktops turn a drag into a move while Shift is held, and refuse it if it cannot be one. */
#define KIND_DRAG_ACTIONS (GDK_ACTION_COPY | GDK_ACTION_MOVE)

/* It knows the name from the moment that the pointer enters. */
GtkDropTarget *kind_drop_target_new(void);
/* Whether the object goes to the middle of a lane, as it does without Shift. */
gboolean kind_drop_snaps(GtkDropTarget *target);
/* What a target that accepts the drop answers. */
GdkDragAction kind_drop_action(GtkDropTarget *target);
