/* Turns baked art back into RGBA pictures, as the Next's hardware would show it. */
#pragma once

#include "export/art/baked.h"

typedef struct {
    int width, height, foot_gap;
    double centre;
    Rgb mean;
} Outline;

GdkPixbuf *unpack_image(const BakedArt *art, guint image, guint magnify);
GdkPixbuf *unpack_step(const BakedArt *art, const BakedKind *kind, int step);
GdkPixbuf *unpack_rival(const BakedArt *art, guint angle, guint livery, int step);
GdkPixbuf *unpack_panorama(const BakedPanorama *panorama);

Outline measure_picture(const GdkPixbuf *picture);
Outline measure_outline(const BakedArt *art, guint image);
guint8 *pixel_at(const GdkPixbuf *picture, int x, int y);
guint count_cells(const BakedImage *image);
/* Different cells, over every step of the kinds. */
guint count_kinds_cells(const BakedArt *art, const BakedKind *kinds, guint n_kinds);
guint count_traffic_cells(const BakedArt *art);
