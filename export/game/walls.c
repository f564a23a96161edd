#include "export/game/walls.h"

#include <math.h>

#include "engine/next/next.h"
#include "engine/racer/hardware.h"
#include "export/art/colour.h"
#include "export/game/wall-runs.h"

#define WHOLE_FADE 8
#define HALF_A_STEP 18 /* of the 255 that eight levels span */
#define DARKEST_HILL 0010

G_STATIC_ASSERT(sizeof(WallTables) <= WALL_FIRST_ROW * VIEW_WIDTH);
G_STATIC_ASSERT((WALL_FIRST_ROW + 2 * WALL_SKY_PAIRS) * VIEW_WIDTH == WALL_PAGES * NEXT_PAGE_SIZE);
G_STATIC_ASSERT(WALL_GROUNDS == THEME_MAX_GROUNDS && WALL_PAIRS == VIEW_ROWS / 2);
G_STATIC_ASSERT(WALL_MATERIALS >= MATERIAL_GROUNDS + THEME_MAX_GROUNDS - (N_GROUND_TYPES - 1));
G_STATIC_ASSERT(sizeof(WallMaterial) * (WALL_MATERIALS - MATERIAL_HILL) * MAX_MOODS <=
                NEXT_PAGE_SIZE);
G_STATIC_ASSERT(WALL_MAP_ROW >= TILEMAP_HORIZON_ROW &&
                WALL_MAP_ROW + WALL_MAP_ROWS <= TILEMAP_PANEL_ROW);

/* The segment that each level begins at. Pieces of wall are too long for stripes from STRIPELESS.
 */
static const guint level_starts[WALL_LEVELS + 1] = {0, 4, 8, 12, 16, 26, 38, 50, VIEW_SEGMENTS};
#define STRIPELESS 4
/* How much of the headlights stone catches at each level, which tells it from the road at night. */
static const double beams[WALL_LEVELS] = {0.55, 0.45, 0.32, 0.2, 0.1};

static const Rgb black = {0, 0, 0};

typedef struct {
    Rgb shades[WALL_SHADES];
    gboolean is_striped; /* by its first two */
} Paint;

static double distance_of(guint level)
{
    return (level_starts[level] + level_starts[level + 1]) / 2.0 + VIEW_NEAR / LAP_SEGMENT_LENGTH;
}

static Rgb shade_at(const Paint *paint, guint level, guint shade)
{
    if (paint->is_striped && level >= STRIPELESS && shade < 2)
        return colour_mix(paint->shades[0], paint->shades[1], 0.5);
    return paint->shades[shade];
}

static void store_colour(guint8 pair[2], Colour9 colour)
{
    /* One step of green keeps magenta from being taken for a hole. */
    colour += colour >> 1 == TRANSPARENT_COLOUR ? 8 : 0;
    pair[0] = colour >> 1;
    pair[1] = colour & 1;
}

/*
 * A ceiling, and much of a hill, are the fallback colour, which has only four blues. A black hill
 * would be a hole in the night.
 */
static Colour9 as_fallback(Colour9 colour)
{
    static const guint8 blues[8] = {0, 0, 0, 3, 3, 5, 5, 7};
    colour = (colour & ~7) | blues[colour & 7];
    return colour ? colour : DARKEST_HILL;
}

/* Blue haze and moonlight would turn brown stone pink or olive on its way to grey. */
static Colour9 kept_warm(Colour9 colour, Rgb paint)
{
    guint red = colour >> 6, green = colour >> 3 & 7, blue = colour & 7;
    if (paint.red < paint.green + HALF_A_STEP || paint.green < paint.blue + HALF_A_STEP)
        return colour;
    if (red > green && green == blue && blue > 0)
        return colour - 0001;
    return red == green && green > blue && red < 7 ? colour + 0100 : colour;
}

