/* The game's screen at one place on a track, which is built and run off the main thread. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

#include <adwaita.h>

#define EDITOR_TYPE_DRAFT_PICTURE (editor_draft_picture_get_type())
G_DECLARE_FINAL_TYPE(EditorDraftPicture, editor_draft_picture, EDITOR, DRAFT_PICTURE, AdwBin)

/* Returns at once. Of the requests made while a picture is being taken, only the last is met. */
void editor_draft_picture_show(EditorDraftPicture *self, const Track *track, Theme *theme,
                               guint segment);
gboolean editor_draft_picture_is_busy(EditorDraftPicture *self);
