#include "engine/solid/key-colour.h"

#include "engine/solid/vector.h"

/* A background reaches a corner, or at least this share of the border. */
#define LEAST_BORDER_SHARE 0.125
/* Distances between colours. The Next's levels are 36 apart, so its other pinks stay. */
#define SAME_COLOUR 30
#define SAME_BLEND 24
/* Smoothing and resizing spread the background this many pixels into an outline. */
#define FRINGE 2
/* Before a screen, one piece is this share of all that is drawn, and of the picture's height. */
#define LEAST_FIGURE_SHARE 0.9
#define LEAST_FIGURE_HEIGHT 0.7

/* From ff00ff to the Next's $E3 as palettes write it: db00ff, e700e7 or e000c0. */
static gboolean is_magenta(const guint8 *pixel)
{
    return pixel[0] >= 0xD8 && pixel[1] <= 0x20 && pixel[2] >= 0xC0;
}

static Vector colour_of(const guint8 *pixel)
{
    return (Vector){pixel[0], pixel[1], pixel[2]};
}

/* The commonest magenta of the border. */
static gboolean find_key(const GdkPixbuf *bitmap, Vector *key)
{
    int right = gdk_pixbuf_get_width(bitmap) - 1, bottom = gdk_pixbuf_get_height(bitmap) - 1;
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    guint n_magenta = 0, n_border = 0, most = 0;
    gboolean has_corner = FALSE;
    for (int y = 0; y <= bottom; y++) {
        gboolean is_end = y == 0 || y == bottom;
        for (int x = 0; x <= right; x += is_end ? 1 : MAX(right, 1), n_border++) {
            const guint8 *pixel = bitmap_pixel(bitmap, x, y);
            if (!is_magenta(pixel))
                continue;
            n_magenta++;
            has_corner |= is_end && (x == 0 || x == right);
            gpointer shade = GUINT_TO_POINTER(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, shade)) + 1;
            g_hash_table_insert(counts, shade, GUINT_TO_POINTER(count));
            if (count > most) {
                most = count;
                *key = colour_of(pixel);
            }
        }
    }
    return has_corner || n_magenta >= LEAST_BORDER_SHARE * n_border;
}

static gboolean is_key(const guint8 *pixel, Vector key)
{
    Vector offset = vector_subtract(colour_of(pixel), key);
    return vector_dot(offset, offset) <= SAME_COLOUR * SAME_COLOUR;
}

/* Whether the key's bright channels are all brighter than its dark ones. */
static gboolean leans_to(const guint8 *pixel, Vector key)
{
    const double channels[] = {key.x, key.y, key.z};
    int bright = G_MAXUINT8, dark = 0;
    for (guint i = 0; i < G_N_ELEMENTS(channels); i++) {
        if (channels[i] > G_MAXINT8)
            bright = MIN(bright, pixel[i]);
        else
            dark = MAX(dark, pixel[i]);
    }
    return bright > dark;
}

/* A blend of the key and a neighbour becomes that neighbour's colour, partly transparent. */
static void unblend(const GdkPixbuf *bitmap, int x, int y, Vector key)
{
    guint8 *pixel = bitmap_pixel(bitmap, x, y);
    if (pixel[3] == 0 || !leans_to(pixel, key))
        return;
    int right = MIN(x + FRINGE, gdk_pixbuf_get_width(bitmap) - 1);
    int bottom = MIN(y + FRINGE, gdk_pixbuf_get_height(bitmap) - 1);
    Vector offset = vector_subtract(colour_of(pixel), key);
    const guint8 *source = pixel;
    double cover = 1;
    gboolean is_at_edge = FALSE;
    for (int row = MAX(y - FRINGE, 0); row <= bottom; row++) {
        for (int column = MAX(x - FRINGE, 0); column <= right; column++) {
            const guint8 *other = bitmap_pixel(bitmap, column, row);
            is_at_edge |= other[3] == 0;
            if (other[3] == 0)
                continue;
            Vector whole = vector_subtract(colour_of(other), key);
            double share = vector_dot(offset, whole) / vector_dot(whole, whole);
            Vector miss = vector_subtract(offset, vector_scale(whole, share));
            if (share < cover && vector_dot(miss, miss) <= SAME_BLEND * SAME_BLEND) {
                cover = share;
                source = other;
            }
        }
    }
    if (is_at_edge && source != pixel) {
        memcpy(pixel, source, 3);
        pixel[3] = CLAMP(lround(255 * cover), 1, 255);
    }
}

