/* Sends the player's car down a road under scripted keys, and notes what it does. */
#pragma once

#include "engine/racer/hazards.h"
#include "tests/game/harness.h"

/* The game of a track's JSON without its braces and version, with the car rolling. */
Session *rolling(const char *track, NextTiming timing, int segment, int offset, double kmh);
void roll(Session *session, int segment, int offset, double kmh);

typedef struct {
    double least_kmh, most_kmh;
    double leftmost, rightmost; /* in units */
    double furthest;            /* its last position, counted on past the line */
    int highest;                /* rows by which the car was drawn off the road */
    guint wakes[WAKES];         /* the frames that showed each */
} Drive;

Drive drive(Session *session, const char *keys, guint frames);
const guint8 *sprite_attributes(Session *session, gsize index);
/* In the last picture, besides the player's. */
guint n_other_sprites(Session *session);
/* How strong a tone is, at its strongest, in any frame of such a drive. */
double listen_for(Session *session, const char *keys, guint frames, double hertz);
