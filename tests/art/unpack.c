#include "tests/art/unpack.h"

guint8 *pixel_at(const GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_get_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture) + 4 * x;
}

guint count_cells(const BakedImage *image)
{
    guint count = 0;
    for (int i = 0; i < image->columns * image->rows; i++)
        count += image->cells[i] != BAKED_NO_CELL;
    return count;
}

static void put_nibble(GdkPixbuf *picture, int x, int y, const guint8 *pattern, int offset,
                       const Colour9 *palette)
{
    guint entry = pattern ? pattern[offset / 2] >> (offset % 2 ? 0 : 4) & 15 : 0;
    Rgb colour = rgb_from_colour9(entry ? palette[entry] : 0);
    memcpy(pixel_at(picture, x, y),
           (guint8[]){colour.red, colour.green, colour.blue, entry ? 255 : 0}, 4);
}

GdkPixbuf *unpack_image(const BakedArt *art, guint image, guint magnify)
{
    const BakedImage *grid = &art->images[image];
    int side = BAKED_CELL_SIZE << magnify, width = grid->columns * side, height = grid->rows * side;
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            guint16 cell = grid->cells[y / side * grid->columns + x / side];
            put_nibble(picture, x, y,
                       cell == BAKED_NO_CELL ? NULL : art->cells + cell * BAKED_CELL_BYTES,
                       (y % side >> magnify) * BAKED_CELL_SIZE + (x % side >> magnify),
                       art->sprite_palette + 16 * grid->palette);
        }
    }
    return picture;
}

GdkPixbuf *unpack_step(const BakedArt *art, const BakedKind *kind, int step)
{
    return unpack_image(art, kind->steps[step].image, kind->steps[step].magnify);
}

GdkPixbuf *unpack_panorama(const BakedPanorama *panorama)
{
    int width = 8 * BAKED_PANORAMA_COLUMNS;
    int height = 8 * (int)(panorama->far_rows + panorama->near_rows);
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            BakedTile place = panorama->map[y / 8][x / 8];
            int across = place.attribute & 8 ? 7 - x % 8 : x % 8;
            int down = place.attribute & 4 ? 7 - y % 8 : y % 8;
            put_nibble(picture, x, y, panorama->tiles[place.tile], 8 * down + across,
                       panorama->palette + (place.attribute & 0xF0));
        }
    }
    return picture;
}