static gboolean has_other_colour(const GdkPixbuf *bitmap, Vector key)
{
    int width = gdk_pixbuf_get_width(bitmap), height = gdk_pixbuf_get_height(bitmap);
    for (int i = 0; i < width * height; i++)
        if (!is_key(bitmap_pixel(bitmap, i % width, i / width), key))
            return TRUE;
    return FALSE;
}

static void clear_key(GdkPixbuf *bitmap, Vector key)
{
    int width = gdk_pixbuf_get_width(bitmap), height = gdk_pixbuf_get_height(bitmap);
    for (int y = 0; y < height; y++) {
        guint8 *pixel = bitmap_pixel(bitmap, 0, y);
        for (int x = 0; x < width; x++, pixel += 4)
            if (is_key(pixel, key))
                memset(pixel, 0, 4);
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            unblend(bitmap, x, y, key);
}

void key_colour_remove(GdkPixbuf *bitmap)
{
    Vector key = {0};
    if (find_key(bitmap, &key) && bitmap_is_opaque(bitmap) && has_other_colour(bitmap, key))
        clear_key(bitmap, key);
}

/* Takes the piece that holds `start` out of `drawn`, and returns its area. */
static gsize take_piece(guint8 *drawn, int width, int height, int start, int *last_row)
{
    g_autoptr(GArray) piece = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(piece, start);
    drawn[start] = FALSE;
    for (guint i = 0; i < piece->len; i++) {
        int x = g_array_index(piece, int, i) % width, y = g_array_index(piece, int, i) / width;
        *last_row = MAX(*last_row, y);
        for (int row = MAX(y - 1, 0); row <= MIN(y + 1, height - 1); row++) {
            for (int column = MAX(x - 1, 0); column <= MIN(x + 1, width - 1); column++) {
                int next = row * width + column;
                if (drawn[next])
                    g_array_append_val(piece, next);
                drawn[next] = FALSE;
            }
        }
    }
    return piece->len;
}

/* As against a board of that colour, with lettering or a small emblem on it. */
static gboolean shows_one_figure(const GdkPixbuf *bitmap, Vector key)
{
    int width = gdk_pixbuf_get_width(bitmap), height = gdk_pixbuf_get_height(bitmap);
    g_autofree guint8 *drawn = g_malloc0_n(width, height);
    gsize area = 0;
    for (int i = 0; i < width * height; i++) {
        drawn[i] = !is_key(bitmap_pixel(bitmap, i % width, i / width), key);
        area += drawn[i];
    }
    for (int i = 0; i < width * height; i++) {
        int top = i / width, bottom = top;
        if (drawn[i] && take_piece(drawn, width, height, i, &bottom) >= LEAST_FIGURE_SHARE * area)
            return bottom - top + 1 >= LEAST_FIGURE_HEIGHT * height;
    }
    return FALSE;
}

void key_colour_remove_screen(GdkPixbuf *bitmap)
{
    static const Vector screens[] = {{0, 255, 0}, {0, 255, 255}};
    const guint8 *left = bitmap_pixel(bitmap, 0, 0);
    const guint8 *right = bitmap_pixel(bitmap, gdk_pixbuf_get_width(bitmap) - 1, 0);
    for (guint i = 0; i < G_N_ELEMENTS(screens); i++)
        if (is_key(left, screens[i]) && is_key(right, screens[i]) && bitmap_is_opaque(bitmap) &&
            shows_one_figure(bitmap, screens[i]))
            clear_key(bitmap, screens[i]);
}
