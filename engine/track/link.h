/* The road as a row of links: sections, with the parts of a split bend taken together. */
#pragma once

#include "engine/track/track.h"

#include <complex.h>

#define RADIANS (G_PI / 180)
#define LINK_NEAR 3 /* links on each side of an edit that take it up */

/* In segments: ahead is real and right imaginary. The heading is in radians, to the right. */
typedef struct {
    double complex place;
    double heading;
} Pose;

/* Where the sections lead, as seen from their start. */
Pose pose_after(const Section *sections, guint n);

typedef struct {
    guint first, n; /* its sections */
    Section shape;  /* of them all as one; it owns nothing */
    int distance;   /* in links from the nearest edit */
    gboolean keeps_turn, keeps_length;
    gboolean supple; /* it is in the user's hand, and may become anything */
} Link;

/* The one that starts at section `first`, and ends at `end` or before. */
Link link_at(const Track *track, guint first, guint end);
/* Ease and cuts keep their shares, and the link keeps its rise unless that is much steeper. */
void link_set_length(Link *link, int length);
/* Gives its shape to its sections. Their objects spread out or close up with them. */
void link_store(const Link *link, Track *track);
