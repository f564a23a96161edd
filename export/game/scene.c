#include "export/game/scene.h"

#include "engine/racer/hazards.h"
#include "export/art/bands.h"
#include "export/game/light-art.h"

#define PANEL_ROWS 4
#define MAP_COLUMN 11

/* The colours of each panel palette. A letter has one for each of its rows. */
enum {
    INK_PANEL = 1,
    INK_SHADOW,
    INK_EDGE_LIGHT,
    INK_EDGE_DARK,
    INK_LETTER,
};

G_STATIC_ASSERT(BAKED_MAX_TILES <= FONT_FIRST_TILE);
G_STATIC_ASSERT(BAKED_PANORAMA_PALETTES <= PANEL_PALETTE_PLAIN);
G_STATIC_ASSERT(BAKED_PANORAMA_MAX_ROWS <= TILEMAP_HORIZON_ROW);

static void write_palette(guint8 *pairs, const Colour9 *colours, guint count)
{
    for (guint i = 0; i < count; i++) {
        *pairs++ = colours[i] >> 1;
        *pairs++ = colours[i] & 1;
    }
}

void scene_write_panel_palettes(Scene *scene, const Style *style)
{
    for (gsize i = 0; i < N_TEXT_STYLES; i++) {
        /* Octal digits are red, green and blue. */
        Colour9 colours[16] = {[INK_PANEL] = style->ground,
                               [INK_SHADOW] = 0,
                               [INK_EDGE_LIGHT] = 0556,
                               [INK_EDGE_DARK] = 0223,
                               [MAP_INK_CAR] = 0711};
        memcpy(colours + INK_LETTER, style->letters[i], sizeof style->letters[i]);
        write_palette(scene->tile_palette + 32 * (PANEL_PALETTE_PLAIN + i), colours,
                      G_N_ELEMENTS(colours));
    }
}

void scene_write(Scene *scene, const Colour9 colours[MOOD_COLOURS])
{
    Colour9 stars[16] = {0};
    stars_write_palette(stars);
    write_palette(scene->road_palette, colours + MOOD_ROAD, 256);
    write_palette(scene->sprite_palette, colours + MOOD_SPRITES, 256);
    write_palette(scene->tile_palette, colours + MOOD_PANORAMA, MOOD_SKY - MOOD_PANORAMA);
    write_palette(scene->tile_palette + (gsize)32 * STAR_PALETTE, stars, G_N_ELEMENTS(stars));
    for (guint above = 0; above < SKY_ROWS; above++)
        scene->sky[above] = colours[MOOD_SKY + above] >> 1;
}

static void set_entry(guint8 *map, guint row, guint column, guint tile, guint8 attribute)
{
    guint8 *entry = map + 2 * (row * TILEMAP_COLUMNS + column);
    entry[0] = tile & 0xFF;
    entry[1] = (attribute & 0xFE) | tile >> 8;
}

static void set_tile_pixel(guint8 *tiles, guint tile, int x, int y, guint8 ink)
{
    guint8 *pair = &tiles[tile * BAKED_TILE_BYTES + y * 4 + x / 2];
    *pair = x % 2 ? (*pair & 0xF0) | ink : (*pair & 0x0F) | ink << 4;
}

/* Of nitro: a letter's colours, with a bright valve and a red band. */
static guint8 bottle_ink(int x, int y)
{
    static const char *const rows[8] = {"..vvv...", "...v....", "..###...", ".#####..",
                                        ".bbbbb..", ".#####..", ".#####..", "........"};
    char part = rows[y][x];
    return part == '#'   ? INK_LETTER + y
           : part == 'b' ? MAP_INK_CAR
           : part == 'v' ? INK_EDGE_LIGHT
                         : INK_PANEL;
}

static void write_panel_tiles(guint8 *tiles, const Font *font)
{
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
            for (guint glyph = 0; glyph < FONT_GLYPHS; glyph++) {
                guint8 ink = font_pixel(font, glyph, x, y)           ? INK_LETTER + y
                             : font_pixel(font, glyph, x - 1, y - 1) ? INK_SHADOW
                                                                     : INK_PANEL;
                set_tile_pixel(tiles, FONT_FIRST_TILE + glyph, x, y, ink);
            }
            set_tile_pixel(tiles, BOTTLE_TILE, x, y, bottle_ink(x, y));
            static const guint8 edge[] = {INK_EDGE_LIGHT, INK_EDGE_DARK, INK_PANEL};
            set_tile_pixel(tiles, PANEL_EDGE_TILE, x, y,
                           y >= PANEL_SCROLL && y < 7 ? edge[y - PANEL_SCROLL] : INK_PANEL);
        }
    }
}

/* A column's tiles follow each other, so a row past the first tile runs on into the next. */
static void write_map(guint8 *bank, const MapPoint *map, guint n_segments)
{
    guint8 *tiles = bank + TILEMAP_TILES;
    memset(tiles + MAP_FIRST_TILE * BAKED_TILE_BYTES, INK_PANEL * 0x11,
           MAP_COLUMNS * MAP_ROWS * BAKED_TILE_BYTES);
    for (guint i = 0; i < n_segments; i++)
        set_tile_pixel(tiles, MAP_FIRST_TILE + map[i].x / 8 * MAP_ROWS, map[i].x % 8, map[i].y,
                       INK_EDGE_LIGHT);
    for (guint tile = 0; tile < MAP_COLUMNS * MAP_ROWS; tile++)
        set_entry(bank, TILEMAP_PANEL_ROW + 1 + tile % MAP_ROWS, MAP_COLUMN + tile / MAP_ROWS,
                  MAP_FIRST_TILE + tile, PANEL_PALETTE_PLAIN << 4);
}

G_STATIC_ASSERT(BANDS_LEVEL_HEIGHT == VIEW_HORIZON);
G_STATIC_ASSERT(8 * BAKED_PANORAMA_MAX_ROWS == VIEW_HORIZON + VIEW_MAX_TILT);

void scene_write_tilemap(guint8 bank[TILEMAP_BYTES], const BakedPanorama *panorama,
                         const Font *font, const MapPoint *map, guint n_segments)
{
    memcpy(bank + TILEMAP_TILES, panorama->tiles, panorama->n_tiles * BAKED_TILE_BYTES);
    write_panel_tiles(bank + TILEMAP_TILES, font);

    guint rows = panorama->rows;
    for (guint column = 0; column < TILEMAP_COLUMNS; column++) {
        for (guint row = 0; row < rows; row++) {
            BakedTile entry = panorama->map[row][column];
            set_entry(bank, TILEMAP_HORIZON_ROW - rows + row, column, entry.tile, entry.attribute);
        }
        for (guint row = 0; row < PANEL_ROWS; row++)
            set_entry(bank, TILEMAP_PANEL_ROW + row, column,
                      row == 0 ? PANEL_EDGE_TILE : FONT_FIRST_TILE, PANEL_PALETTE_PLAIN << 4);
    }
    write_map(bank, map, n_segments);
}
