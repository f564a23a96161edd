/* Turning and stretching a row of links, as little as will bring its end to a goal. */
#pragma once

#include "engine/track/link.h"

typedef struct {
    Link *links;
    guint n;
    guint middle;     /* the link at the heart of the change */
    Pose goal;        /* as seen from the chain's start */
    int n_segments;   /* of the whole lap, which must stay within its limits */
    gboolean is_loop; /* the goal closes it, so near misses do not add up from edit to edit */
    /* How far a link may go, unless it is supple: in degrees, and as a share of its length. */
    double most_turn, most_stretch;

    guint line;          /* the link that begins at the start line, or 0 */
    double line_heading; /* which it must keep */

    gboolean is_pulled;  /* by a point of the middle link */
    double held;         /* the share of that link that lies before the point */
    double complex pull; /* where it is to move, in segments, as seen from the chain's start */

    double complex miss; /* from the goal to where whole lengths have brought the end */
} Chain;

/* From the best outcome to the worst. */
typedef enum {
    CHAIN_NEAR,
    CHAIN_FURTHER,  /* links beyond LINK_NEAR had to give */
    CHAIN_STRAINED, /* it is at the goal, but the point could not follow all of the pull */
    CHAIN_STUCK,    /* the links are as they were */
} ChainOutcome;

/* Near links give before far ones, and straights stretch before they bend. No bend is reversed. */
ChainOutcome chain_solve(Chain *chain);
