/*
 * The sprite engine, which draws each row into a line buffer during the row before.
 *
 * Scanning looks at the attributes and keeps the time; it leaves a list of strokes. Painting turns
 * those into pixels, and is put off until something needs them or is about to change them.
 */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_N_SPRITES = 128,
    NEXT_SPRITE_BYTES = 5,
    NEXT_SPRITE_PIXEL = 1 << 8, /* in a line buffer, beside the palette index */
};

/* A sprite with its anchor's settings applied. */
typedef struct {
    uint16_t x;
    uint16_t y;
    uint8_t x_scale; /* as shifts */
    uint8_t y_scale;
    uint8_t pattern; /* in units of 128 bytes */
    uint8_t palette_offset;
    uint8_t orientation; /* bits 3:1 of attribute 2 */
    uint8_t is_4bit;
    uint8_t is_unified;
    uint8_t anchor; /* the last one up to here; NEXT_N_SPRITES if there is none */
} NextSprite;

/* One sprite's share of a row. */
typedef struct {
    NextSprite sprite;
    uint16_t start; /* cycles into the row; it then takes one a pixel */
    uint16_t width;
    uint16_t painted;
} NextStroke;

typedef struct {
    uint16_t pixels[NEXT_SCREEN_WIDTH];
    int start; /* all outside these are empty */
    int end;
} NextSpriteBuffer;

typedef struct {
    uint8_t attributes[NEXT_N_SPRITES][NEXT_SPRITE_BYTES];
    uint8_t patterns[NEXT_PATTERN_BYTES];
    uint8_t selected; /* by NextReg $34 */
    uint8_t port_sprite;
    uint8_t port_byte;
    unsigned pattern_address;
    uint8_t status;

    NextSprite resolved[NEXT_N_SPRITES + 1];
    uint8_t heights[NEXT_N_SPRITES + 1];       /* 0 if hidden */
    uint64_t on_row[512][NEXT_N_SPRITES / 64]; /* a bit for each sprite, as last resolved */
    unsigned n_resolved;
    unsigned first_changed; /* during this row, perhaps behind the scan */

    unsigned row;
    int64_t row_start;
    unsigned scanned;
    unsigned cycles;
    bool gave_up;
    NextStroke strokes[NEXT_N_SPRITES];
    unsigned n_strokes;
    unsigned n_painted;

    NextSpriteBuffer lines[2];
    unsigned shown; /* the other line is being drawn */
} NextSprites;

/* Shows the row just drawn, and starts on this one. */
void next_sprites_start_row(NextMachine *m, unsigned row, int64_t cycle);
/* Call before changing anything that painting depends on. */
void next_sprites_paint(NextMachine *m, int64_t cycle);

/* Ports $303B, $57 and $5B. */
void next_sprites_select(NextMachine *m, uint8_t value);
uint8_t next_sprites_read_status(NextMachine *m, int64_t cycle);
void next_sprites_write_attribute(NextMachine *m, uint8_t value, int64_t cycle);
/* The bytes come `gap` cycles apart, all on one row. */
void next_sprites_write_patterns(NextMachine *m, const uint8_t *bytes, unsigned count,
                                 int64_t cycle, unsigned gap);
/* NextRegs $34 to $39 and $75 to $79. */
void next_sprites_write_nextreg(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
