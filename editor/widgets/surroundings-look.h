/* How the editor's views show a stretch of road's surroundings. */
#pragma once

#include "engine/track/surroundings.h"
#include "export/art/theme-ground.h"

/* Grass, if the theme lacks it. */
ThemeGround ground_named(const Theme *theme, const char *name);
/* Open air, with water on both sides. */
gboolean surroundings_are_bridge(const Theme *theme, const Surroundings *surroundings);
Rgb paving_colour(Paving paving);
/* Of the sky, or of the rock over a tunnel. The light must be a real one. */
Rgb overhead_colour(const Surroundings *surroundings);
/* The word that says most about them, or NULL if they are the usual ones. */
const char *surroundings_word(const Theme *theme, const Surroundings *surroundings);
