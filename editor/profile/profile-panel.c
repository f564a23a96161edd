#include "editor/profile/profile-panel.h"

struct _EditorProfilePanel {
    EditorPanel parent;
};

G_DEFINE_FINAL_TYPE(EditorProfilePanel, editor_profile_panel, EDITOR_TYPE_PANEL)

static void editor_profile_panel_class_init(G_GNUC_UNUSED EditorProfilePanelClass *klass)
{
}

static void editor_profile_panel_init(G_GNUC_UNUSED EditorProfilePanel *self)
{
}
