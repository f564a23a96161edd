#include "export/game/light-pages.h"

#include <math.h>

#include "engine/racer/hardware.h"

/* In segments from the eye: the headlights have lost half their strength here. */
#define BEAM_REACH 8.0
#define PAINT_REACH 14.0

G_STATIC_ASSERT(MOOD_SKY - MOOD_PANORAMA == 16 * BAKED_PANORAMA_PALETTES);
G_STATIC_ASSERT(MOOD_COLOURS - MOOD_SKY == SKY_ROWS);
G_STATIC_ASSERT(sizeof(LightPages) <= 0x4000);

static double beam_on(InkPlace place, double distance)
{
    if (place == INK_PAINT)
        return 0.9 / (1 + pow(distance / PAINT_REACH, 4));
    return (place == INK_ROAD ? 0.3 : 0.06) / (1 + pow(distance / BEAM_REACH, 4));
}

static Colour9 shade_ink(const Lighting *lighting, const RoadInk *ink)
{
    if (lighting->mood == MOOD_DAY || ink->place == INK_UNUSED || ink->place == INK_TUNNEL)
        return road_ink_colour(ink, lighting->theme->fog);
    double distance = mood_distance(road_level_half_width(ink->level) / (2 * LAP_LANE_WIDTH));
    Colour9 colour =
        mood_round(ink->level == INK_LAST_LEVEL ? lighting_haze(lighting)
                                                : lighting_shade(lighting, ink->colour, distance,
                                                                 beam_on(ink->place, distance)));
    return colour >> 1 == TRANSPARENT_COLOUR ? colour + 8 : colour;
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
    for (gsize i = 0; i < 256; i++)
        colours[MOOD_ROAD + i] = shade_ink(&lighting, &inks[i]);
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
        for (gsize i = 0; i < MOOD_COLOURS; i++)
            *spread++ = (MoodColour){colours[i] >> 3 << 2, (colours[i] & 7) * 0x24};
    }
}