/* Its own lamps light a tunnel at any hour. Octal digits are red, green and blue. */
static void write_tunnel(WallMaterial *materials)
{
    static const Colour9 lining[WALL_LEVELS][WALL_SHADES] = {
        {0653, 0432, 0321}, {0542, 0432, 0321}, {0432, 0321, 0210}, {0321, 0210, 0110},
        {0210, 0210, 0110}, {0110, 0110, 0},    {0100, 0100, 0},    {0, 0, 0},
    };
    static const Colour9 ceiling[WALL_LEVELS][WALL_SHADES] = {
        {0320, 0210, 0776},
        {0320, 0210},
        {0210, 0100},
        {0100, 0},
    };
    for (guint level = 0; level < WALL_LEVELS; level++) {
        for (guint shade = 0; shade < WALL_SHADES; shade++) {
            store_colour(materials[MATERIAL_LINING].colours[level][shade], lining[level][shade]);
            store_colour(materials[MATERIAL_CEILING].colours[level][shade], ceiling[level][shade]);
        }
    }
}

/* Gives the number of materials. */
static guint choose_paints(WallTables *tables, const Theme *theme,
                           const SurroundingsRecord *records, guint n_segments, Paint *paints)
{
    ThemeGround grass = theme_ground(theme, GROUND_GRASS), rock = theme_ground(theme, GROUND_WALL);
    Rgb slope = colour_mix(grass.dark, black, 0.35);
    paints[MATERIAL_HILL] = (Paint){{slope, grass.dark, grass.light}, FALSE};
    paints[MATERIAL_PORTAL] = (Paint){{rock.dark, rock.dark, {219, 219, 219}}, FALSE};
    guint count = MATERIAL_GROUNDS;
    for (guint i = 0; i < 2 * n_segments; i++) {
        guint wall = wall_of(&records[i / 2], i % 2);
        if (wall >= WALL_GROUNDS || tables->material_of_ground[wall])
            continue;
        ThemeGround ground = theme_ground(theme, wall);
        tables->material_of_ground[wall] = count;
        paints[count++] =
            (Paint){{ground.light, ground.dark, colour_mix(ground.dark, black, 0.3)}, TRUE};
    }
    return count;
}

/* The materials from MATERIAL_HILL on, which are those under the sky. */
static void write_lit(WallMaterial *lit, const Paint *paints, guint count, const Theme *theme,
                      const MoodSlots *moods, WallLight light)
{
    const Lighting lightings[] = {
        lighting_new(theme_colours(theme), moods->moods[light.moods & MOOD_SLOT_MASK]),
        lighting_new(theme_colours(theme), moods->moods[light.moods >> MOOD_OTHER_SHIFT]),
    };
    for (guint material = MATERIAL_HILL; material < count; material++, lit++) {
        for (guint i = 0; i < WALL_LEVELS * WALL_SHADES; i++) {
            guint level = i / WALL_SHADES, shade = i % WALL_SHADES;
            Rgb seen[2], colour = shade_at(&paints[material], level, shade);
            double beam = material == MATERIAL_HILL ? 0 : beams[level];
            for (guint end = 0; end < 2; end++)
                seen[end] = lighting_shade(&lightings[end], colour, distance_of(level), beam);
            Rgb mixed = colour_mix(seen[0], seen[1], (double)light.share / WHOLE_FADE);
            store_colour(lit->colours[level][shade], material == MATERIAL_HILL
                                                         ? as_fallback(mood_round(mixed))
                                                         : kept_warm(mood_round(mixed), colour));
        }
    }
}

/* Each mood by its slot, and then as many steps of the lap's fades as there is room for. */
static void list_lights(WallTables *tables, const MoodSlots *moods,
                        const SurroundingsRecord *records, guint n_segments)
{
    guint count = 0, most = MIN(WALL_LIGHTS, NEXT_PAGE_SIZE / tables->light_size);
    for (; count < moods->count; count++)
        tables->lights[count] = (WallLight){count, 0};
    for (guint i = 0; i < n_segments && count < most; i += FADE_STEP_SEGMENTS) {
        WallLight light = {records[i].moods, records[i].fade & FADE_SHARE};
        gboolean is_known = light.share == 0;
        for (guint other = 0; other < count; other++)
            is_known |= memcmp(&tables->lights[other], &light, sizeof light) == 0;
        if (!is_known)
            tables->lights[count++] = light;
    }
    tables->n_lights = count;
}

