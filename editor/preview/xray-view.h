/* Lies over the screen, and shows what its picture cost. The pointer or the arrows choose a line.
 */
#pragma once

#include "editor/preview/screen.h"
#include "export/play/xray.h"

#define EDITOR_TYPE_XRAY_VIEW (editor_xray_view_get_type())
G_DECLARE_FINAL_TYPE(EditorXrayView, editor_xray_view, EDITOR, XRAY_VIEW, GtkWidget)

/* Each time that the screen gets a new picture. `xray` is copied, and may be NULL. */
void editor_xray_view_show(EditorXrayView *self, EditorScreen *screen, const Xray *xray);
/* It lets the pointer through to the objects, and so must be told where that is. */
void editor_xray_view_point_at(EditorXrayView *self, double y);
void editor_xray_view_point_away(EditorXrayView *self);
/* What it says of the chosen line, or NULL. */
char *editor_xray_view_read_out(EditorXrayView *self);
