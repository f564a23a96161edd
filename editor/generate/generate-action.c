#include "editor/generate/generate-action.h"

#include "editor/generate/generate-dialog.h"

const EditorAction generate_actions[] = {
    {"generate", "Generate a track", "<Control>g", .on_owner = ON_OWNER(editor_ask_for_draft)},
    {0},
};
