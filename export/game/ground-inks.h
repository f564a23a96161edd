/* Deals out Layer 2's palette among the floors and grounds of one track. */
#pragma once

#include "export/art/theme-ground.h"
#include "export/game/road-inks.h"

#define TRACK_WATERS 2
/* The number of the ground beside a tunnel's road. */
#define GROUND_IN_TUNNEL TRACK_GROUNDS

typedef struct {
    gboolean floors[FLOORS];
    guint n_grounds; /* at most TRACK_WATERS of them water */
    ThemeGround grounds[TRACK_GROUNDS];
} GroundsInUse;

/* Writes the page's offsets, grounds and waves. */
void ground_inks_deal(const GroundsInUse *in_use, const ThemeColours *colours, RoadInk inks[256],
                      GroundsPage *page);
