#include "editor/import/import-action.h"

const EditorAction import_actions[] = {{0}};
