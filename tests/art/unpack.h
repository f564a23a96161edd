/* Turns baked art back into RGBA pictures, as the Next's hardware would show it. */
#pragma once

#include "export/art/baked.h"

GdkPixbuf *unpack_image(const BakedArt *art, guint image, guint magnify);
GdkPixbuf *unpack_step(const BakedArt *art, const BakedKind *kind, int step);
GdkPixbuf *unpack_panorama(const BakedPanorama *panorama);

guint8 *pixel_at(const GdkPixbuf *picture, int x, int y);
guint count_cells(const BakedImage *image);
