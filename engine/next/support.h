/* The little that the machine needs beyond C itself, so that it builds with no C library. */
#pragma once

#include <stddef.h>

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
