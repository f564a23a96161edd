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

guint count_kinds_cells(const BakedArt *art, const BakedKind *kinds, guint n_kinds)
{
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    for (const BakedKind *kind = kinds; kind < kinds + n_kinds; kind++) {
        for (int step = 0; step < BAKED_N_STEPS; step++) {
            const BakedImage *image = &art->images[kind->steps[step].image];
            for (int i = 0; i < image->columns * image->rows; i++)
                if (image->cells[i] != BAKED_NO_CELL)
                    g_hash_table_add(cells, GUINT_TO_POINTER(image->cells[i]));
        }
    }
    return g_hash_table_size(cells);
}

guint count_traffic_cells(const BakedArt *art)
{
    g_autoptr(GArray) kinds = g_array_new(FALSE, TRUE, sizeof(BakedKind));
    for (guint i = 0; i < art->n_vehicles; i++) {
        for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++) {
            BakedKind kind = {0};
            memcpy(kind.steps, art->vehicles[i].steps[view], sizeof kind.steps);
            if (art->vehicles[i].has_view[view])
                g_array_append_val(kinds, kind);
        }
    }
    return count_kinds_cells(art, (BakedKind *)(void *)kinds->data, kinds->len);
}

static void put_nibble(GdkPixbuf *picture, int x, int y, const guint8 *pattern, int offset,
                       const Colour9 *palette)
{
    guint entry = pattern ? pattern[offset / 2] >> (offset % 2 ? 0 : 4) & 15 : 0;
    Rgb colour = rgb_from_colour9(entry ? palette[entry] : 0);
    memcpy(pixel_at(picture, x, y),
           (guint8[]){colour.red, colour.green, colour.blue, entry ? 255 : 0}, 4);
}

static GdkPixbuf *unpack_in_palette(const BakedArt *art, guint image, guint magnify, guint palette)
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
                       art->sprite_palette + 16 * palette);
        }
    }
    return picture;
}

GdkPixbuf *unpack_image(const BakedArt *art, guint image, guint magnify)
{
    return unpack_in_palette(art, image, magnify, art->images[image].palette);
}

GdkPixbuf *unpack_rival(const BakedArt *art, guint angle, guint livery, int step)
{
    BakedStep shown = art->rival[angle].steps[step];
    return unpack_in_palette(art, shown.image, shown.magnify, art->liveries[livery]);
}

GdkPixbuf *unpack_step(const BakedArt *art, const BakedKind *kind, int step)
{
    return unpack_image(art, kind->steps[step].image, kind->steps[step].magnify);
}

GdkPixbuf *unpack_panorama(const BakedPanorama *panorama)
{
    int width = 8 * BAKED_PANORAMA_COLUMNS;
    int height = 8 * (int)panorama->rows;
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

Outline measure_picture(const GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    int left = width, right = 0, top = height, bottom = 0, sums[3] = {0}, count = 0;
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        const guint8 *pixel = pixel_at(picture, x, y);
        if (!pixel[3])
            continue;
        left = MIN(left, x);
        right = MAX(right, x + 1);
        top = MIN(top, y);
        bottom = y + 1;
        count++;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += pixel[channel];
    }
    g_assert(count > 0);
    return (Outline){right - left,
                     height - top,
                     height - bottom,
                     (left + right - width) / 2.0,
                     {sums[0] / count, sums[1] / count, sums[2] / count}};
}

Outline measure_outline(const BakedArt *art, guint image)
{
    g_autoptr(GdkPixbuf) picture = unpack_image(art, image, 0);
    return measure_picture(picture);
}
