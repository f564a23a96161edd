/*
 * Each step of a fade is blended bit by bit over the segments before it, and then shown at once. So
 * the colours depend on the car's place alone, and no frame has much to do.
 */
#include <stddef.h>

#include "../display.h"
#include "../draw/copper.h"
#include "../draw/view.h"
#include "../race/road.h"
#include "../saves/ghost.h"
#include "private.h"

#define CHUNKS (MOOD_COLOURS / BLEND_CHUNK)
#define NO_BLEND 0xFFFF
#define STARS_ADDRESS (WINDOW_2 + TILEMAP_TILES + 32 * STAR_FIRST_TILE - 0x2000)

bool light_is_known;
uint8_t here_road, here_fade;

/* A blend is a record's moods, with its share above them. */
static uint16_t shown_blend, coming_blend, next_blend;
static uint8_t *shown, *coming;
static const MoodColour *stronger, *weaker;
static uint8_t chunks_done;

static int16_t known_segment;
static bool colours_are_new;
static uint8_t shown_stars, shown_tunnel;

static uint16_t blend_of(const SurroundingsRecord *record)
{
    return record->moods | (record->fade & FADE_SHARE) << 8;
}

static const MoodColour *mood_in(uint8_t slot)
{
    uint8_t high = slot * (uint8_t)(sizeof(MoodColour) * MOOD_COLOURS / 256);
    return (const MoodColour *)(WINDOW_0 + offsetof(LightPages, moods) + (high << 8));
}

static void aim_blender(bool as_pairs)
{
    uint8_t share = coming_blend >> 8;
    blend_prepare(share ? share : 1, as_pairs);
}

static void work_on(uint16_t blend, uint8_t chunks)
{
    nextreg_write(REG_MMU0_50, track.light_page);
    nextreg_write(REG_MMU1_51, track.light_page + 1);
    if (blend != coming_blend) {
        coming_blend = blend;
        stronger = mood_in(blend & MOOD_SLOT_MASK);
        weaker = mood_in((uint8_t)blend >> MOOD_OTHER_SHIFT);
        blend_target = coming;
        chunks_done = 0;
        aim_blender(true);
    }
    for (; chunks_done < chunks; chunks_done++) {
        if (chunks_done == MOOD_SKY / BLEND_CHUNK)
            aim_blender(false);
        blend_chunk(stronger, weaker);
        stronger += BLEND_CHUNK;
        weaker += BLEND_CHUNK;
    }
}

static void change_to(uint16_t blend)
{
    work_on(blend, CHUNKS);
    uint8_t *spare = shown;
    shown = coming;
    coming = spare;
    shown_blend = blend;
    coming_blend = NO_BLEND;
    colours_are_new = true;
    sky_page = nextreg_read(REG_MMU4_54);
    sky_colours = shown + 2 * MOOD_SKY - (CODE_WINDOW - WINDOW_2);
    sky_horizon = 0;
}

static void enter_segment(void)
{
    known_segment = view_segment;
    const SurroundingsRecord *record = road_surroundings(view_segment);
    here_road = record->road;
    here_fade = record->fade;
    uint16_t blend = blend_of(record);
    next_blend = blend_of(road_surroundings(road_ahead(view_segment | FADE_STEP_SEGMENTS - 1, 1)));
    if (blend != shown_blend)
        change_to(blend);
}

void light_follow(void)
{
    if (!light_is_known) {
        shown = blend_buffers;
        coming = blend_buffers + BLENDED_SIZE;
        shown_blend = coming_blend = NO_BLEND;
        shown_stars = UINT8_MAX;
        nextreg_write(REG_MMU2_52, track.light_page);
        drops_image = *(const uint16_t *)(WINDOW_2 + offsetof(LightPages, image));
    }
    if (!light_is_known || view_segment != known_segment)
        enter_segment();
    if (next_blend != shown_blend) {
        /* In 16ths of a segment since the last step. */
        uint8_t place = (view_segment & FADE_STEP_SEGMENTS - 1) << 4 | view_fraction >> 4;
        work_on(next_blend, 1 + ((uint16_t)(place * (uint8_t)(2 * CHUNKS)) >> 8));
    }
    if (track.features & FEATURE_WEATHER)
        weather_follow();
    light_is_known = true;
}

static void show_stars(void)
{
    nextreg_set(REG_MMU2_52, PAGE_TILEMAP + 1);
    shown_stars = here_fade >> FADE_STARS_SHIFT;
    for (uint8_t star = 0; star < STAR_TILES; star++)
        *(uint8_t *)(STARS_ADDRESS + STAR_BYTE(star)) = star < shown_stars ? STAR_INK(star) : 0;
}

static void light_cars_by_tunnel(void)
{
    const uint8_t *pairs = (const uint8_t *)(WINDOW_2 + offsetof(LightPages, in_tunnel));
    nextreg_write(REG_MMU2_52, track.light_page);
    entries_upload(pairs, 2 * TUNNEL_FIRST_ENTRIES);
    nextreg_set(REG_PALETTE_INDEX_40, 256 - TUNNEL_LAST_ENTRIES);
    entries_upload(pairs + 2 * TUNNEL_FIRST_ENTRIES, 2 * TUNNEL_LAST_ENTRIES);
}

void light_present(void)
{
    if (colours_are_new) {
        nextreg_set(REG_PALETTE_CONTROL_43, PALETTE_TILEMAP);
        nextreg_set(REG_PALETTE_INDEX_40, 0);
        entries_upload(shown + 2 * MOOD_PANORAMA, 2 * (MOOD_SKY - MOOD_PANORAMA));
        palette_upload(PALETTE_LAYER2, shown + 2 * MOOD_ROAD);
    }
    if (colours_are_new || (uint8_t)(here_road & IN_TUNNEL) != shown_tunnel) {
        /* This leaves the index at 0 again. */
        palette_upload(PALETTE_SPRITES, shown + 2 * MOOD_SPRITES);
        shown_tunnel = here_road & IN_TUNNEL;
        if (shown_tunnel)
            light_cars_by_tunnel();
        if (is_time_trial)
            ghost_paint();
    }
    colours_are_new = false;
    if ((uint8_t)(here_fade >> FADE_STARS_SHIFT) != shown_stars)
        show_stars();
}
