#include "editor/generate/generate-action.h"

const EditorAction generate_actions[] = {{0}};
