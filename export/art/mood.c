#include "export/art/mood.h"

#include "export/art/bake-cars.h"
#include "export/art/colour.h"

#define SKY_STOPS 9
#define SEGMENTS_AT_SCALE_1 (200.0 / 256)
/* Sprites without fog of their own stand anywhere near, and are all shaded as if here. */
#define CAR_DISTANCE 2.5
#define SCENERY_DISTANCE 7.0
#define CAR_BEAM 0.3
#define SCENERY_BEAM 0.14
#define HAZARD_BEAM 0.7
#define FIRST_ROAD_PALETTE (16 - BAKED_SPARE_PALETTES)
#define POOL_COLOUR 0443
/* A colour of the panorama this far from one of the sky's is a third sky. */
#define SKY_LIKENESS 9000.0
#define CHROMA_BOOST 1.3

/* Octal digits are red, green and blue. A sky has only the blues 0, 3, 5 and 7. */
typedef struct {
    double saturation;
    double gain[3], lift[3]; /* what white adds to black, and black */
    double visibility;       /* segments at which the haze has taken most of a colour */
    double panorama_haze;
    Colour9 haze;
    Colour9 sky[SKY_STOPS];
} Grade;

/* clang-format off */
static const Grade grades[N_MOODS] = {
    [MOOD_DAY] = {1, {1, 1, 1}, {0, 0, 0}, INFINITY, 0, 0, {0}},
    [MOOD_DAY_RAIN] = {0.62, {0.68, 0.72, 0.73}, {0, 0, 0.02}, 42, 0.55, 0333,
                       {0223, 0223, 0223, 0223, 0333, 0333, 0333, 0333, 0333}},
    [MOOD_DAY_SNOW] = {0.6, {0.8, 0.82, 0.86}, {0.08, 0.08, 0.12}, 34, 0.5, 0555,
                       {0445, 0445, 0445, 0445, 0555, 0555, 0555, 0555, 0555}},
    [MOOD_DUSK] = {0.9, {0.83, 0.65, 0.5}, {0, 0.03, 0.07}, INFINITY, 0.12, 0533,
                   {0113, 0213, 0313, 0423, 0523, 0633, 0743, 0743, 0743}},
    [MOOD_DUSK_RAIN] = {0.7, {0.58, 0.52, 0.48}, {0, 0, 0.06}, 42, 0.4, 0323,
                        {0113, 0113, 0213, 0223, 0223, 0323, 0323, 0433, 0433}},
    [MOOD_DUSK_SNOW] = {0.65, {0.7, 0.62, 0.56}, {0.03, 0.02, 0.08}, 34, 0.45, 0433,
                        {0223, 0223, 0323, 0323, 0323, 0433, 0433, 0433, 0433}},
    [MOOD_NIGHT] = {0.85, {0.22, 0.3, 0.42}, {0, 0, 0.07}, 40, 0.1, 0001,
                    {0, 0, 0, 0, 0, 0003, 0003, 0003, 0003}},
    [MOOD_NIGHT_RAIN] = {0.75, {0.2, 0.27, 0.36}, {0, 0, 0.06}, 30, 0.5, 0001,
                         {0, 0, 0, 0, 0, 0, 0, 0, 0}},
    [MOOD_NIGHT_SNOW] = {0.7, {0.26, 0.32, 0.44}, {0, 0, 0.08}, 30, 0.45, 0112,
                         {0, 0, 0003, 0003, 0003, 0113, 0113, 0113, 0113}},
    [MOOD_FOG] = {0.7, {0.8, 0.8, 0.8}, {0.04, 0.04, 0.04}, 11, 1, 0555,
                  {0555, 0555, 0555, 0555, 0555, 0555, 0555, 0555, 0555}},
};
/* clang-format on */

Mood mood_of(Light light, Weather weather)
{
    return light == LIGHT_FOG ? MOOD_FOG : (Mood)(light * N_WEATHERS + weather);
}

Light mood_light(Mood mood)
{
    return (Light)((int)mood / N_WEATHERS);
}

Weather mood_weather(Mood mood)
{
    return (Weather)((int)mood % N_WEATHERS);
}

static double brightness(Rgb colour)
{
    return (0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue) / 255;
}

static guint8 to_byte(double channel)
{
    return (guint8)lround(CLAMP(channel, 0, 255));
}

/* `down` runs from 0 at the top to 1 at the horizon. */
static Rgb sky_at(const ThemeColours *colours, double down)
{
    return colours->sky[lround(down * (colours->n_sky - 1))];
}

