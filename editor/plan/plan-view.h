/* The lap seen from above, where the road and its scenery are shaped by hand. */
#pragma once

#include "editor/plan/plan-handles.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PLAN_VIEW (editor_plan_view_get_type())
G_DECLARE_FINAL_TYPE(EditorPlanView, editor_plan_view, EDITOR, PLAN_VIEW, EditorPanel)

/* These last until the track or the view changes. */
PlanLayout editor_plan_view_layout(EditorPlanView *self);
Handles editor_plan_view_handles(EditorPlanView *self);
