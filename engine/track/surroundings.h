/* What lies round a stretch of road: its grounds, its surface, a tunnel, the light and weather. */
#pragma once

#include <glib.h>

#define GROUND_DEFAULT "grass"
#define SECTION_AS_TRACK (-1) /* a section's light or weather, when it gives none */

typedef enum {
    PAVING_ASPHALT,
    PAVING_DIRT,
    PAVING_ICE,
    N_PAVINGS
} Paving;

typedef enum {
    LIGHT_DAY,
    LIGHT_DUSK,
    LIGHT_NIGHT,
    LIGHT_FOG,
    N_LIGHTS
} Light;

typedef enum {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_SNOW,
    N_WEATHERS
} Weather;

/* As the file spells them, in the order of each enum, then NULL. */
extern const char *const paving_words[], *const light_words[], *const weather_words[];

/* It owns no memory, and is copied by assignment. */
typedef struct {
    const char *left, *right; /* grounds of the theme: interned, in lower case */
    Paving paving;
    gboolean tunnel;
    int light;   /* a Light; in a section, also SECTION_AS_TRACK */
    int weather; /* a Weather; likewise */
} Surroundings;
