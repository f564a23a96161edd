/*
 * Lies over the screen, and lets the objects in its picture be picked, dragged and dropped.
 *
 * Property `busy`: a drag or a drop is under way, and the car should stand still for it.
 */
#pragma once

#include "editor/preview/screen.h"
#include "editor/preview/shot.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_OBJECT_LAYER (editor_object_layer_get_type())
G_DECLARE_FINAL_TYPE(EditorObjectLayer, editor_object_layer, EDITOR, OBJECT_LAYER, EditorPanel)

/* Each time that the screen gets a new picture. The shot must last until the next. */
void editor_object_layer_show(EditorObjectLayer *self, EditorScreen *screen, const Shot *shot);
gboolean editor_object_layer_is_busy(EditorObjectLayer *self);
/* Takes back the drag that is under way. FALSE if there is none. */
gboolean editor_object_layer_cancel(EditorObjectLayer *self);
/* A point of the widget that is well inside an object of the lap. FALSE if none of it shows. */
gboolean editor_object_layer_locate(EditorObjectLayer *self, guint object, graphene_point_t *point);
