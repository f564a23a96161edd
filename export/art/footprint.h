/* How much room an object takes, and where a car would hit it. */
#pragma once

#include "export/art/baked.h"
#include "export/art/drawing.h"

/* Fills in the size and the solid span of a kind whose `spans_road` is already set. */
void footprint_measure(BakedKind *kind, const Drawing *drawing);
