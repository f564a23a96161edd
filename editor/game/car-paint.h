/* The colours of the car that is showing, if it is a model. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_CAR_PAINT (editor_car_paint_get_type())
G_DECLARE_FINAL_TYPE(EditorCarPaint, editor_car_paint, EDITOR, CAR_PAINT, EditorPanel)
