/*
 * The picture, made a row at a time.
 *
 * As in the hardware, each layer fetches its pixels some way ahead of the beam, and the mixer
 * follows. Each stage has its own place in the row, and moves only when something that it reads is
 * about to change, or when the row ends: so a row that nothing disturbs is one span. X counts
 * pixels from the screen's left edge.
 */
#pragma once

#include "engine/next/memory.h"
#include "engine/next/nextreg.h"
#include "engine/next/palette.h"

enum {
    NEXT_PAPER_WIDTH = 256, /* of Layer 2 and the ULA's screen */
    NEXT_PAPER_HEIGHT = 192,
    NEXT_CELL = 8, /* pixels that the ULA and the tilemap fetch at a time */
    NEXT_MAX_DELAYED = 32,

    /* Beside a palette index in a row of pixels. */
    NEXT_PIXEL_ABSENT = 1 << 8,
    NEXT_PIXEL_UNDER_ULA = 1 << 9,
    NEXT_PIXEL_TEXT = 1 << 10,
    NEXT_PIXEL_FALLBACK = 1 << 11,

    /* In the attributes of tiles and sprites alike. */
    NEXT_ROTATE = 1 << 1,
    NEXT_MIRROR_Y = 1 << 2,
    NEXT_MIRROR_X = 1 << 3,
    NEXT_ORIENTATION = NEXT_ROTATE | NEXT_MIRROR_Y | NEXT_MIRROR_X,
};

/* A register write that has yet to reach the mixer. */
typedef struct {
    int x;
    uint16_t reg;
    uint8_t value;
} NextDelayedWrite;

/* What the ULA has read for eight pixels: two columns, since scrolling straddles them. */
typedef struct {
    uint8_t bitmap[2];
    uint8_t attributes[2];
    uint8_t column;
    uint8_t line;
    uint8_t fine_scroll;
    uint8_t is_shadow;
} NextUlaCell;

typedef struct {
    unsigned row;
    int64_t row_start; /* the cycle of the screen's left edge */
    bool is_drawing;

    int layer2_x;
    uint16_t layer2[NEXT_SCREEN_WIDTH];
    int tiles_x;
    uint16_t tiles[NEXT_SCREEN_WIDTH];
    int ula_fetches;
    NextUlaCell ula[NEXT_PAPER_WIDTH / NEXT_CELL];
    int border_x;
    uint8_t border_colour;
    uint8_t border[NEXT_SCREEN_WIDTH];

    int mixer_x;
    uint8_t mixer_regs[NEXT_N_REGS];
    NextDelayedWrite delayed[NEXT_MAX_DELAYED];
    unsigned n_delayed;
    uint32_t screen[NEXT_SCREEN_HEIGHT * NEXT_SCREEN_WIDTH];
} NextVideo;

void next_video_power_on(NextMachine *m);
void next_video_start_row(NextMachine *m, unsigned row, int64_t start);
void next_video_finish_row(NextMachine *m);
/* Sets any register, once the stages that read it have got as far as its old value reaches. */
void next_video_store(NextMachine *m, unsigned reg, uint8_t value, int64_t cycle);
void next_video_before_palette_write(NextMachine *m, NextPaletteId palette, int64_t cycle);
void next_video_before_memory_write(NextMachine *m, NextWatchers watchers, int64_t cycle);
/* The first pixel to show a change in `cycle` to what is sampled `lead` cycles before a pixel. */
int next_video_first_pixel(const NextVideo *video, int64_t cycle, int lead);

/* The stages. Each works up to pixel `end`, exclusive, unless it is already there. */
void next_layer2_fetch(NextMachine *m, int end);
bool next_layer2_reads_fourth_bank(const NextMachine *m);
bool next_layer2_shows_page(const NextMachine *m, unsigned page);

/* Pixels before `start` will not be shown. */
void next_tilemap_fetch(NextMachine *m, int start, int end);

/* Makes the reads that come before `cycle`. */
void next_ula_fetch(NextMachine *m, int64_t cycle);
void next_ula_set_border(NextMachine *m, uint8_t colour, int64_t cycle);
void next_ula_draw_border(NextMachine *m, int start, int end, uint16_t *pixels);
void next_ula_draw_paper(NextMachine *m, int start, int end, uint16_t *pixels);

/* Puts a span on the screen, with the mixer's registers as they stand. */
void next_mixer_draw(NextMachine *m, int start, int end);
