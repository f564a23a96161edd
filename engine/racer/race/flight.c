#include "flight.h"

#include <string.h>

#include "../hazards.h"
#include "road.h"

/* Speeds are high bytes. At the least, a car clears a ramp before it lands. */
#define LEAST_RAMP_SPEED 20
#define LONGEST_JUMP 52
#define LEAST_CREST_SPEED 64
#define LEAST_LIFT (CREST_DROP * 120) /* a drop times a speed */
#define LONGEST_HOP 32                /* which stays below a car's roof */

Flight flights[MAX_CARS];
bool anyone_flies;

/* A crest that goes on falling away lengthens the flight that it began. */
static void fly(uint8_t number, uint8_t ticks)
{
    Flight *flight = flights + number;
    if (ticks > (uint8_t)(flight->flown + flight->left))
        flight->left = ticks - flight->flown;
    anyone_flies = true;
}

void flight_from_ramp(const Car *car)
{
    uint8_t speed = pace_of(car), ticks = RAMP_TICKS(speed);
    if (speed >= LEAST_RAMP_SPEED)
        fly(car->number, ticks < LONGEST_JUMP ? ticks : LONGEST_JUMP);
}

void flight_try_crest(const Car *car)
{
    static int16_t nose, drop;
    static uint8_t speed;
    speed = pace_of(car);
    if (speed < LEAST_CREST_SPEED)
        return;
    nose = road_ahead(car->place.segment, 1);
    drop = -road_segment(nose)->rise;
    nose -= CREST_LENGTH;
    drop += road_segment(nose < 0 ? nose + road_ring : nose)->rise;
    if (drop < CREST_DROP * RISE_A_PERCENT)
        return;
    uint16_t lift = (uint8_t)((uint16_t)drop / RISE_A_PERCENT) * speed;
    if (lift < LEAST_LIFT)
        return;
    lift = 6 + (lift >> 7);
    fly(car->number, lift < LONGEST_HOP ? lift : LONGEST_HOP);
}

void flights_advance(void)
{
    anyone_flies = false;
    for (Flight *flight = flights; flight != flights + MAX_CARS; flight++) {
        if (!flight->left)
            continue;
        flight->flown++;
        if (--flight->left)
            anyone_flies = true;
        else
            flight->flown = 0;
    }
}

void flights_reset(void)
{
    memset(flights, 0, sizeof flights);
    anyone_flies = false;
}
