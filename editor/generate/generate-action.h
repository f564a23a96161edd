/* How the window reaches the generate dialog. */
#pragma once

#include "editor/widgets/action.h"

/* Its owner is the EditorWindow. */
extern const EditorAction generate_actions[];
