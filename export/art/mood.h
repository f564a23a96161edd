/* What light and weather do to a theme's colours. */
#pragma once

#include "engine/track/surroundings.h"
#include "export/art/baked.h"

/* Fog looks the same in any weather. */
typedef enum {
    MOOD_DAY,
    MOOD_DAY_RAIN,
    MOOD_DAY_SNOW,
    MOOD_DUSK,
    MOOD_DUSK_RAIN,
    MOOD_DUSK_SNOW,
    MOOD_NIGHT,
    MOOD_NIGHT_RAIN,
    MOOD_NIGHT_SNOW,
    MOOD_FOG,
    N_MOODS
} Mood;

Mood mood_of(Light light, Weather weather);
Light mood_light(Mood mood);
Weather mood_weather(Mood mood);

typedef struct {
    Mood mood;
    const ThemeColours *theme;
    ThemeColours air; /* the mood's sky and fog */
    double strength;  /* below 1 for a theme that was drawn dark */
} Lighting;

/* It borrows `theme`. */
Lighting lighting_new(const ThemeColours *theme, Mood mood);
Rgb lighting_haze(const Lighting *lighting);
/*
 * A colour as seen `distance` segments from the eye, through all the fog there is. `beam` is how
 * much of the headlights it catches at night, from 0 to 1.
 */
Rgb lighting_shade(const Lighting *lighting, Rgb colour, double distance, double beam);
/* Segments from the eye, where the world is shown at `scale` pixels a unit. */
double mood_distance(double scale);
/* As colour9_from_rgb(), but a dark colour keeps its hue before its brightness. */
Colour9 mood_round(Rgb colour);

void lighting_sprites(const Lighting *lighting, const BakedArt *art, Colour9 palette[256]);
void lighting_panorama(const Lighting *lighting, const BakedPanorama *panorama,
                       Colour9 palette[16 * BAKED_PANORAMA_PALETTES]);
/* An entry of the sprites' palettes under a tunnel's lamps. */
Colour9 tunnel_lit_entry(const BakedArt *art, guint entry);
