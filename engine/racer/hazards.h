/* What things do to a car, and what the car then throws up. For the host, C and assembly. */
#pragma once

/* By a kind's number, at DIRECTORY_EFFECTS. */
#define THING_SOLID 0
#define THING_KNOCK 1
#define THING_SLIP 2
#define THING_JUMP 3
#define THING_NITRO 4
#define THING_TIME 5
#define THING_NONE 6

#define THING_MOST_X 384 /* an object whose centre is further out stands beside the road */
#define THING_REACH 65   /* half a car, a little forgiving */

#define THINGS_IN_THE_AIR 3
#define RAMP_TICKS(speed) (8 + (speed) / 4) /* of flight, by a speed's high byte */

/*
 * Marks in the scratch page, in window 3, by an object's place in its page: the lap on which it was
 * taken, and which page that was.
 */
#define THING_PAGES 0x7000
#define THING_LAPS 0x7800

/* What shows behind the player's tyres, and is heard from them. */
#define WAKE_NONE 0
#define WAKE_SMOKE 1
#define WAKE_DUST 2 /* this and the next two shake the car */
#define WAKE_SAND 3
#define WAKE_DIRT 4
#define WAKE_POWDER 5 /* of ice or snow */
#define WAKE_SPRAY 6
#define WAKE_SPLASH 7
#define WAKE_SPARKS 8
#define WAKE_FLAME 9
#define WAKES 10
#define WAKE_FRAMES 2

/* Each shadow is for cars half an octave further off than the last, from the player's on. */
#define SHADOWS 6

/* A crest is where the grade falls by so many percentage points within so many segments. */
#define FEATURE_CRESTS 0x40 /* among those of surroundings.h */
#define CREST_DROP 14
#define CREST_LENGTH 6
#define RISE_A_PERCENT 128

#define BOTTLE_TILE 428 /* on the panel */
