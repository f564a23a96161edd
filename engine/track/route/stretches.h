/* Sections while they are being fitted, when their lengths need not be whole. */
#pragma once

#include "engine/track/route/guide.h"

#define STRETCH_SHORTEST 4
#define ARCS_A_SPAN 128 /* see guide_follow_places() */
#define MAX_STRETCHES (ARCS_A_SPAN * TRACK_MAX_SEGMENTS / FIT_SPAN)
#define USUAL_EASE 0.25

typedef struct {
    double length, curve;
    double ease; /* as a share of the length */
    gboolean straight;
} RouteStretch;

typedef struct {
    int n;
    RouteStretch at[MAX_STRETCHES];
} Stretches;

/* The turn, for a curve of 1, within the first `along` segments of the stretch. */
double stretch_turn(const RouteStretch *stretch, double along);

/*
 * The straights and bends that follow the guide's headings and heights best, if each costs as
 * much as `price` segments that are a degree off.
 */
void stretches_cut(Stretches *stretches, const RouteGuide *guide, double price);
/* Sets lengths and curves so that the plan follows the trace, and rounds them. */
void stretches_refine(Stretches *stretches, const RouteGuide *guide);
/* Adjusts the headings so that the road they make lies nearer to the trace. */
void guide_follow_places(RouteGuide *guide);
