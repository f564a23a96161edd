/* What a kind seems to be, for a theme that does not say. */
#pragma once

#include "export/art/baked.h"

/* Judged by its size, outline and colour. The kind must stand beside the road. */
KindUse kind_use_by_shape(const BakedArt *art, const BakedKind *kind);
