/* Chooses a few fifteen-colour palettes for many pictures to share. */
#pragma once

#include "export/art/colour.h"

#define PALETTE_SIZE 15 /* and transparency */

/* A colour, and what it is at night if it glows; 0 if it does not. */
typedef struct {
    Rgb colour;
    Colour9 lit;
} Ink;

/* The colours that one picture needs, and how badly. */
typedef struct {
    guint n_colours;
    Colour9 colours[N_COLOURS9], lit[N_COLOURS9];
    float weights[N_COLOURS9];
} Histogram;

typedef struct {
    guint n_colours;
    Rgb colours[PALETTE_SIZE]; /* each one of the Next's */
    Colour9 lit[PALETTE_SIZE];
} Palette;

void histogram_add(Histogram *histogram, Colour9 colour, float weight);
void histogram_add_lit(Histogram *histogram, Colour9 colour, Colour9 lit, float weight);
Ink histogram_ink(const Histogram *histogram, guint index);

guint ink_night_distance(Colour9 wanted, Ink offered);

/* As colour_distance(), by day and by night. */
static inline guint ink_distance(Ink wanted, Ink offered)
{
    /* Worse than any wrong colour: something glows that should not. */
    const guint stray_light = 1000000;
    guint by_day = colour_distance(wanted.colour, offered.colour);
    if (wanted.lit)
        return by_day + ink_night_distance(wanted.lit, offered);
    return by_day + (offered.lit ? stray_light : 0);
}

static inline Ink palette_ink(const Palette *palette, guint index)
{
    return (Ink){palette->colours[index], palette->lit[index]};
}

void palette_set_ink(Palette *palette, guint index, Ink ink);

/* The index of the entry that looks most like `colour`. The palette must not be empty. */
guint palette_nearest(const Palette *palette, Rgb colour);
guint palette_nearest_ink(const Palette *palette, Ink ink);
/* Drops the colours that others can best stand in for, until `room` entries are free. */
void palette_make_room(Palette *palette, guint room);
/* Writes entries 1 to 15 of a hardware palette, and their colours at night. */
void palette_export(const Palette *palette, Colour9 entries[16], Colour9 lit[16]);

/*
 * Fills in `palettes`, and gives each picture one of them in `choices`. Palettes that are not
 * needed are left empty.
 */
void palettes_share(const Histogram *pictures, guint n_pictures, Palette *palettes,
                    guint n_palettes, guint *choices);
