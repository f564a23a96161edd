/* A track's colours in each of its moods. */
#pragma once

#include "export/game/light-plan.h"
#include "export/game/road-inks.h"

/* In the order of MOOD_ROAD and the rest. */
void light_colours(const Theme *theme, const RoadInk inks[256], Mood mood,
                   Colour9 colours[MOOD_COLOURS]);

/* As far as its last mood. */
gsize light_pages_size(const MoodSlots *slots);
/* `pages` is LightPages, of that size. */
void light_pages_write(guint8 *pages, const Theme *theme, const RoadInk inks[256],
                       const MoodSlots *slots, guint16 image);
