/* Places and directions on the ground, as complex numbers. */
#pragma once

#include <complex.h>

/* glibc keeps CMPLX from clang, which builds the fuzzers. */
static inline double complex plane_point(double real, double imaginary)
{
    return __builtin_complex(real, imaginary);
}
