/* What the heading of a CSV column says that the column holds. */
#pragma once

#include "engine/track/route/route.h"

typedef enum {
    MEANS_NOTHING,
    MEANS_LONGITUDE,
    MEANS_LATITUDE,
    MEANS_EAST,
    MEANS_NORTH,
    MEANS_HEIGHT,
    MEANS_HEMISPHERE,
    MEANS_FIX,        /* 0, or a word, for none */
    MEANS_STATUS,     /* only a word for none */
    MEANS_SATELLITES, /* how many */
    MEANS_OTHER,      /* certainly not a position: a time, a force, an error */
} Meaning;

/* How much of the heading is understood. */
typedef enum {
    MATCH_NONE,
    MATCH_PART_Z, /* "car_z" */
    MATCH_PART,   /* "Filtered Latitude" */
    MATCH_Z,
    MATCH_WHOLE, /* "lat", "GPS Latitude (deg)" */
} Match;

typedef struct {
    Meaning meaning;
    Match match;
    RouteUnits units;
    const char *unit; /* its name, if it is neither metres nor degrees */
    double factor;    /* to metres or degrees */
    char hemisphere;  /* 'S' or 'W', as in "Longitude (°W)"; or 0 */
} Heading;

Heading heading_read(const char *cell);
/* From the column's cell in a row of units. */
void heading_add_unit(Heading *heading, const char *cell);

/* `words` has a space before and after each. */
gboolean is_among(const char *word, const char *words);
