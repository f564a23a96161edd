/* The little that the machine needs beyond C itself, so that it builds with no C library. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <string.h>
#else
#define memcpy __builtin_memcpy
#define memset __builtin_memset
#endif

#ifndef MIN /* a test may have GLib's already */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) ((value) > (high) ? (high) : (value) < (low) ? (low) : (value))
#endif
#define NEXT_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The entries of a table: f(n), f(n + 1) and so on. */
#define NEXT_FOR_4(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define NEXT_FOR_16(f, n)                                                                          \
    NEXT_FOR_4(f, n), NEXT_FOR_4(f, (n) + 4), NEXT_FOR_4(f, (n) + 8), NEXT_FOR_4(f, (n) + 12)
#define NEXT_FOR_64(f, n)                                                                          \
    NEXT_FOR_16(f, n), NEXT_FOR_16(f, (n) + 16), NEXT_FOR_16(f, (n) + 32), NEXT_FOR_16(f, (n) + 48)
#define NEXT_FOR_256(f, n)                                                                         \
    NEXT_FOR_64(f, n), NEXT_FOR_64(f, (n) + 64), NEXT_FOR_64(f, (n) + 128),                        \
        NEXT_FOR_64(f, (n) + 192)

/* Hints for the hottest code. */
#ifdef __GNUC__
#define NEXT_ALWAYS_INLINE inline __attribute__((always_inline))
#define NEXT_NEVER_INLINE __attribute__((noinline))
#define NEXT_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define NEXT_ALWAYS_INLINE inline
#define NEXT_NEVER_INLINE
#define NEXT_RARELY(condition) (condition)
#endif

/* The number of the lowest bit that is set; there must be one. */
static inline unsigned next_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    unsigned bit = 0;
    while (!(bits >> bit & 1))
        bit++;
    return bit;
#endif
}
