/* Sharing a correction among quantities that give way like springs with friction. */
#pragma once

#include <glib.h>

#define GIVE_EQUATIONS 7

/* A change of `u` times its softness costs u² / 2 + friction × |u|. */
typedef struct {
    double value, rest;
    double min, max;
    double softness; /* 0 holds it at rest */
    double friction; /* under a lesser force it stays exactly at rest */
    double slopes[GIVE_EQUATIONS];
    double next; /* the answer */
} Give;

/*
 * Finds the cheapest values that bring every miss to zero, as if the slopes held all the way. The
 * answer varies continuously with the misses. `forces` holds a first guess, and gets the result.
 */
void gives_solve(Give *gives, guint n, const double misses[GIVE_EQUATIONS],
                 double forces[GIVE_EQUATIONS]);

/* Solves `n` equations with a positive definite matrix. Each row ends in its right-hand side, and
 * gets its answer there. */
void solve_definite(int n, double rows[n][n + 1]);
