/* Chooses a few fifteen-colour palettes for many pictures to share. */
#pragma once

#include "export/art/colour.h"

#define PALETTE_SIZE 15 /* and transparency */

/* The colours that one picture needs, and how badly. */
typedef struct {
    guint n_colours;
    Colour9 colours[N_COLOURS9];
    float weights[N_COLOURS9];
} Histogram;

typedef struct {
    guint n_colours;
    Rgb colours[PALETTE_SIZE]; /* each one of the Next's */
} Palette;

void histogram_add(Histogram *histogram, Colour9 colour, float weight);

/* The index of the entry that looks most like `colour`. The palette must not be empty. */
guint palette_nearest(const Palette *palette, Rgb colour);
/* Drops the colours that others can best stand in for, until `room` entries are free. */
void palette_make_room(Palette *palette, guint room);
/* Writes entries 1 to 15 of a hardware palette. */
void palette_export(const Palette *palette, Colour9 entries[16]);

/*
 * Fills in `palettes`, and gives each picture one of them in `choices`. Palettes that are not
 * needed are left empty.
 */
void palettes_share(const Histogram *pictures, guint n_pictures, Palette *palettes,
                    guint n_palettes, guint *choices);
