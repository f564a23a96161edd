/* Chooses where racing cars pass each row of obstacles. */
#pragma once

#include "export/game/obstacles.h"

/* Across the road, in the steps of a Guide. */
typedef struct {
    int left, right;
} Span;

typedef struct {
    Span span;        /* anywhere in it is as good, but for a prize */
    gboolean lures;   /* with a pickup or a ramp */
    int lure;         /* where that is */
    gboolean narrows; /* it is less than the whole road */
} Gate;

/* The left limit of the cars' own two lanes, when traffic comes the other way. */
int gates_own_side(const Guide *guide);

/* One for each row: the cheapest series, by what is hit or won and by how hard the steering is. */
Gate *gates_choose(const Obstacles *obstacles, const Guide *guides, gboolean oncoming);
