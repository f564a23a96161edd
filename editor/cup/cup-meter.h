/* The memory that a cup needs and what takes it, found by building the cup on another thread. */
#pragma once

#include "editor/cup/cup.h"

#include <gtk/gtk.h>

/* Emits "refused" when the cup turns out not to build. */
#define EDITOR_TYPE_CUP_METER (editor_cup_meter_get_type())
G_DECLARE_FINAL_TYPE(EditorCupMeter, editor_cup_meter, EDITOR, CUP_METER, GtkBox)

/* Drops any measuring that is under way. */
void editor_cup_meter_measure(EditorCupMeter *self, const Cup *cup, EditorDocument *document);
