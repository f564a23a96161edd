/* What the things on the road do to the rivals. */
#include <string.h>

#include "flight.h"
#include "things.h"
#include "vehicles.h"

#define BOOST_SEGMENTS 64
#define HOPS_SEEN 16 /* segments ahead; a hop changes nothing but the picture */

/* By number. */
static uint8_t last_segments[MAX_CARS]; /* low bytes */
static uint8_t boosts[MAX_CARS], paces[MAX_CARS];

/* Statics, since SDCC reaches them several times faster than locals. */
static Car *rival;
static uint8_t number;

void rivals_forget_things(void)
{
    memset(boosts, 0, sizeof boosts);
}

static void meet_things(void)
{
    uint8_t met = things_meet(rival, 1);
    if (met & MET(THING_SOLID))
        rival->place.speed >>= 3;
    else if (met & (MET(THING_KNOCK) | MET(THING_SLIP)))
        rival->place.speed -= rival->place.speed >> 3;
    if (!(met & MET(THING_NITRO)))
        return;
    if (!boosts[number])
        paces[number] = rival->pace;
    boosts[number] = BOOST_SEGMENTS;
    rival->pace = UINT8_MAX;
}

static void enter_segment(void)
{
    if (boosts[number] && --boosts[number] == 0)
        rival->pace = paces[number];
    if (track.features & FEATURE_HAZARDS && road_way(rival->place.segment)->width & WAY_THINGS)
        meet_things();
    if (track.features & FEATURE_CRESTS &&
        (uint8_t)(rival->place.segment - player.place.segment) < HOPS_SEEN)
        flight_try_crest(rival);
}

void rivals_meet_things(void)
{
    static uint8_t *last;
    last = last_segments;
    rival = cars;
    for (number = 1; number != n_cars; number++) {
        uint8_t segment = (++rival)->place.segment;
        if (*++last != segment) {
            *last = segment;
            enter_segment();
        }
    }
}
