/* Any model in one part, simple enough for the Next to turn live. */
#pragma once

#include "engine/solid/model.h"

#define SIMPLE_MAX_FACES 64

/* Takes the model, and gives it back if it is simple already. NULL if it is too flat to survey. */
SolidModel *solid_model_simplify(SolidModel *model);
