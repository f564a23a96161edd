#include "export/game/road.h"

#include <math.h>

#include "engine/next/next.h"
#include "engine/racer/hardware.h"
#include "engine/track/lap.h"
#include "export/art/colour.h"

#define WINDOW 256
#define CENTRE (ROAD_ROW_BYTES / 2)
#define DARK_OFFSET 128
#define LAST_LEVEL (ROAD_FOG_LEVELS - 1)

/* The fog's levels are spread over the four octaves of half-width below this. */
#define CLEAR_HALF_WIDTH 64.0
#define FOG_OCTAVES 4.0

/* As shares of the half-width. */
#define GRAVEL_END 1.22
#define KERB_END 1.11
#define EDGE_START 0.96
#define LINE_WIDTH 0.03
/* As shares of a lane. */
#define TYRE_OFFSET 0.24
#define TYRE_WIDTH 0.17

static guint fog_level(guint half_width)
{
    double level = LAST_LEVEL * log2(CLEAR_HALF_WIDTH / MAX(half_width, 1)) / FOG_OCTAVES;
    return (guint)lround(CLAMP(level, 0, LAST_LEVEL));
}

static Rgb surface_colour(const Rgb *surfaces, guint surface)
{
    return surface == SURFACE_FRINGE
               ? colour_mix(surfaces[SURFACE_GRASS], surfaces[SURFACE_GRAVEL], 0.5)
               : surfaces[surface];
}

static Colour9 fogged(Rgb colour, Rgb fog, guint level)
{
    double half_width = CLEAR_HALF_WIDTH * exp2(-FOG_OCTAVES * level / LAST_LEVEL);
    double scale = half_width / (2 * LAP_LANE_WIDTH);
    Colour9 result =
        colour9_from_rgb(level == LAST_LEVEL ? fog : colour_in_fog(colour, fog, scale));
    /* One step of green keeps magenta from being taken for a hole. */
    return result >> 1 == TRANSPARENT_COLOUR ? result + 8 : result;
}

void road_palette(const ThemeColours *colours, Colour9 palette[256])
{
    memset(palette, 0, 256 * sizeof *palette);
    for (guint level = 0; level < ROAD_FOG_LEVELS; level++) {
        Colour9 *light = &palette[level * ROAD_LEVEL_COLOURS];
        Colour9 *dark = light + DARK_OFFSET;
        /* Stripes thinner than a row would only shimmer, so the dark ones fade out first. */
        double contrast = CLAMP((9.0 - level) / 4, 0, 1);
        for (guint surface = 0; surface < ROAD_LEVEL_COLOURS; surface++) {
            Rgb light_colour = surface_colour(colours->light, surface);
            Rgb dark_colour = surface_colour(colours->dark, surface);
            if (surface == SURFACE_KERB || surface == SURFACE_LANE_LINE)
                light_colour = colour_mix(light_colour, dark_colour, (1 - contrast) / 2);
            light[surface] = fogged(light_colour, colours->fog, level);
            dark[surface] =
                fogged(colour_mix(light_colour, dark_colour, contrast), colours->fog, level);
        }
    }
}

void road_find_same_grass(const ThemeColours *const *themes, guint n_themes,
                          guint8 first[ROAD_FOG_LEVELS])
{
    gboolean changes[ROAD_FOG_LEVELS] = {TRUE};
    for (guint i = 0; i < n_themes; i++) {
        Colour9 palette[256];
        road_palette(themes[i], palette);
        for (guint level = 1; level < ROAD_FOG_LEVELS; level++) {
            const Colour9 *grass = &palette[level * ROAD_LEVEL_COLOURS + SURFACE_GRASS];
            const Colour9 *nearer = grass - ROAD_LEVEL_COLOURS;
            changes[level] |= grass[0] != nearer[0] || grass[DARK_OFFSET] != nearer[DARK_OFFSET];
        }
    }
    for (guint level = 0; level < ROAD_FOG_LEVELS; level++)
        first[level] = changes[level] ? level : first[level - 1];
}

static void paint_band(guint8 *row, double half_width, guint8 pixel)
{
    long half = lround(half_width);
    memset(row + CENTRE - half, pixel, 2 * half);
}

/* A stripe keeps one width wherever it falls, and is left out below half a pixel. */
static void paint_stripe(guint8 *row, double centre, double width, guint8 pixel)
{
    long pixels = lround(width);
    memset(row + CENTRE + (long)floor(centre - pixels / 2.0 + 0.5), pixel, pixels);
}

