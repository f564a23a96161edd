/* A few facets that stand for a surveyed model. */
#pragma once

#include "engine/solid/survey.h"

#define HULL_MAX_POINTS (MIDPOINT_N_POINTS - MIDPOINT_N_CORNERS)
#define HULL_MAX_FACETS 64
#define HULL_MAX_DECALS 12

typedef struct {
    guint n_points, n_facets, n_decals;
    Facet facets[HULL_MAX_FACETS];
    Facet decals[HULL_MAX_DECALS]; /* on the outside, where no facet can hide them */
} Hull;

typedef struct {
    double z, radius; /* in units, from the box's low corner */
    Glimpse tyre;
    double likeness; /* to a wheel, up to 1 */
} Wheel;

/* The likeliest rear and front wheels of a model that lies along z, and how likely: up to 1. */
double hull_find_wheels(const Survey *survey, Wheel wheels[2]);
/* A car: its outline from the side, drawn out to its width at each corner. */
void hull_of_car(Hull *hull, const Survey *survey, const Wheel wheels[2]);
/* Anything else: a skin over eight-sided sections along its longest side. */
void hull_of_sections(Hull *hull, const Survey *survey);
/* Spends the points that are left on lamps, windows and the like. */
void hull_add_decals(Hull *hull, const Survey *survey);

/*
 * The `n_knots` of `count` rows, with the first and the last, between which straight lines best fit
 * the rest. A row is `width` values. Gives the sum of the errors.
 */
double knots_choose(const double *rows, int count, int width, int n_knots, int *knots);
