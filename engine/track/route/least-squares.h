/* Levenberg-Marquardt with bounds, for a few hundred unknowns. */
#pragma once

#include <glib.h>

typedef struct {
    double *value;
    double min, max;
} Unknown;

/* Fills `misses` from the unknowns' present values. */
typedef void (*MeasureMisses)(gpointer data, double *misses);

/* Lowers the sum of the squared misses, in at most `max_steps` steps. */
void least_squares(const Unknown *unknowns, int n_unknowns, MeasureMisses measure, gpointer data,
                   int n_misses, int max_steps);
