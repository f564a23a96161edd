/* The ready-made shapes of the text form, each built from a row of numbers. */
#pragma once

#include "engine/solid/mesh.h"

#define SHAPE_MAX_PAIRS 128

typedef struct {
    const char *name;
    const char *usage;
    guint n_fixed;   /* numbers that always come first */
    guint min_pairs; /* pairs of numbers that follow them; 0 if none may */
    /* Fails if a number of sides is out of range. */
    gboolean (*build)(Mesh *mesh, guint colour, const double *numbers, guint n_pairs);
} SolidShape;

/* NULL if there is none of that name. */
const SolidShape *shape_find(const char *name);
void shape_list_names(GPtrArray *names);

/* Joins two paths of `n` points with faces. From outside, `lower` runs rightwards below `upper`. */
void shape_add_strip(Mesh *mesh, guint colour, const Vector *lower, const Vector *upper, guint n);
