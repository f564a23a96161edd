/* Any picture, fitted to the Next's screen and reduced to its colours. */
#pragma once

#include "export/art/baked.h"

/* The whole of it, as large as fits and in the middle, on clear. Pixel art stays sharp. */
GdkPixbuf *picture_fit(GdkPixbuf *picture, int width, int height);
/* Without its clear margins; NULL if it is all clear. */
GdkPixbuf *picture_trim(GdkPixbuf *picture);
/* Keeps thin lines, and a picture that is faint all over, from being taken for clear. */
void picture_strengthen(GdkPixbuf *picture);
/* Lays `picture` over `ground`, with its top on that row. They are equally wide. */
void picture_lay(GdkPixbuf *ground, const GdkPixbuf *picture, int top);

/*
 * A byte for each pixel, with 0 for the clear ones. It uses only the `n_inks` entries of `palette`
 * that `inks` lists, and sets them. No colour is the one that Layer 2 leaves out.
 */
void picture_reduce(const GdkPixbuf *picture, const guint8 *inks, guint n_inks, guint8 *pixels,
                    Colour9 palette[256]);
/* The colour, or its neighbour if Layer 2 would take it for clear. */
Colour9 picture_opaque_colour(Colour9 colour);
