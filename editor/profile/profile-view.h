/* Height, curve, lanes and cost along the lap, with handles to shape them. */
#pragma once

#include "editor/profile/lap-checker.h"
#include "editor/profile/profile-layout.h"
#include "editor/widgets/panel.h"

#define PROFILE_ZOOM_STEP 1.5

#define EDITOR_TYPE_PROFILE_VIEW (editor_profile_view_get_type())
G_DECLARE_FINAL_TYPE(EditorProfileView, editor_profile_view, EDITOR, PROFILE_VIEW, EditorPanel)

/* Once, before the view is shown. */
void editor_profile_view_set_checker(EditorProfileView *self, EditorLapChecker *checker);
ProfileLayout editor_profile_view_layout(EditorProfileView *self);
/* About the playhead if it is in view. A factor of 0 shows the whole lap. */
void editor_profile_view_zoom(EditorProfileView *self, double factor);
