#include "engine/next/machine.h"

/* How many cycles before a pixel's own first cycle each stage samples its inputs. */
enum {
    MIXER_LEAD = 1,
    TILE_TRANSPARENCY_LEAD = -1,
    LAYER2_LEAD = 5,
    LAYER2_MEMORY_LEAD = 2,
    TILES_LEAD = 32,
    TILE_ATTRIBUTE_LEAD = 30,
    TILES_MEMORY_LEAD = 30,
    ULA_AND_LAYER2_PALETTE_LEAD = -4,
    SPRITE_AND_TILE_PALETTE_LEAD = -5,
};

/* The stages that read a register. */
typedef enum {
    BY_MIXER = 1 << 0,
    BY_LAYER2 = 1 << 1,
    BY_TILES = 1 << 2,
    BY_ULA = 1 << 3,
} Readers;

#define WINDOW(reader) reader, reader, reader, reader

static const uint8_t readers[NEXT_N_REGS] = {
    [REG_LAYER2_BANK_12] = BY_LAYER2,
    [REG_TRANSPARENT_14] = BY_MIXER,
    [REG_LAYERS_15] = BY_MIXER,
    [REG_LAYER2_X_16] = BY_LAYER2,
    [REG_LAYER2_Y_17] = BY_LAYER2,
    [REG_ULA_X_26] = BY_ULA,
    [REG_ULA_Y_27] = BY_ULA,
    [REG_TILE_X_HIGH_2F] = BY_TILES,
    [REG_TILE_X_30] = BY_TILES,
    [REG_TILE_Y_31] = BY_TILES,
    [REG_ULANEXT_FORMAT_42] = BY_MIXER,
    [REG_PALETTE_CONTROL_43] = BY_MIXER,
    [REG_FALLBACK_4A] = BY_MIXER,
    [REG_TILE_TRANSPARENT_4C] = BY_MIXER,
    [REG_ULA_CONTROL_68] = BY_MIXER,
    [REG_DISPLAY_69] = BY_LAYER2,
    [REG_TILE_CONTROL_6B] = BY_MIXER | BY_TILES,
    [REG_TILE_ATTRIBUTE_6C] = BY_TILES,
    [REG_TILE_MAP_6E] = BY_TILES,
    [REG_TILE_PATTERNS_6F] = BY_TILES,
    [REG_LAYER2_CONTROL_70] = BY_MIXER,
    [REG_LAYER2_WINDOW] = WINDOW(BY_LAYER2),
    [REG_SPRITE_WINDOW] = WINDOW(BY_MIXER),
    [REG_ULA_WINDOW] = WINDOW(BY_MIXER),
    [REG_TILE_WINDOW] = WINDOW(BY_MIXER),
};

void next_video_power_on(NextMachine *m)
{
    NextVideo *video = &m->video;
    for (size_t i = 0; i < NEXT_COUNT(video->screen); i++)
        video->screen[i] = 0xFF000000;
    memcpy(video->mixer_regs, m->regs, sizeof video->mixer_regs);
}

int next_video_first_pixel(const NextVideo *video, int64_t cycle, int lead)
{
    int64_t cycles = cycle + lead - video->row_start + NEXT_PIXEL_CYCLES - 1;
    return CLAMP(cycles / NEXT_PIXEL_CYCLES, 0, NEXT_SCREEN_WIDTH);
}

/* Lets through the writes that have arrived. Returns the pixel at which the next one will. */
static int apply_delayed_writes(NextVideo *video)
{
    int next = NEXT_SCREEN_WIDTH;
    unsigned kept = 0;
    for (unsigned i = 0; i < video->n_delayed; i++) {
        NextDelayedWrite write = video->delayed[i];
        if (write.x <= video->mixer_x) {
            video->mixer_regs[write.reg] = write.value;
        } else {
            video->delayed[kept++] = write;
            next = MIN(next, write.x);
        }
    }
    video->n_delayed = kept;
    return next;
}

