#include "display.h"

#include "draw/copper.h"
#include "draw/sprites.h"
#include "draw/view.h"
#include "draw/water.h"
#include "light/light.h"
#include "surroundings.h"
#include "walls/walls.h"

#define ULA_BLACK_PAPER 16

#define BORDER 32
#define PANEL_ROWS (192 - VIEW_ROWS)

/* The ULA is clipped away but for its border, which frames the sky's colour in black. */
/* clang-format off */
static const uint8_t start_values[] = {
    REG_DISPLAY_69, 0,
    REG_LAYERS_15, 0,
    REG_TILEMAP_CONTROL_6B, 0,
    REG_LAYER2_CONTROL_70, 0,
    REG_FALLBACK_4A, 0,
    REG_TRANSPARENT_14, TRANSPARENT_COLOUR,
    REG_SPRITE_TRANSPARENT_4B, 0,
    REG_TILE_TRANSPARENT_4C, 0,
    REG_TILEMAP_MAP_6E, 0,
    REG_TILEMAP_TILES_6F, TILEMAP_TILES >> 8,
    REG_PALETTE_CONTROL_43, PALETTE_ULA,
    REG_PALETTE_INDEX_40, ULA_BLACK_PAPER,
    REG_PALETTE_8_BIT_41, 0,
    REG_CLIP_REWIND_1C, 0x0F,
    REG_ULA_CLIP_1A, 1, REG_ULA_CLIP_1A, 0, REG_ULA_CLIP_1A, 1, REG_ULA_CLIP_1A, 0,
    REG_SPRITE_CLIP_19, 0, REG_SPRITE_CLIP_19, 255,
    REG_SPRITE_CLIP_19, 0, REG_SPRITE_CLIP_19, VIEW_ROWS - 1,
    REG_TILEMAP_CLIP_1B, BORDER / 2, REG_TILEMAP_CLIP_1B, (BORDER + 255) / 2,
    REG_TILEMAP_CLIP_1B, BORDER, REG_TILEMAP_CLIP_1B, BORDER + 191,
    REG_ULA_CONTROL_68, 0,
};
/* clang-format on */

uint8_t sky_page;
const uint8_t *sky_colours;

static bool is_on, buffer_b_shows;

/* On a board the copy takes 22 lines. */
static bool dma_takes_no_time(void)
{
    uint16_t before = beam_line();
    page_copy(PAGE_TABLES, PAGE_TILEMAP);
    return beam_line() - before < 4;
}

/*
 * An emulator that does not time the DMA draws a whole line at its end, and so would apply the
 * writes in a line's blank to that line instead of the next. It is given them a line later.
 * Each upload also restarts ZEsarUX's copper, so its head must wait and its tail never runs.
 */
static void wait_for_row_starts(void)
{
    copper_head[0] = COPPER_WAIT;
    for (uint8_t row = 1; row <= VIEW_ROWS; row++) {
        uint8_t *wait = copper_list + row * COPPER_ROW_SIZE;
        wait[0] = COPPER_WAIT;
        wait[1] = row;
    }
}

void display_start(void)
{
    copper_reset();
    if (dma_takes_no_time())
        wait_for_row_starts();
    copper_upload(COPPER_STOPPED);
    is_on = walls_shown = false;
    port_write(PORT_ULA_FE, 0);
    for (uint8_t i = 0; i < sizeof start_values; i += 2)
        nextreg_write(start_values[i], start_values[i + 1]);
    nextreg_write(REG_COPPER_CONTROL_62, COPPER_EACH_FRAME);
}

/* While walls show, the copper chooses palettes in mid-picture, and would divert an upload. */
static void take_down_walls(void)
{
    while (beam_line() - VIEW_ROWS >= PANEL_ROWS) {
    }
    walls_shown = false;
    walls_upload(0);
}

void display_load_track(void)
{
    if (walls_shown)
        take_down_walls();
    if (track.features & FEATURE_WALLS)
        walls_load();
    const Scene *scene = (const Scene *)WINDOW_2;
    nextreg_write(REG_MMU2_52, track.scene_page);
    palette_upload(PALETTE_LAYER2, scene->road_palette);
    palette_upload(PALETTE_SPRITES, scene->sprite_palette);
    palette_upload(PALETTE_TILEMAP, scene->tile_palette);
    sky_page = track.scene_page;
    sky_colours = scene->sky;
    light_is_known = false;
    page_copy(track.tile_pages[0], PAGE_TILEMAP);
    page_copy(track.tile_pages[1], PAGE_TILEMAP + 1);
    display_map_directory();
    patterns_forget();
}

uint8_t display_hidden_buffer(void)
{
    return buffer_b_shows ? BANK_BUFFER_A : BANK_BUFFER_B;
}

void display_map_directory(void)
{
    nextreg_write(REG_MMU0_50, track.art.directory_pages[0]);
    nextreg_write(REG_MMU1_51, track.art.directory_pages[1]);
    nextreg_set(REG_MMU3_53, PAGE_SCRATCH);
}

void display_turn_on(void)
{
    while (beam_line() - VIEW_ROWS < PANEL_ROWS) {
    }
    nextreg_write(REG_DISPLAY_69, 0x80);
    nextreg_write(REG_TILEMAP_CONTROL_6B, 0x82); /* on, with 512 tiles */
    is_on = true;
}

void display_present(void)
{
    mark(MARK_PRESENT);
    nextreg_set(REG_FALLBACK_4A, 0); /* MAME shows a dot of it wherever a palette is written */
    if (buffer_b_shows)
        nextreg_set(REG_LAYER2_BANK_12, BANK_BUFFER_A);
    else
        nextreg_set(REG_LAYER2_BANK_12, BANK_BUFFER_B);
    nextreg_set(REG_LAYER2_CLIP_18, 0);
    nextreg_set(REG_LAYER2_CLIP_18, 255);
    nextreg_write(REG_LAYER2_CLIP_18, view_clip);
    nextreg_set(REG_LAYER2_CLIP_18, VIEW_ROWS - 1);
    if (track.features & FEATURE_WALLS)
        walls_upload(display_hidden_buffer());
    else
        copper_upload(COPPER_EACH_FRAME);
    buffer_b_shows = !buffer_b_shows;

    mark(MARK_SPRITES);
    /* Before the patterns, which can take until the next picture: a late palette would last. */
    if (track.features & FEATURE_LIGHT)
        light_present();
    display_map_directory();
    sprites_upload();
    if (walls_shown)
        walls_upload_masks();
    if (track.features & FEATURE_GROUNDS)
        water_animate();
    if (!is_on) {
        display_turn_on();
        nextreg_write(REG_LAYERS_15, 0x41); /* sprites, the first on top; Layer 2; tiles */
    }
}
