/* What is painted over the picture's objects, in its own pixels. */
#pragma once

#include "editor/document/selection.h"
#include "export/play/ground.h"
#include "export/play/object-map.h"

/* Premultiplied. Starts as all zeros. */
typedef struct {
    guint32 pixels[VIEW_ROWS][VIEW_WIDTH];
} ObjectMarks;

/* Outlines the selected objects, and lights up `hovered`, which may be OBJECT_NONE. Returns whether
 * any of them is in the picture. */
gboolean object_marks_outline(ObjectMarks *marks, const ObjectMap *map, const Lap *lap,
                              const Selection *selection, int hovered);
/* A kind as it would look there, with a ring on the ground. */
void object_marks_ghost(ObjectMarks *marks, const Game *game, guint kind, const ObjectSpot *spot);
