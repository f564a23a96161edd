#include "export/game/road-inks.h"

#include "engine/racer/hardware.h"
#include "engine/track/lap.h"
#include "export/art/colour.h"
#include "export/art/theme-look.h"

/* Dirt and ice are the same rows as asphalt, so their colours hide the paint and the kerbs. */
static const guint32 floor_shades[][N_SURFACES][2] = {
    [PAVING_DIRT] = {[SURFACE_GRAVEL] = {0x926d49, 0x6d4924},
                     [SURFACE_KERB] = {0x926d49, 0x926d49},
                     [SURFACE_EDGE] = {0xb08c64, 0x9a7450},
                     [SURFACE_ASPHALT] = {0xb08c64, 0xb08c64},
                     [SURFACE_TYRE_MARKS] = {0x825e3a, 0xa87850},
                     [SURFACE_LANE_LINE] = {0xb08c64, 0xb08c64}},
    [PAVING_ICE] = {[SURFACE_GRAVEL] = {0xffffff, 0xdbdbff},
                    [SURFACE_KERB] = {0xdbdbff, 0xb6b6db},
                    [SURFACE_EDGE] = {0x6d92db, 0x6d92db},
                    [SURFACE_ASPHALT] = {0x92b6db, 0x92b6db},
                    [SURFACE_TYRE_MARKS] = {0xb6dbff, 0x92b6ff},
                    [SURFACE_LANE_LINE] = {0x92b6db, 0x92b6db}},
};

Colour9 road_ink_colour(const RoadInk *ink, Rgb fog)
{
    if (ink->place == INK_UNUSED)
        return 0;
    double scale = road_level_half_width(ink->level) / (2 * LAP_LANE_WIDTH);
    Colour9 result = colour9_from_rgb(
        ink->level == INK_LAST_LEVEL ? fog : colour_in_fog(ink->colour, fog, scale));
    /* One step of green keeps magenta from being taken for a hole. */
    return result >> 1 == TRANSPARENT_COLOUR ? result + 8 : result;
}

/* Stripes thinner than a row would only shimmer, so the dark ones fade out first. */
static double contrast_at(double level)
{
    return CLAMP((9.0 - level) / 4, 0, 1);
}

Rgb road_dark_stripe(Rgb light, Rgb dark, double level)
{
    return colour_mix(light, dark, contrast_at(level));
}

/* The theme's road between walkways of concrete. A lamp is over each light stripe. */
static void tunnel_inks(const Rgb *road, double shadow, RoadInk *inks)
{
    static const Rgb concrete = {170, 170, 170}, black = {0, 0, 0};
    for (guint pixel = 0; pixel < ROAD_LEVEL_COLOURS; pixel++) {
        Rgb colour = pixel == SURFACE_FRINGE || pixel <= SURFACE_KERB ? concrete : road[pixel];
        inks[pixel] = (RoadInk){colour_mix(colour, black, shadow), 0, INK_TUNNEL};
    }
}

static Rgb floor_colour(const ThemeColours *colours, guint floor, guint surface, gboolean dark)
{
    if (floor == PAVING_ASPHALT)
        return (dark ? colours->dark : colours->light)[surface];
    return rgb_from_shade(floor_shades[floor][surface][dark]);
}

void road_inks_of_floor(const ThemeColours *colours, guint floor, double level, RoadInk *light,
                        RoadInk *dark)
{
    if (floor == FLOOR_TUNNEL) {
        gboolean is_deep = level >= TUNNEL_DEEP_LEVEL;
        tunnel_inks(is_deep ? colours->dark : colours->light, is_deep ? 0.7 : 0.15, light);
        if (dark)
            tunnel_inks(colours->dark, 0.4, dark);
        return;
    }
    for (guint pixel = 0; pixel < ROAD_LEVEL_COLOURS; pixel++) {
        /* Any ground may lie beyond the fringe. */
        guint surface = pixel == SURFACE_FRINGE ? SURFACE_GRAVEL : pixel;
        Rgb on_light = floor_colour(colours, floor, surface, FALSE);
        Rgb on_dark = floor_colour(colours, floor, surface, TRUE);
        gboolean is_dashed = surface == SURFACE_KERB || surface == SURFACE_LANE_LINE;
        if (is_dashed)
            on_light = colour_mix(on_light, on_dark, dark ? (1 - contrast_at(level)) / 2 : 0.5);
        gboolean is_paint = floor == PAVING_ASPHALT && (is_dashed || surface == SURFACE_EDGE);
        InkPlace place = surface == SURFACE_GRASS ? INK_GROUND : is_paint ? INK_PAINT : INK_ROAD;
        light[pixel] = (RoadInk){on_light, (float)level, place};
        if (dark)
            dark[pixel] =
                (RoadInk){road_dark_stripe(on_light, on_dark, level), (float)level, place};
    }
}

void road_inks_plain(const ThemeColours *colours, RoadInk inks[256])
{
    Rgb fringe = colour_mix(colours->light[SURFACE_GRASS], colours->light[SURFACE_GRAVEL], 0.5);
    Rgb dark_fringe = colour_mix(colours->dark[SURFACE_GRASS], colours->dark[SURFACE_GRAVEL], 0.5);
    memset(inks, 0, 256 * sizeof *inks);
    for (gsize level = 0; level < ROAD_FOG_LEVELS; level++) {
        RoadInk *light = &inks[level * ROAD_LEVEL_COLOURS], *dark = light + INK_DARK;
        road_inks_of_floor(colours, PAVING_ASPHALT, (double)level, light, dark);
        light[SURFACE_FRINGE].colour = fringe;
        dark[SURFACE_FRINGE].colour = road_dark_stripe(fringe, dark_fringe, (double)level);
    }
}