void road_draw_row(guint half_width, guint lanes, guint8 row[ROAD_ROW_BYTES])
{
    guint8 level = fog_level(half_width) * ROAD_LEVEL_COLOURS;
    memset(row, level + SURFACE_GRASS, ROAD_ROW_BYTES);
    paint_band(row, half_width * ROAD_VERGE, level + SURFACE_FRINGE);
    paint_band(row, half_width * GRAVEL_END, level + SURFACE_GRAVEL);
    paint_band(row, half_width * KERB_END, level + SURFACE_KERB);
    paint_band(row, half_width, level + SURFACE_EDGE);
    paint_band(row, half_width * EDGE_START, level + SURFACE_ASPHALT);

    double lane = 2.0 * half_width / lanes;
    for (guint i = 0; i < lanes; i++) {
        double left = i * lane - half_width;
        for (int side = -1; side <= 1; side += 2)
            paint_stripe(row, left + lane * (0.5 + side * TYRE_OFFSET), lane * TYRE_WIDTH,
                         level + SURFACE_TYRE_MARKS);
        if (i > 0)
            paint_stripe(row, left, half_width * LINE_WIDTH, level + SURFACE_LANE_LINE);
    }
}

static void append_grass(GByteArray *pixels, guint8 grass)
{
    guint start = pixels->len;
    g_byte_array_set_size(pixels, start + WINDOW);
    memset(pixels->data + start, grass, WINDOW);
}

void road_rows_init(RoadRows *rows, const ThemeColours *const *themes, guint n_themes)
{
    guint8 same_grass[ROAD_FOG_LEVELS];
    road_find_same_grass(themes, n_themes, same_grass);
    *rows = (RoadRows){.pixels = g_byte_array_new()};
    guint last_level = ROAD_FOG_LEVELS;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        guint level = same_grass[fog_level(half_width)];
        guint8 grass = level * ROAD_LEVEL_COLOURS + SURFACE_GRASS;
        if (level != last_level) {
            guint set = level % ROAD_SETS, key = ROAD_ROWS + level / ROAD_SETS;
            rows->centres[set][key] = rows->pixels->len + WINDOW / 2;
            rows->grass[set][key] = level;
            append_grass(rows->pixels, grass);
            last_level = level;
        }
        rows->extents[half_width] = (lround(half_width * ROAD_VERGE) + 3) / 4;
        guint extent = 4 * rows->extents[half_width];
        for (guint set = 0; set < ROAD_SETS; set++) {
            guint8 row[ROAD_ROW_BYTES];
            road_draw_row(half_width, set == SEGMENT_THREE_LANES ? 3 : 4, row);
            for (guint x = CENTRE - extent; x < CENTRE + extent; x++) {
                if (row[x] % ROAD_LEVEL_COLOURS == SURFACE_GRASS)
                    row[x] = grass;
            }
            rows->centres[set][half_width] = rows->pixels->len + extent;
            rows->grass[set][half_width] = level;
            g_byte_array_append(rows->pixels, row + CENTRE - extent, 2 * extent);
            append_grass(rows->pixels, grass);
        }
    }
}

void road_rows_clear(RoadRows *rows)
{
    g_clear_pointer(&rows->pixels, g_byte_array_unref);
}

void road_rows_write_tables(const RoadRows *rows, guint first_page, guint8 *tables)
{
    memcpy(tables + TABLES_EXTENT, rows->extents, sizeof rows->extents);
    memcpy(tables + TABLES_GRASS, rows->grass, sizeof rows->grass);
    for (guint set = 0; set < ROAD_SETS; set++) {
        for (guint key = 0; key < 256; key++) {
            /* The racer maps two pages, from the one with the leftmost pixel that it can want. */
            guint centre = rows->centres[set][key];
            guint reach = 4 * rows->extents[key] + WINDOW;
            guint page = (centre - MIN(centre, reach)) / NEXT_PAGE_SIZE;
            guint address = centre - page * NEXT_PAGE_SIZE;
            guint8 *entry = tables + 256 * set + key;
            entry[TABLES_CENTRE_LOW] = address & 0xFF;
            entry[TABLES_CENTRE_HIGH] = address >> 8;
            entry[TABLES_PAGE] = first_page + page;
        }
    }
}
