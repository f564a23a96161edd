/* Sections on the system's clipboard, as the text of a track file. Each takes an EditorPanel. */
#pragma once

#include "editor/widgets/panel.h"

void sections_copy(GtkWidget *panel);
void sections_cut(GtkWidget *panel);
/* After the selection, once the clipboard's owner has answered. */
void sections_paste(GtkWidget *panel);