Lighting lighting_new(const ThemeColours *theme, Mood mood)
{
    Lighting lighting = {mood, theme, *theme, 1};
    if (mood == MOOD_DAY)
        return lighting;
    /* A theme that was drawn for the night keeps its own sky then, and is dimmed less. */
    double daylight = brightness(sky_at(theme, 0.5));
    if (mood_light(mood) == LIGHT_NIGHT)
        lighting.strength = CLAMP(0.25 + 2 * daylight, 0.5, 1);
    if (mood == MOOD_NIGHT && daylight < 0.12)
        return lighting;
    lighting.air.fog = rgb_from_colour9(grades[mood].haze);
    lighting.air.n_sky = SKY_STOPS;
    for (guint i = 0; i < SKY_STOPS; i++)
        lighting.air.sky[i] = rgb_from_colour9(grades[mood].sky[i]);
    return lighting;
}

Rgb lighting_haze(const Lighting *lighting)
{
    return lighting->air.fog;
}

double mood_distance(double scale)
{
    return SEGMENTS_AT_SCALE_1 / scale;
}

static Rgb tinted(Rgb colour, double saturation, const double gain[3], const double lift[3])
{
    double grey = 255 * brightness(colour), in[] = {colour.red, colour.green, colour.blue}, out[3];
    for (int i = 0; i < 3; i++)
        out[i] = (grey + saturation * (in[i] - grey)) * gain[i] + 255 * lift[i];
    return (Rgb){to_byte(out[0]), to_byte(out[1]), to_byte(out[2])};
}

static Rgb graded(const Lighting *lighting, Rgb colour, double beam)
{
    const Grade *grade = &grades[lighting->mood];
    Rgb result = colour_mix(colour, tinted(colour, grade->saturation, grade->gain, grade->lift),
                            lighting->strength);
    if (mood_light(lighting->mood) != LIGHT_NIGHT)
        return result;
    Rgb in_beam = tinted(colour, 1, (double[]){1, 0.98, 0.88}, (double[]){0, 0, 0});
    return colour_mix(result, in_beam, beam);
}

/* Besides that of a clear day. */
static double haze_at(const Lighting *lighting, double distance)
{
    return 1 - exp(-pow(distance / grades[lighting->mood].visibility, 2));
}

Rgb lighting_shade(const Lighting *lighting, Rgb colour, double distance, double beam)
{
    Rgb haze = lighting_haze(lighting);
    Rgb seen = colour_in_fog(graded(lighting, colour, beam), haze, SEGMENTS_AT_SCALE_1 / distance);
    return colour_mix(seen, haze, haze_at(lighting, distance));
}

Colour9 mood_round(Rgb colour)
{
    const double wanted[] = {colour.red * 7 / 255.0, colour.green * 7 / 255.0,
                             colour.blue * 7 / 255.0};
    static const double weights[] = {0.3, 0.55, 0.15};
    double grey = 0, chroma = 0, least = INFINITY;
    for (int i = 0; i < 3; i++)
        grey += weights[i] * wanted[i];
    for (int i = 0; i < 3; i++)
        chroma += pow(wanted[i] - grey, 2);
    double boost = 1 + (CHROMA_BOOST - 1) * CLAMP(3 - grey, 0, 1);
    Colour9 best = 0;
    for (guint corner = 0; corner < 8; corner++) {
        int tried[3];
        double tried_grey = 0, tried_chroma = 0, cost = 0;
        for (int i = 0; i < 3; i++) {
            tried[i] = (int)(corner >> i & 1 ? ceil(wanted[i] - 0.02) : floor(wanted[i] + 0.02));
            tried_grey += weights[i] * tried[i];
        }
        for (int i = 0; i < 3; i++) {
            cost += pow(tried[i] - tried_grey - boost * (wanted[i] - grey), 2);
            tried_chroma += pow(tried[i] - tried_grey, 2);
        }
        /* A grey with a slight cast is better left grey than made purple or olive. */
        cost += 2 * pow(fmax(0, sqrt(tried_chroma) - boost * sqrt(chroma)), 2);
        cost += 1.2 * pow(tried_grey - grey, 2);
        if (cost < least) {
            least = cost;
            best = tried[0] << 6 | tried[1] << 3 | tried[2];
        }
    }
    return best;
}

/* As it was before the baker mixed it with the theme's fog. */
static Rgb unfogged(Rgb colour, Rgb fog, double amount)
{
    double clear = 1 - amount;
    return (Rgb){to_byte((colour.red - amount * fog.red) / clear),
                 to_byte((colour.green - amount * fog.green) / clear),
                 to_byte((colour.blue - amount * fog.blue) / clear)};
}

