#include "export/game/light-art.h"

#include <math.h>

#include "engine/racer/moods.h"

#define CELL BAKED_CELL_SIZE
#define LOWEST_STAR_ROW (TILEMAP_HORIZON_ROW - 3)
#define STAR_CHANCE 0.3
#define STAR_SEED 1

G_STATIC_ASSERT(TILEMAP_TILES + (STAR_FIRST_TILE + STAR_TILES) * BAKED_TILE_BYTES <= 0x4000);
G_STATIC_ASSERT(STAR_FIRST_TILE >= MAP_FIRST_TILE + MAP_COLUMNS * MAP_ROWS);

typedef struct {
    guint8 pixels[BAKED_CELL_BYTES];
} Cell;

static void plot(Cell *cell, int x, int y, guint entry)
{
    if (x < 0 || x >= CELL || y < 0 || y >= CELL)
        return;
    guint8 *pair = &cell->pixels[(y * CELL + x) / 2];
    *pair = x % 2 ? (*pair & 0xF0) | entry % 16 : (*pair & 0x0F) | entry % 16 << 4;
}

/* `light` is the first of three shades. The sprite is twice as tall as its cell. */
static void draw_rain(Cell *cell, guint slant, gboolean is_near, guint light)
{
    static const struct {
        int x, y, length;
    } streaks[2][4] = {{{0, 0, 4}, {9, 3, 3}, {3, 9, 4}, {12, 12, 3}},
                       {{7, 0, 7}, {0, 7, 6}, {11, 11, 4}}};
    for (guint i = 0; i < G_N_ELEMENTS(streaks[0]); i++) {
        int length = streaks[is_near][i].length;
        for (int down = 0; down < length; down++)
            plot(cell, streaks[is_near][i].x + (int)lround(down * (0.15 + 0.3 * slant)),
                 streaks[is_near][i].y + down, light + (2 * down < length || !is_near ? 2 : 1));
    }
}

/* Near flakes are magnified by the hardware. */
static void draw_snow(Cell *cell, guint shape, gboolean is_near, guint light)
{
    for (guint flake = 0; flake < 4; flake++) {
        int x = (int)(flake * 4 + (shape + flake * 3) % 3);
        int y = (int)((flake * 7 + shape * 5 + is_near * 3) % 15);
        plot(cell, x, y, light + (!is_near && flake % 2));
        if (!is_near && flake == shape) {
            plot(cell, x + 1, y, light);
            plot(cell, x, y + 1, light);
            plot(cell, x + 1, y + 1, light + 1);
        }
    }
}

/* A quarter of the pool's left half, dithered so that the road shows through. */
static void draw_beam(Cell *cell, guint quarter, guint entry)
{
    static const guint8 order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            double down = ((quarter >= 2 ? CELL : 0) + y + 0.5) / CELL - 1;
            double aside = 1 - ((quarter % 2 ? CELL : 0) + x + 0.5) / (2 * CELL);
            /* Perspective narrows its far side. */
            double reach = hypot(aside / (0.88 + 0.2 * down), down);
            if (order[y % 4][x % 4] < MIN(8, 22 * (1 - reach)))
                plot(cell, x, y, entry);
        }
    }
}

guint16 light_art_add(Directory *directory)
{
    const BakedArt *art = directory->art;
    Cell cells[LIGHT_CELLS] = {0};
    for (guint i = 0; i < FALL_CELLS; i++) {
        draw_rain(&cells[CELLS_OF_RAIN + i], i % FALL_SLANTS, i >= FALL_SLANTS, art->smoke_entry);
        draw_snow(&cells[CELLS_OF_SNOW + i], i % FALL_SLANTS, i >= FALL_SLANTS, art->smoke_entry);
    }
    for (guint i = CELLS_OF_BEAM; i < LIGHT_CELLS; i++)
        draw_beam(&cells[i], i - CELLS_OF_BEAM, art->beam_entry);

    /* An image lists its bottom row first. */
    const guint columns = LIGHT_CELLS / 2;
    guint16 grid[LIGHT_CELLS];
    for (guint i = 0; i < LIGHT_CELLS; i++)
        grid[(i + columns) % LIGHT_CELLS] = directory_add_cell(directory, cells[i].pixels);
    return directory_add_grid(directory, grid, columns, 2, art->smoke_entry / 16);
}

void stars_write_palette(Colour9 palette[16])
{
    static const Colour9 shades[] = {0777, 0556, 0335, 0224};
    G_STATIC_ASSERT(STAR_INK(STAR_TILES - 1) == G_N_ELEMENTS(shades));
    memcpy(palette + 1, shades, sizeof shades);
}

void stars_write(guint8 *bank, guint shown)
{
    guint8 *tiles = bank + TILEMAP_TILES + (gsize)STAR_FIRST_TILE * BAKED_TILE_BYTES;
    for (guint star = 0; star < shown; star++)
        tiles[STAR_BYTE(star)] = STAR_INK(star);
    g_autoptr(GRand) random = g_rand_new_with_seed(STAR_SEED);
    for (gsize place = 0; place < (gsize)(LOWEST_STAR_ROW + 1) * TILEMAP_COLUMNS; place++) {
        guint8 *entry = bank + 2 * place;
        guint tile = STAR_FIRST_TILE + g_rand_int_range(random, 0, STAR_TILES);
        guint8 turned = g_rand_int_range(random, 0, 8) << 1;
        if (g_rand_double(random) < STAR_CHANCE && entry[0] == 0 && !(entry[1] & 1)) {
            entry[0] = tile & 0xFF;
            entry[1] = STAR_PALETTE << 4 | turned | tile >> 8;
        }
    }
}
