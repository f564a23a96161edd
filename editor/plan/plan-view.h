/* The lap seen from above. A click selects, and sends the car there. */
#pragma once

#include "editor/plan/plan-layout.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PLAN_VIEW (editor_plan_view_get_type())
G_DECLARE_FINAL_TYPE(EditorPlanView, editor_plan_view, EDITOR, PLAN_VIEW, EditorPanel)

/* It lasts until the track or the view's size changes. */
PlanLayout editor_plan_view_layout(EditorPlanView *self);
