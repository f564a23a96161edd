/* Pictures wrapped round a model's faces. */
#pragma once

#include "engine/solid/bitmap.h"

/* Larger ones are averaged down. A whole sprite is a tenth of this across. */
#define TEXTURE_LONGEST_SIDE 1024

/* A place on a texture: from 0 to 1 rightwards, and from 0 to 1 upwards. */
typedef struct {
    float u, v;
} TextureSpot;

typedef struct {
    GdkPixbuf *bitmap;
    gboolean clamps; /* beyond its edges, instead of repeating */
    const guint8 *pixels;
    int width, height, stride;
} Texture;

Texture *texture_new(GdkPixbuf *bitmap, gboolean clamps);
void texture_free(Texture *texture);

/* The RGBA of the nearest pixel. */
const guint8 *texture_at(const Texture *texture, double u, double v);
/*
 * The mean colour of a convex face, as 0xRRGGBB. Returns TRUE only if the face is sure to be that
 * one opaque colour all over.
 */
gboolean texture_survey(const Texture *texture, const TextureSpot *corners, guint n_corners,
                        guint32 *mean);
