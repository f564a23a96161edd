#include "export/game/light-pages.h"

#include <math.h>

#include "engine/racer/hardware.h"
#include "export/art/colour.h"

/* In segments from the eye: the headlights have lost half their strength here. */
#define BEAM_REACH 8.0
#define PAINT_REACH 14.0
/* Levels of the road's fog. */
#define LAST_CLEAR_LEVEL 3
#define STAGGER 0.9

G_STATIC_ASSERT(MOOD_SKY - MOOD_PANORAMA == 16 * BAKED_PANORAMA_PALETTES);
G_STATIC_ASSERT(MOOD_COLOURS - MOOD_SKY == SKY_ROWS);
G_STATIC_ASSERT(sizeof(LightPages) <= 0x4000);

static gboolean is_of(const RoadInk *ink, const ThemeColours *colours, Surface surface)
{
    Colour9 colour = colour9_from_rgb(ink->colour);
    return colour == colour9_from_rgb(colours->light[surface]) ||
           colour == colour9_from_rgb(colours->dark[surface]);
}

/* The gaps in a dashed line, and a kerb that is hidden, must not shine as paint does. */
static InkPlace seen_as(const RoadInk *ink, const ThemeColours *colours)
{
    gboolean is_hidden =
        is_of(ink, colours, SURFACE_ASPHALT) ||
        (is_of(ink, colours, SURFACE_GRAVEL) && !is_of(ink, colours, SURFACE_LANE_LINE));
    return ink->place == INK_PAINT && is_hidden ? INK_ROAD : ink->place;
}

static double beam_on(InkPlace place, double distance)
{
    if (place == INK_PAINT)
        return 0.9 / (1 + pow(distance / PAINT_REACH, 4));
    return (place == INK_ROAD ? 0.3 : 0.06) / (1 + pow(distance / BEAM_REACH, 4));
}

/* The dark stripe's ink for a light one, and the reverse. NULL if it has none. */
static const RoadInk *twin_of(const RoadInk inks[256], gsize entry)
{
    const RoadInk *ink = &inks[entry], *twin = &inks[entry ^ INK_DARK];
    return twin->place == ink->place && twin->level == ink->level ? twin : NULL;
}

/*
 * A slope that faces the camera spreads each step of fog over many rows. Light stripes take it late
 * and dark ones early, so that the steps interleave instead of standing as bands.
 */
static double staggered_level(const RoadInk inks[256], gsize entry)
{
    double level = inks[entry].level;
    double stagger = twin_of(inks, entry) ? CLAMP((level - 1) / 3, 0, 1) * STAGGER : 0;
    return fmin(level + (entry & INK_DARK ? stagger : -stagger), INK_LAST_LEVEL);
}

static Rgb shade_ink(const Lighting *lighting, const RoadInk inks[256], gsize entry)
{
    if (inks[entry].level == INK_LAST_LEVEL)
        return lighting_haze(lighting);
    double half_width = road_level_half_width(staggered_level(inks, entry));
    double distance = mood_distance(half_width / (2 * LAP_LANE_WIDTH));
    return lighting_shade(lighting, inks[entry].colour, distance,
                          beam_on(seen_as(&inks[entry], lighting->theme), distance));
}

static Colour9 ink_colour(const Lighting *lighting, const RoadInk inks[256], gsize entry)
{
    const RoadInk *ink = &inks[entry];
    gboolean is_as_drawn = lighting->mood == MOOD_DAY &&
                           (ink->level <= LAST_CLEAR_LEVEL || ink->level == INK_LAST_LEVEL);
    if (is_as_drawn || ink->place == INK_UNUSED || ink->place == INK_TUNNEL)
        return road_ink_colour(ink, lighting->theme->fog);
    Colour9 colour = mood_round(shade_ink(lighting, inks, entry));
    return colour >> 1 == TRANSPARENT_COLOUR ? colour + 8 : colour;
}

