/* A track's traffic as the racer reads it: how much there is, its art, and what it costs. */
#pragma once

#include "engine/racer/traffic.h"
#include "engine/track/track.h"
#include "export/game/scenery.h"

/* With no art yet. Fails if it is to come the other way, and none of the theme's can. */
gboolean traffic_init(TrafficRecord *record, const Track *track, const Theme *theme,
                      GError **error);

/* Which of the art a directory has. */
typedef struct {
    gboolean tails, turns, noses;
} TrafficViews;

guint traffic_n_tables(const BakedArt *art, TrafficViews views);
/* Fills in a look for each of the art's vehicles. */
void traffic_add_art(Directory *directory, TrafficViews views, VehicleLook *looks);

/* With that of driving round hazards. */
Overhead traffic_overhead(const TrafficRecord *record, const TrackRecord *track);
