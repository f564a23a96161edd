#include "editor/theme/theme-panel.h"

struct _EditorThemePanel {
    EditorPanel parent;
};

G_DEFINE_FINAL_TYPE(EditorThemePanel, editor_theme_panel, EDITOR_TYPE_PANEL)

static void editor_theme_panel_class_init(G_GNUC_UNUSED EditorThemePanelClass *klass)
{
}

static void editor_theme_panel_init(G_GNUC_UNUSED EditorThemePanel *self)
{
}
