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
    guint16 reg;
    guint8 value;
} NextDelayedWrite;

/* What the ULA has read for eight pixels: two columns, since scrolling straddles them. */
typedef struct {
    guint8 bitmap[2];
    guint8 attributes[2];
    guint8 column;
    guint8 line;
    guint8 fine_scroll;
    guint8 is_shadow;
} NextUlaCell;

typedef struct {
    guint row;
    gint64 row_start; /* the cycle of the screen's left edge */
    gboolean is_drawing;

    int layer2_x;
    guint16 layer2[NEXT_SCREEN_WIDTH];
    int tiles_x;
    guint16 tiles[NEXT_SCREEN_WIDTH];
    int ula_fetches;
    NextUlaCell ula[NEXT_PAPER_WIDTH / NEXT_CELL];
    int border_x;
    guint8 border_colour;
    guint8 border[NEXT_SCREEN_WIDTH];

    int mixer_x;
    guint8 mixer_regs[NEXT_N_REGS];
    NextDelayedWrite delayed[NEXT_MAX_DELAYED];
    guint n_delayed;
    guint32 screen[NEXT_SCREEN_HEIGHT * NEXT_SCREEN_WIDTH];
} NextVideo;

void next_video_power_on(NextMachine *m);
void next_video_start_row(NextMachine *m, guint row, gint64 start);
void next_video_finish_row(NextMachine *m);
/* Sets any register, once the stages that read it have got as far as its old value reaches. */
void next_video_store(NextMachine *m, guint reg, guint8 value, gint64 cycle);
void next_video_before_palette_write(NextMachine *m, NextPaletteId palette, gint64 cycle);
void next_video_before_memory_write(NextMachine *m, NextWatchers watchers, gint64 cycle);
/* The first pixel to show a change in `cycle` to what is sampled `lead` cycles before a pixel. */
int next_video_first_pixel(const NextVideo *video, gint64 cycle, int lead);

/* The stages. Each works up to pixel `end`, exclusive, unless it is already there. */
void next_layer2_fetch(NextMachine *m, int end);
gboolean next_layer2_reads_fourth_bank(const NextMachine *m);
gboolean next_layer2_shows_page(const NextMachine *m, guint page);

/* Pixels before `start` will not be shown. */
void next_tilemap_fetch(NextMachine *m, int start, int end);

/* Makes the reads that come before `cycle`. */
void next_ula_fetch(NextMachine *m, gint64 cycle);
void next_ula_set_border(NextMachine *m, guint8 colour, gint64 cycle);
void next_ula_draw_border(NextMachine *m, int start, int end, guint16 *pixels);
void next_ula_draw_paper(NextMachine *m, int start, int end, guint16 *pixels);

/* Puts a span on the screen, with the mixer's registers as they stand. */
void next_mixer_draw(NextMachine *m, int start, int end);
