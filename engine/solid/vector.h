/* Positions and directions in world units: x right, y up, z away from the viewer. */
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} Vector;

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_subtract(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector vector_scale(Vector a, double factor)
{
    return (Vector){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vector_length(Vector a)
{
    return sqrt(vector_dot(a, a));
}

static inline Vector vector_min(Vector a, Vector b)
{
    return (Vector){fmin(a.x, b.x), fmin(a.y, b.y), fmin(a.z, b.z)};
}

static inline Vector vector_max(Vector a, Vector b)
{
    return (Vector){fmax(a.x, b.x), fmax(a.y, b.y), fmax(a.z, b.z)};
}

/* Points out of the side from which the corners run clockwise; twice the area long. */
static inline Vector polygon_normal(const Vector *corners, unsigned n_corners)
{
    Vector sum = {0};
    for (unsigned i = 2; i < n_corners; i++)
        sum = vector_add(sum, vector_cross(vector_subtract(corners[i - 1], corners[0]),
                                           vector_subtract(corners[i], corners[0])));
    return sum;
}
