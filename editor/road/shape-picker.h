/* A popover of the ready shapes, with a picture of each. */
#pragma once

#include "editor/widgets/panel.h"

/* A click inserts the shape in the panel's document. */
GtkWidget *shape_picker_new(EditorPanel *panel);
