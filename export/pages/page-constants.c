#include <math.h>

#include "engine/racer/walls/tables.h"
#include "export/game/road.h"
#include "export/game/segments.h"
#include "export/pages/page-layout.h"

typedef struct {
    GString *text;
    const ConstantSyntax *syntax;
} Writer;

static void heading(const Writer *out, const char *words)
{
    g_string_append_printf(out->text, out->syntax->heading, words);
}

static void put(const Writer *out, const char *name, const char *format, guint value)
{
    g_autofree char *digits = g_strdup_printf(format, value);
    g_string_append_printf(out->text, out->syntax->constant, name, digits);
}

static void number(const Writer *out, const char *name, guint value)
{
    put(out, name, "%u", value);
}

static void hex(const Writer *out, const char *name, guint value)
{
    put(out, name, out->syntax->hex, value);
}

/* Under the name that the racer has for it. */
#define NUMBER(name) number(out, #name, name)
#define HEX(name) hex(out, #name, name)

static void append_track(const Writer *out, const PageSet *set)
{
    const Course *course = set->game->courses;
    heading(out, "This track");
    NUMBER(PAGES_FORMAT_VERSION);
    number(out, "SEGMENTS", course->record.n_segments);
    number(out, "OBJECTS", course->n_objects);
    number(out, "KINDS", set->n_kinds);
    number(out, "LAPS", course->record.laps);
    number(out, "NEAR_BAND_HEIGHT", course->record.near_band_height);
    for (guint i = 0; i < set->n_kinds; i++)
        number(out, set->kind_symbols[i], i);
    for (guint i = 0; set->ground_symbols[i]; i++)
        number(out, set->ground_symbols[i], i);

    heading(out, "Each file's first 8 KB page in the .nex, and how many. They may not be in a run");
    for (const PageFile *file = set->files; file < set->files + set->n_names; file++) {
        g_autofree char *first = g_strconcat(file->symbol, "_FIRST_PAGE", NULL);
        g_autofree char *count = g_strconcat(file->symbol, "_PAGES", NULL);
        number(out, first, file->pages[0]);
        number(out, count, file->n_pages);
    }
}

static void append_records(const Writer *out)
{
    heading(out, "Units. A car is 150 wide, and a step of width is in tenths of one");
    number(out, "SEGMENT_LENGTH", (guint)LAP_SEGMENT_LENGTH);
    number(out, "CURVE_PER_RADIAN", lround(180 / G_PI / SEGMENT_CURVE_DEGREES));
    number(out, "RISE_PER_UNIT", lround(1 / SEGMENT_RISE_UNITS));
    number(out, "WIDTH_STEP_TENTHS", lround(10 * SEGMENT_WIDTH_UNITS));
    NUMBER(VIEW_FOCAL_LENGTH);

    heading(out, "Segments and objects");
    NUMBER(SEGMENTS_PER_PAGE);
    NUMBER(OBJECTS_PER_PAGE);
    HEX(SEGMENT_THREE_LANES);
    HEX(SEGMENT_DARK);
    HEX(SEGMENT_NO_OBJECTS);
    HEX(OBJECT_REACH_MASK);
    HEX(OBJECT_MIRROR);
    HEX(OBJECT_LAST);

    heading(out, "What a kind does to a car, and how far out an object is still on the road");
    NUMBER(THING_SOLID);
    NUMBER(THING_KNOCK);
    NUMBER(THING_SLIP);
    NUMBER(THING_JUMP);
    NUMBER(THING_NITRO);
    NUMBER(THING_TIME);
    NUMBER(THING_NONE);
    NUMBER(THING_MOST_X);
}

static void append_surroundings(const Writer *out)
{
    heading(out, "Surroundings");
    HEX(FEATURE_GROUNDS);
    HEX(FEATURE_WALLS);
    HEX(FEATURE_LIGHT);
    HEX(FEATURE_WEATHER);
    NUMBER(BESIDE_GRASS);
    NUMBER(BESIDE_SAND);
    NUMBER(BESIDE_WATER);
    NUMBER(BESIDE_PAVEMENT);
    NUMBER(BESIDE_WALL);
    HEX(BESIDE_MASK);
    NUMBER(BESIDE_RIGHT_SHIFT);
    HEX(PAVED_ASPHALT);
    HEX(PAVED_DIRT);
    HEX(PAVED_ICE);
    HEX(PAVED_MASK);
    HEX(FALLING_RAIN);
    HEX(FALLING_SNOW);
    HEX(IN_TUNNEL);
    HEX(FADE_SHARE);
    HEX(FADE_HEADLIGHTS);
    NUMBER(FADE_STARS_SHIFT);
    number(out, "LIGHT_MOODS", offsetof(LightPages, moods));
    NUMBER(MOOD_COLOURS);
    NUMBER(MOOD_ROAD);
    NUMBER(MOOD_SPRITES);
    NUMBER(MOOD_PANORAMA);
    NUMBER(MOOD_SKY);
}