static Colour9 shade_sprite_entry(const Lighting *lighting, const BakedArt *art, guint entry)
{
    guint palette = entry / 16, step = art->sprite_steps[entry];
    Rgb colour = rgb_from_colour9(art->sprite_palette[entry]);
    double distance = SCENERY_DISTANCE, beam = SCENERY_BEAM;
    if (step > 0) {
        distance = mood_distance(baked_step_scale((int)step));
        colour = unfogged(colour, lighting->theme->fog, fog_amount(baked_step_scale((int)step)));
        beam = 0;
    } else if (palette == BAKED_COMMON_PALETTE) {
        distance = CAR_DISTANCE;
        beam = HAZARD_BEAM;
    } else if (palette < N_CAR_PALETTES || palette >= FIRST_ROAD_PALETTE) {
        distance = CAR_DISTANCE;
        beam = CAR_BEAM;
    }
    if (!art->sprite_lit[entry] || mood_light(lighting->mood) == LIGHT_DAY)
        return mood_round(lighting_shade(lighting, colour, distance, beam));
    /* Lamps carry twice as far through fog, and darkness does not hide them. */
    double dimming = lighting->mood == MOOD_FOG ? haze_at(lighting, distance / 2) : 0;
    return colour9_from_rgb(
        colour_mix(rgb_from_colour9(art->sprite_lit[entry]), lighting_haze(lighting), dimming));
}

void lighting_sprites(const Lighting *lighting, const BakedArt *art, Colour9 palette[256])
{
    memcpy(palette, art->sprite_palette, sizeof art->sprite_palette);
    for (guint entry = 0; entry < 256 && lighting->mood != MOOD_DAY; entry++)
        palette[entry] = shade_sprite_entry(lighting, art, entry);
    for (guint i = 0; i < BAKED_BANNER_INKS; i++) {
        guint entry = 16 * art->banner_inks.palette + art->banner_inks.entries[i];
        palette[entry] = art->sprite_palette[entry];
    }
    /* Smoke's shades are also the rain's and the snow's, which must show against any sky. */
    for (guint entry = art->smoke_entry; entry < art->beam_entry; entry++) {
        Rgb colour = rgb_from_colour9(art->sprite_palette[entry]);
        palette[entry] = mood_round(colour_mix(colour, graded(lighting, colour, 0), 0.4));
    }
    /* The pool fades in from the colour of the road. */
    Rgb asphalt = graded(lighting, lighting->theme->light[SURFACE_ASPHALT], 0);
    palette[art->beam_entry] =
        mood_light(lighting->mood) == LIGHT_NIGHT ? POOL_COLOUR : mood_round(asphalt);
}

/* At dusk the brightest still catch the sun. Otherwise they pale, so a sun passes for a moon. */
static Rgb graded_far(const Lighting *lighting, Rgb colour)
{
    static const Rgb sunlit = {255, 190, 120};
    double light = brightness(colour);
    if (lighting->mood == MOOD_DUSK)
        return colour_mix(graded(lighting, colour, 0), sunlit, pow(light, 6));
    guint8 grey = to_byte(255 * light);
    return graded(lighting, colour_mix(colour, (Rgb){grey, grey, grey}, light * lighting->strength),
                  0);
}

/* What was painted to blend into the theme's sky, or to mirror it, does the same with this one. */
static Rgb shade_horizon(const Lighting *lighting, Rgb colour)
{
    Rgb sky = sky_at(&lighting->air, 1);
    guint least = colour_distance(colour, lighting->theme->fog);
    for (int stop = SKY_STOPS - 1; stop >= 0; stop--) {
        guint distance = colour_distance(colour, sky_at(lighting->theme, stop / (SKY_STOPS - 1.0)));
        if (distance < least) {
            least = distance;
            sky = sky_at(&lighting->air, stop / (SKY_STOPS - 1.0));
        }
    }
    Rgb land = colour_mix(graded_far(lighting, colour), lighting_haze(lighting),
                          grades[lighting->mood].panorama_haze);
    return colour_mix(land, sky, exp(-(double)least / SKY_LIKENESS));
}

void lighting_panorama(const Lighting *lighting, const BakedPanorama *panorama,
                       Colour9 palette[16 * BAKED_PANORAMA_PALETTES])
{
    Light light = mood_light(lighting->mood);
    for (gsize i = 0; i < G_N_ELEMENTS(panorama->palette); i++) {
        if (lighting->mood == MOOD_DAY)
            palette[i] = panorama->palette[i];
        else if (panorama->lit[i] && (light == LIGHT_DUSK || light == LIGHT_NIGHT))
            palette[i] = panorama->lit[i];
        else
            palette[i] =
                mood_round(shade_horizon(lighting, rgb_from_colour9(panorama->palette[i])));
    }
}

Colour9 tunnel_lit_entry(const BakedArt *art, guint entry)
{
    if (art->sprite_lit[entry])
        return art->sprite_lit[entry];
    return mood_round(tinted(rgb_from_colour9(art->sprite_palette[entry]), 0.85,
                             (double[]){0.8, 0.64, 0.42}, (double[]){0.02, 0.01, 0}));
}
