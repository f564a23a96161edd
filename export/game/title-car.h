/* A theme's title model in the form that the racer turns and fills. */
#pragma once

#include "engine/racer/screens/data.h"
#include "export/art/baked.h"

/* Fills the car, the sines, the perspective, and the car's entries of `palette`. */
void title_car_write(ScreenData *data, Colour9 palette[256], const SolidModel *model);
