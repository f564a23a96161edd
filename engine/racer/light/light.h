/* Light and weather, for a track with FEATURE_LIGHT. A frame calls these in their order. */
#pragma once

#include "../system.h"

/* Cleared when a track's palettes are loaded. */
extern bool light_is_known;

/* Works out the colours at view_segment, and some of those that come next. Maps every window. */
void light_follow(void);
/* These add sprites, so the directory must be mapped. */
void weather_draw(void);
void headlights_draw(void);
/* Shows whatever light_follow() has changed. Only below the view. Maps window 2. */
void light_present(void);