/* Its two flanks differ, and it lightens upwards in terraces. */
static void write_hill(WallTables *tables)
{
    for (guint step = 0; step < HILL_STEPS; step++) {
        double up = (step + 0.5) / HILL_STEPS, slope = pow(1 - up, 1.9), crown = sqrt(1 - up);
        double left = 0.80 * slope + 0.14 * crown + 0.035 * sin(17 * up) * (1 - up);
        double right = 0.86 * slope + 0.08 * crown + 0.050 * sin(11 * up + 2.5) * (1 - up);
        tables->hill_left[step] = (guint8)lround(G_MAXUINT8 * left);
        tables->hill_right[step] = (guint8)lround(G_MAXUINT8 * right);
        tables->hill_shades[step] = (guint8)CLAMP(2.6 * up + 0.3 + 0.5 * sin(1.3 * step), 0, 2);
    }
}

/* A tile has no pixel for a multiple of 16, which is its transparent one. */
static guint8 number_of(guint column)
{
    return column % 16 ? column : column + 1;
}

gsize walls_size(const MoodSlots *moods)
{
    return (gsize)(WALL_PAGES + (moods->count > 1)) * NEXT_PAGE_SIZE;
}

void walls_write(WallTables *tables, const Theme *theme, const MoodSlots *moods,
                 const SurroundingsRecord *records, guint n_segments)
{
    for (guint column = 0; column < VIEW_WIDTH; column++)
        tables->numbers[column] = number_of(column);
    for (guint level = 0; level < WALL_LEVELS; level++)
        memset(tables->levels + level_starts[level], (int)level * 2 * WALL_SHADES,
               level_starts[level + 1] - level_starts[level]);
    for (guint i = 0; i < sizeof tables->piece_masks; i++)
        tables->piece_masks[i] = wall_piece_length(i / VIEW_SEGMENTS, i % VIEW_SEGMENTS) - 1;
    write_hill(tables);
    write_tunnel(tables->materials);

    Paint paints[WALL_MATERIALS] = {0};
    guint count = choose_paints(tables, theme, records, n_segments, paints);
    write_lit(&tables->materials[MATERIAL_HILL], paints, count, theme, moods, (WallLight){0, 0});
    if (moods->count == 1)
        return;
    tables->light_size = (count - MATERIAL_HILL) * sizeof(WallMaterial);
    list_lights(tables, moods, records, n_segments);
    guint8 *lit = (guint8 *)tables + (gsize)WALL_PAGES * NEXT_PAGE_SIZE;
    for (guint i = 0; i < tables->n_lights; i++, lit += tables->light_size)
        write_lit((WallMaterial *)lit, paints, count, theme, moods, tables->lights[i]);
}

void walls_write_tiles(guint8 *bank)
{
    guint8 *tiles = bank + TILEMAP_TILES + (gsize)WALL_FIRST_TILE * BAKED_TILE_BYTES;
    for (guint i = 0; i < 2 * BAKED_TILE_BYTES; i++) {
        guint column = i / BAKED_TILE_BYTES * 8 + i % 4 * 2;
        tiles[i] = number_of(column) << 4 | number_of(column + 1);
    }
    for (gsize row = WALL_MAP_ROW; row < WALL_MAP_ROW + WALL_MAP_ROWS; row++) {
        guint8 *entry = bank + 2 * (row * TILEMAP_COLUMNS + NEXT_SCREEN_BORDER / 8);
        for (guint column = 0; column < VIEW_WIDTH; column += 8) {
            *entry++ = (WALL_FIRST_TILE + column / 8 % 2) & 0xFF;
            *entry++ = (column & 0xF0) | WALL_FIRST_TILE >> 8;
        }
    }
}
