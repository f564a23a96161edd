/* What the editor knows of a kind's part in the scene. It outlasts a new name. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

/* Interned. The same name, unless it is a former one. */
const char *kind_present_name(const Theme *theme, const char *kind);
/* Whether the kind has this name, or once had it. */
gboolean kind_is_or_was(const Theme *theme, const char *kind, const char *name);
/* Interned; NULL if the theme has none. */
const char *theme_chevron(const Theme *theme);

/* Whether it is mirrored as it crosses the road. Other drawings may carry lettering. */
gboolean kind_faces_road(const Theme *theme, const char *kind);
/* As planting_object(), whatever the theme calls its chevrons and railings. */
Placement kind_placement(const Theme *theme, const char *kind, Side side, int offset);
