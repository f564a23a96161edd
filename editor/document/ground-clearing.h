/* What a new ground does to the scenery that stood on the old one. */
#pragma once

#include "engine/track/lap.h"
#include "export/art/theme.h"

/*
 * Removes what cannot stand where the track's grounds differ from those of `before`: trees in water
 * or in a wall, and boats on land. Returns how many objects that was.
 */
guint clear_new_grounds(Track *track, const Lap *before, const Theme *theme);
