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
    guint16 x;
    guint16 y;
    guint8 x_scale; /* as shifts */
    guint8 y_scale;
    guint8 pattern; /* in units of 128 bytes */
    guint8 palette_offset;
    guint8 orientation; /* bits 3:1 of attribute 2 */
    guint8 is_4bit;
    guint8 is_unified;
    guint8 anchor; /* the last one up to here; NEXT_N_SPRITES if there is none */
} NextSprite;

/* One sprite's share of a row. */
typedef struct {
    NextSprite sprite;
    guint16 start; /* cycles into the row; it then takes one a pixel */
    guint16 width;
    guint16 painted;
} NextStroke;

typedef struct {
    guint8 attributes[NEXT_N_SPRITES][NEXT_SPRITE_BYTES];
    guint8 patterns[NEXT_PATTERN_BYTES];
    guint8 selected; /* by NextReg $34 */
    guint8 port_sprite;
    guint8 port_byte;
    guint pattern_address;
    guint8 status;

    NextSprite resolved[NEXT_N_SPRITES + 1];
    /* Apart from the rest, so that many can be compared with a row at once. */
    guint16 tops[NEXT_N_SPRITES];
    gint16 heights[NEXT_N_SPRITES + 1]; /* 0 if hidden */
    guint n_resolved;
    guint first_changed; /* during this row, perhaps behind the scan */

    guint row;
    gint64 row_start;
    guint scanned;
    guint cycles;
    gboolean gave_up;
    NextStroke strokes[NEXT_N_SPRITES];
    guint n_strokes;
    guint n_painted;

    guint16 lines[2][NEXT_SCREEN_WIDTH];
    gboolean has_pixels[2];
    guint shown; /* the other line is being drawn */
} NextSprites;

/* Shows the row just drawn, and starts on this one. */
void next_sprites_start_row(NextMachine *m, guint row, gint64 cycle);
/* Call before changing anything that painting depends on. */
void next_sprites_paint(NextMachine *m, gint64 cycle);

/* Ports $303B, $57 and $5B. */
void next_sprites_select(NextMachine *m, guint8 value);
guint8 next_sprites_read_status(NextMachine *m, gint64 cycle);
void next_sprites_write_attribute(NextMachine *m, guint8 value, gint64 cycle);
void next_sprites_write_pattern(NextMachine *m, guint8 value, gint64 cycle);
/* NextRegs $34 to $39 and $75 to $79. */
void next_sprites_write_nextreg(NextMachine *m, guint8 reg, guint8 value, gint64 cycle);
