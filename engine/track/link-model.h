/* A link's shape in a few slices, so that trying another turn costs the same at any length. */
#pragma once

#include "engine/track/link.h"

#define LINK_SLICES 16

/* A stretch of road of length 1, and how it changes with its turn. */
typedef struct {
    double complex chord, swing;
} Arc;

typedef struct {
    double ends[LINK_SLICES + 1]; /* of each slice, as shares of the link's length */
    double turned[LINK_SLICES];   /* the share of its turn that each has on average */
    double complex error;         /* of its chord by the slices, at its first turn */
    double strength;              /* its share of full curve on average */
    double arc_turn;              /* that `arc` is for */
    Arc arc;

    /* The solver's own */
    double least_turn, most_turn, least_length;
    double complex facing, end;
} LinkModel;

/* Exact at the shape's present turn. */
void link_model_set(LinkModel *model, const Section *shape);
/* Of the first `share` of its length, if it all turned by so many radians. */
Arc link_model_arc(const LinkModel *model, double turn, double share);
