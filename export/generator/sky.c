#include "export/generator/sky.h"

#include "export/generator/dice.h"

#define SHORTEST_CHANGING_LAP 400 /* segments; in less, the sky would seem to flicker */

static void set_light(Terrain *terrain, Stretch stretch, Light light)
{
    for (guint i = 0; i < stretch.length; i++)
        terrain_site(terrain, stretch.start + i)->surroundings.light = (int)light;
}

/* Best at the end of a tunnel, so that the car comes out into another light. */
static guint find_sunset(const Terrain *terrain, GRand *dice)
{
    guint n = terrain->n_sites, drawn = (guint)(n * g_rand_double_range(dice, 0.3, 0.5));
    for (guint i = n / 5; i < n * 3 / 5; i++)
        if (terrain->sites[i - 1].surroundings.tunnel && !terrain->sites[i].surroundings.tunnel)
            return i;
    return drawn;
}

static void choose_light(Terrain *terrain, GRand *dice)
{
    guint n = terrain->n_sites, sunset = find_sunset(terrain, dice);
    gboolean has_dusk = terrain_draws(terrain, dice, LAND_DUSK);
    gboolean has_night = terrain_draws(terrain, dice, LAND_NIGHT);
    Light last = has_night ? LIGHT_NIGHT : has_dusk ? LIGHT_DUSK : LIGHT_DAY;
    set_light(terrain, (Stretch){0, n}, last);
    if (has_dusk && n >= SHORTEST_CHANGING_LAP && (has_night || dice_chance(dice, 70)))
        set_light(terrain, (Stretch){0, sunset}, has_night ? LIGHT_DUSK : LIGHT_DAY);
    if (!has_night && n >= SHORTEST_CHANGING_LAP && terrain_draws(terrain, dice, LAND_FOG)) {
        const Wish low = {ANY_REGION & ~IN_REGION(REGION_TUNNEL), TRUE, .height = -1};
        set_light(terrain, terrain_find(terrain, dice, &low, n / 5), LIGHT_FOG);
    }
}

static void choose_weather(Terrain *terrain, GRand *dice)
{
    gboolean snows = terrain_draws(terrain, dice, LAND_SNOW);
    if (!terrain_draws(terrain, dice, LAND_RAIN) && !snows)
        return;
    guint n = terrain->n_sites;
    Stretch stretch = {0, n};
    if (n >= SHORTEST_CHANGING_LAP && dice_chance(dice, 70))
        stretch =
            terrain_find(terrain, dice, &(Wish){ANY_REGION, .height = snows ? 1 : 0}, n * 2 / 5);
    for (guint i = 0; i < stretch.length; i++)
        terrain_site(terrain, stretch.start + i)->surroundings.weather =
            snows ? WEATHER_SNOW : WEATHER_RAIN;
}

void sky_choose(Terrain *terrain, guint32 seed)
{
    g_autoptr(GRand) dice = dice_new(seed, DICE_SKY);
    choose_light(terrain, dice);
    choose_weather(terrain, dice);
}
