/* What the list, the plan and the Road tab share: a menu of commands, and the way to select. */
#pragma once

#include "editor/widgets/panel.h"

/* The owner says where a split falls. */
GMenu *section_menu_new(const char *split_label, const char *split_action);
/* Opens a context menu at a point of the panel. */
void section_menu_pop_up(gpointer panel, GMenu *menu, double x, double y);

/* By the modifier keys of the event that the controller is handling. */
SelectMode select_mode_of(gpointer controller);