static void shade_road(const Lighting *lighting, const RoadInk inks[256], Colour9 colours[256])
{
    for (gsize i = 0; i < 256; i++)
        colours[i] = ink_colour(lighting, inks, i);
    /* The ground's stripes show the speed, so dimming must not round them to one colour. */
    for (gsize dark = INK_DARK; dark < 256 && lighting->mood != MOOD_DAY; dark++) {
        const RoadInk *light = twin_of(inks, dark);
        if (!light || light->place != INK_GROUND || light->level > LAST_CLEAR_LEVEL ||
            colour9_from_rgb(light->colour) == colour9_from_rgb(inks[dark].colour))
            continue;
        Rgb darker = shade_ink(lighting, inks, dark);
        for (int tries = 0; tries < 8 && colours[dark] == colours[dark - INK_DARK]; tries++) {
            darker = colour_mix(darker, (Rgb){0}, 0.06);
            colours[dark] = mood_round(darker);
        }
    }
}

/* The fallback colour has only four blues. */
static Colour9 sky_colour(Rgb colour)
{
    static const guint blues[] = {0, 3, 5, 7};
    guint blue = 0;
    for (gsize i = 1; i < G_N_ELEMENTS(blues); i++) {
        if (ABS(rgb_from_colour9(blues[i]).blue - colour.blue) <
            ABS(rgb_from_colour9(blue).blue - colour.blue))
            blue = blues[i];
    }
    return (colour9_from_rgb(colour) & 0770) | blue;
}

/* Neighbouring colours are interleaved by row, the only dither that a background colour allows. */
static void shade_sky(const ThemeColours *colours, Colour9 sky[SKY_ROWS])
{
    for (guint above = 0; above < SKY_ROWS; above++) {
        double down = MAX(0, 1 - (double)above / VIEW_HORIZON) * (colours->n_sky - 1);
        guint stop = (guint)floor(down + (above % 2 ? 0.65 : 0.35));
        sky[above] = sky_colour(colours->sky[stop]);
    }
}

void light_colours(const Theme *theme, const RoadInk inks[256], Mood mood,
                   Colour9 colours[MOOD_COLOURS])
{
    const BakedArt *art = theme_baked_art(theme);
    Lighting lighting = lighting_new(theme_colours(theme), mood);
    shade_road(&lighting, inks, colours + MOOD_ROAD);
    lighting_sprites(&lighting, art, colours + MOOD_SPRITES);
    lighting_panorama(&lighting, &art->panorama, colours + MOOD_PANORAMA);
    shade_sky(&lighting.air, colours + MOOD_SKY);
}

gsize light_pages_size(const MoodSlots *slots)
{
    return offsetof(LightPages, moods) + sizeof(MoodColour) * MOOD_COLOURS * slots->count;
}

static void write_mixes(guint8 *mixes)
{
    for (guint i = 0; i < 256; i++) {
        guint stronger = i >> 5, weaker = i >> 2 & 7, share = 1 + (i & 3);
        guint level =
            (stronger * (FADE_STEPS - share) + weaker * share + FADE_STEPS / 2) / FADE_STEPS;
        mixes[i] = level << 5 | level << 2 | level >> 1;
    }
}

static void write_tunnel_light(guint8 *pairs, const BakedArt *art)
{
    for (guint entry = 0; entry < 256; entry++) {
        if (entry >= TUNNEL_FIRST_ENTRIES && entry < 256 - TUNNEL_LAST_ENTRIES)
            continue;
        Colour9 colour = tunnel_lit_entry(art, entry);
        *pairs++ = colour >> 1;
        *pairs++ = colour & 1;
    }
}

void light_pages_write(guint8 *pages, const Theme *theme, const RoadInk inks[256],
                       const MoodSlots *slots, guint16 image)
{
    memcpy(pages + offsetof(LightPages, image), &image, sizeof image);
    write_mixes(pages + offsetof(LightPages, mixes));
    write_tunnel_light(pages + offsetof(LightPages, in_tunnel), theme_baked_art(theme));
    MoodColour *spread = (void *)(pages + offsetof(LightPages, moods));
    for (guint slot = 0; slot < slots->count; slot++) {
        Colour9 colours[MOOD_COLOURS];
        light_colours(theme, inks, slots->moods[slot], colours);
        /* The sky drops the low bit of blue. With it set, a fade from black does not pass through
         * olive. */
        for (gsize i = MOOD_SKY; i < MOOD_COLOURS; i++)
            colours[i] |= 1;
        for (gsize i = 0; i < MOOD_COLOURS; i++)
            *spread++ = (MoodColour){colours[i] >> 3 << 2, (colours[i] & 7) * 0x24};
    }
}
