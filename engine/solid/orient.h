/* Quarter turns of a whole model, which move no point off its part's lattice. */
#pragma once

#include "engine/solid/model.h"

/* Each swings the far end to the right, as SolidView's turn does. They may be negative. */
void solid_model_turn(SolidModel *model, int quarters);
/* Each tips the end that faces the viewer upwards. */
void solid_model_tip(SolidModel *model, int quarters);
