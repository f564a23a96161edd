/* Which Next the game fits, and what takes its memory. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_MEMORY_METER (editor_memory_meter_get_type())
G_DECLARE_FINAL_TYPE(EditorMemoryMeter, editor_memory_meter, EDITOR, MEMORY_METER, EditorPanel)