static void append_walls(const Writer *out)
{
    heading(out, "Walls and tunnels. A face stands at this percentage of the road's half-width");
    number(out, "WALL_FACE_PERCENT", lround(100 * ROAD_VERGE));
    NUMBER(WALL_HEIGHT);
    NUMBER(WALL_SHADES);
    number(out, "WALL_MATERIAL_BYTES", sizeof(WallMaterial));
    NUMBER(MATERIAL_LINING);
    NUMBER(MATERIAL_CEILING);
    NUMBER(MATERIAL_HILL);
    NUMBER(MATERIAL_PORTAL);
    NUMBER(HILL_STEPS);
    NUMBER(HILL_STEP_UNITS);
    NUMBER(HILL_WIDTH_UNITS);

    heading(out, "Offsets in walls.bin");
    hex(out, "WALLS_LEVELS", offsetof(WallTables, levels));
    hex(out, "WALLS_HILL_SHADES", offsetof(WallTables, hill_shades));
    hex(out, "WALLS_HILL_LEFT", offsetof(WallTables, hill_left));
    hex(out, "WALLS_HILL_RIGHT", offsetof(WallTables, hill_right));
    hex(out, "WALLS_MATERIAL_OF_GROUND", offsetof(WallTables, material_of_ground));
    hex(out, "WALLS_MATERIALS", offsetof(WallTables, materials));
    hex(out, "WALLS_MOOD_BYTES", offsetof(WallTables, light_size));
    hex(out, "WALLS_MOODS", WALL_PAGES * NEXT_PAGE_SIZE);
}

static void append_traffic(const Writer *out)
{
    heading(out, "Ways and traffic. A lane's step is in 16s of units");
    HEX(FEATURE_TRAFFIC);
    HEX(SCENE_TRAFFIC);
    NUMBER(TRAFFIC_SPEED);
    NUMBER(WAYS_PER_PAGE);
    HEX(WAY_WIDTH_MASK);
    HEX(WAY_THINGS);
    NUMBER(LANE_CLOSED);
    NUMBER(LANE_CENTRE);
    NUMBER(LANE_STEP);
}

static void append_road(const Writer *out)
{
    heading(out, "Road rows, and the offsets of their index in tables.bin");
    NUMBER(ROAD_ROWS);
    NUMBER(ROAD_EVEN_WIDTHS);
    NUMBER(ROAD_SEAM);
    NUMBER(ROAD_SETS);
    NUMBER(ROAD_FOG_LEVELS);
    NUMBER(ROAD_LEVEL_COLOURS);
    HEX(TABLES_EXTENT);
    HEX(TABLES_GROUND);
    HEX(TABLES_PAGE);
    HEX(TABLES_MARGIN);
    HEX(TABLES_START_LOW);
    HEX(TABLES_START_HIGH);
}

static void append_art(const Writer *out)
{
    heading(out, "Sprites: offsets and marks in directory.bin, and the cells of patterns.bin");
    HEX(DIRECTORY_STEP_OF_SCALE);
    HEX(DIRECTORY_SOLIDS);
    HEX(DIRECTORY_EFFECTS);
    HEX(DIRECTORY_KINDS);
    NUMBER(DIRECTORY_STEPS);
    NUMBER(DIRECTORY_FAR_STEPS);
    HEX(DIRECTORY_END_OF_IMAGE);
    hex(out, "DIRECTORY_OFFSET_MASK", DIRECTORY_SIZE - 1);
    hex(out, "CELL_BASE", CELL_SLOTS);
    number(out, "CELL_BYTES", BAKED_CELL_BYTES);
    NUMBER(CELLS_PER_GROUP);
    HEX(DIRECTORY_GROUP_PAGES);
    HEX(DIRECTORY_GROUP_SIZES);
    HEX(DIRECTORY_GROUP_OFFSETS);

    heading(out, "Offsets in scene.bin");
    hex(out, "SCENE_ROAD_PALETTE", offsetof(Scene, road_palette));
    hex(out, "SCENE_SPRITE_PALETTE", offsetof(Scene, sprite_palette));
    hex(out, "SCENE_TILE_PALETTE", offsetof(Scene, tile_palette));
    hex(out, "SCENE_SKY", offsetof(Scene, sky));
    hex(out, "SCENE_RECORD", offsetof(Scene, track));
    HEX(SCENE_GUIDES);
    hex(out, "SCENE_MAP", offsetof(Scene, map));

    heading(out, "The map and tiles of tilemap.bin");
    NUMBER(TILEMAP_COLUMNS);
    NUMBER(TILEMAP_HORIZON_ROW);
    NUMBER(TILEMAP_PANEL_ROW);
    HEX(TILEMAP_TILES);
    number(out, "TILE_BYTES", BAKED_TILE_BYTES);
    NUMBER(FONT_FIRST_TILE);
    NUMBER(FONT_GLYPHS);
}

void page_append_constants(GString *text, const PageSet *set, const ConstantSyntax *syntax)
{
    const Writer out = {text, syntax};
    append_track(&out, set);
    append_records(&out);
    append_surroundings(&out);
    append_walls(&out);
    append_traffic(&out);
    append_road(&out);
    append_art(&out);
}