static void mix_until(NextMachine *m, int end)
{
    NextVideo *video = &m->video;
    for (int next = apply_delayed_writes(video); video->mixer_x < end;
         next = apply_delayed_writes(video)) {
        next_mixer_draw(m, video->mixer_x, MIN(next, end));
        video->mixer_x = MIN(next, end);
    }
}

void next_video_start_row(NextMachine *m, unsigned row, int64_t start)
{
    NextVideo *video = &m->video;
    video->row = row;
    video->row_start = start;
    video->is_drawing = m->host.rendering && row < NEXT_SCREEN_HEIGHT;
    video->layer2_x = video->tiles_x = video->ula_fetches = video->border_x = video->mixer_x = 0;
}

void next_video_finish_row(NextMachine *m)
{
    if (m->video.is_drawing)
        mix_until(m, NEXT_SCREEN_WIDTH);
    m->video.is_drawing = false;
}

/* Mixes what nothing can change any more. Returns whether some of the row is still to come. */
static bool mix_the_past(NextMachine *m, int64_t cycle)
{
    NextVideo *video = &m->video;
    if (!video->is_drawing)
        return false;
    mix_until(m, next_video_first_pixel(video, cycle, SPRITE_AND_TILE_PALETTE_LEAD));
    video->is_drawing = video->mixer_x < NEXT_SCREEN_WIDTH;
    return video->is_drawing;
}

static void store_mid_row(NextMachine *m, unsigned reg, uint8_t value, int64_t cycle)
{
    NextVideo *video = &m->video;
    if (readers[reg] & BY_LAYER2)
        next_layer2_fetch(m, next_video_first_pixel(video, cycle, LAYER2_LEAD));
    if (readers[reg] & BY_TILES) {
        int lead = reg == REG_TILE_ATTRIBUTE_6C ? TILE_ATTRIBUTE_LEAD : TILES_LEAD;
        next_tilemap_fetch(m, video->mixer_x, next_video_first_pixel(video, cycle, lead));
    }
    if (readers[reg] & BY_ULA)
        next_ula_fetch(m, cycle);
    if (readers[reg] & BY_MIXER) {
        int lead = reg == REG_TILE_TRANSPARENT_4C ? TILE_TRANSPARENCY_LEAD : MIXER_LEAD;
        /* Writes wait here for under three pixels, so only a host's can come fast enough. */
        if (video->n_delayed == NEXT_MAX_DELAYED)
            mix_until(m, next_video_first_pixel(video, cycle, MIXER_LEAD));
        video->delayed[video->n_delayed++] =
            (NextDelayedWrite){next_video_first_pixel(video, cycle, lead), reg, value};
    }
}

void next_video_store(NextMachine *m, unsigned reg, uint8_t value, int64_t cycle)
{
    if (m->regs[reg] == value)
        return;
    if (readers[reg] && mix_the_past(m, cycle))
        store_mid_row(m, reg, value, cycle);
    else
        m->video.mixer_regs[reg] = value;
    m->regs[reg] = value;
}

void next_video_before_palette_write(NextMachine *m, NextPaletteId palette, int64_t cycle)
{
    bool is_early = palette % NEXT_PALETTE_SECOND < NEXT_PALETTE_SPRITES;
    int lead = is_early ? ULA_AND_LAYER2_PALETTE_LEAD : SPRITE_AND_TILE_PALETTE_LEAD;
    if (m->video.is_drawing)
        mix_until(m, next_video_first_pixel(&m->video, cycle, lead));
}

void next_video_before_memory_write(NextMachine *m, NextWatchers watchers, int64_t cycle)
{
    NextVideo *video = &m->video;
    if (!video->is_drawing)
        return;
    if (watchers & NEXT_WATCH_LAYER2)
        next_layer2_fetch(m, next_video_first_pixel(video, cycle, LAYER2_MEMORY_LEAD));
    if (watchers & NEXT_WATCH_ULA_AND_TILES) {
        next_tilemap_fetch(m, video->mixer_x,
                           next_video_first_pixel(video, cycle, TILES_MEMORY_LEAD));
        next_ula_fetch(m, cycle);
    }
}
