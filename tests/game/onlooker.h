/* Watches a race from frame to frame, and counts what should never happen in it. */
#pragma once

#include "engine/racer/traffic.h"
#include "tests/game/harness.h"

typedef struct {
    guint sightings, oncoming_sightings; /* vehicles that came into view */
    guint pops;                          /* those that came or went in plain view */
    guint driven_through;                /* by the player's car */
    guint rivals_through;                /* frames with a rival inside a vehicle */
    guint vehicles_through;              /* frames with a vehicle inside a thing, or another */
    guint walls;                         /* frames with no room for a car beside a vehicle */
    guint hits, rivals_hits;             /* of solid things */
    guint off_road;                      /* frames, of any car */
    guint crashes;                       /* the player's speed was lost at once */
} Incidents;

const Vehicle *session_vehicles(Session *session);
void session_set_vehicle(Session *session, guint index, const Vehicle *vehicle);
/* Until the player's car has done a lap, or for that many frames. */
Incidents watch_race(Session *session, guint most_frames);
