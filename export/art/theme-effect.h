/* The effect of a theme's kind: its own, or the one that the track's look gives it. */
#pragma once

#include "engine/track/kind-effect.h"
#include "export/art/theme.h"

KindEffect theme_kind_effect(const Theme *theme, guint kind);
