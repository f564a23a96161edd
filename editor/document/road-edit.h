/*
 * Edits of the road's shape. They stay local, as engine/track/local-edit.h describes, unless the
 * user has the rest of the road swing.
 */
#pragma once

#include "editor/document/document.h"

typedef enum {
    REACH_USUAL, /* as the switch in the Road tab has it */
    REACH_SWING, /* a modifier is held */
} Reach;

gboolean road_swings(EditorDocument *document, Reach reach);

/* `outline` is track_outline() of the edit's track as it began. Refuses what cannot be taken up. */
gboolean road_commit_shapes(EditorDocument *document, Edit edit, const GArray *outline,
                            Reach reach);
/* For sections added, removed or replaced. What cannot be taken up swings the road, with a notice.
 */
gboolean road_commit_sections(EditorDocument *document, Edit edit);
