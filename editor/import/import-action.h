/* How the window reaches the import dialog. */
#pragma once

#include "editor/widgets/action.h"

/* Its owner is the EditorWindow. */
extern const EditorAction import_actions[];
