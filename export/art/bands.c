#include "export/art/bands.h"

#include "export/art/colour.h"
#include "export/art/sampler.h"

#define WIDTH (BAKED_PANORAMA_COLUMNS * 8)
#define MOST_ROWS (BAKED_PANORAMA_MAX_ROWS * 8)
/* Up to this height a panorama is squeezed by leaving rows out, which keeps pixel art sharp. */
#define TALLEST_THINNED 96
/* A row with at least this share of its pixels is a wall, and one without it a skyline. */
#define WALL_SHARE 0.9
#define GROUND_SHARE 0.5

/* Lengths are in rows, at the panorama's width. */
typedef struct {
    const GdkPixbuf *picture;
    double height;
    double base; /* above the horizon */
} Layer;

typedef struct {
    Sample pixels[WIDTH]; /* each covers all or nothing */
    gboolean is_near;
} Row;

static Layer layer_of(const GdkPixbuf *picture)
{
    double height = (double)WIDTH * gdk_pixbuf_get_height(picture) / gdk_pixbuf_get_width(picture);
    return (Layer){.picture = picture, .height = fmax(1, round(height))};
}

static double share_of_row(const Layer *layer, int y)
{
    return (double)bitmap_count_solid(layer->picture, y) / gdk_pixbuf_get_width(layer->picture);
}

/* How far above the layer's base lies its first row that is more than `share` solid. */
static double height_to(const Layer *layer, double share)
{
    int rows = gdk_pixbuf_get_height(layer->picture), y = 0;
    while (y < rows && share_of_row(layer, y) <= share)
        y++;
    return ceil(layer->height * (rows - y) / rows);
}

/* The height of the lowest gap in the layer's skyline. */
static double lowest_gap(const Layer *layer)
{
    return height_to(layer, nextafter(1, 0));
}

/*
 * Bands made for stacking meet along a wall, or in open sky. A far picture that would hang over a
 * skyline belongs behind it, and so does one that is the same canvas and too tall to stack.
 */
static gboolean overlap(const Layer *far, const Layer *near)
{
    if (share_of_row(near, 0) >= WALL_SHARE)
        return FALSE;
    return share_of_row(far, gdk_pixbuf_get_height(far->picture) - 1) >= GROUND_SHARE ||
           (far->height == near->height && far->height + near->height > TALLEST_THINNED);
}

static void paint_layer(GArray *rows, const Layer *layer, double squeeze, gboolean is_near)
{
    int n_rows = (int)rows->len;
    double base = round(layer->base * squeeze);
    double height = fmax(1, round((layer->base + layer->height) * squeeze) - base);
    SampleFrame frame = {0, n_rows - base - height, WIDTH, height};
    g_autoptr(Sampler) sampler = sampler_new(layer->picture);
    g_autofree Sample *samples = sampler_scale(sampler, frame, WIDTH, n_rows);
    for (int i = 0; i < WIDTH * n_rows; i++) {
        Row *row = &g_array_index(rows, Row, i / WIDTH);
        if (samples[i].coverage > G_MAXINT8) {
            row->pixels[i % WIDTH] = (Sample){samples[i].colour, G_MAXUINT8};
            row->is_near |= is_near;
        }
    }
}

static guint64 row_difference(const Row *a, const Row *b)
{
    guint64 sum = 0;
    for (int x = 0; x < WIDTH; x++)
        sum += a->pixels[x].coverage == b->pixels[x].coverage
                   ? colour_distance(a->pixels[x].colour, b->pixels[x].colour)
                   : colour_distance((Rgb){0}, (Rgb){128, 128, 128});
    return sum;
}

/* From each of some even stretches, takes the row that is most like the one above it. */
static void thin_rows(GArray *rows)
{
    guint n_rows = rows->len, n_spare = MAX(n_rows, BANDS_LEVEL_HEIGHT) - BANDS_LEVEL_HEIGHT;
    for (guint i = n_spare; i > 0; i--) {
        guint dullest = 0;
        guint64 least = G_MAXUINT64;
        for (guint y = 1 + (i - 1) * (n_rows - 1) / n_spare; y <= i * (n_rows - 1) / n_spare; y++) {
            guint64 difference =
                row_difference(&g_array_index(rows, Row, y - 1), &g_array_index(rows, Row, y));
            if (difference < least) {
                least = difference;
                dullest = y;
            }
        }
        g_array_remove_index(rows, dullest);
    }
}

static gboolean is_even(const Row *row)
{
    for (int x = 1; x < WIDTH; x++)
        if (row->pixels[x].coverage != row->pixels[0].coverage ||
            colour9_from_rgb(row->pixels[x].colour) != colour9_from_rgb(row->pixels[0].colour))
            return FALSE;
    return TRUE;
}

/* A hill brings more of the sky into view, so a painted one goes on upwards. */
static void extend_sky(GArray *rows)
{
    Row top = g_array_index(rows, Row, 0);
    if (rows->len < BANDS_LEVEL_HEIGHT || !top.pixels[0].coverage || !is_even(&top))
        return;
    while (rows->len < MOST_ROWS)
        g_array_prepend_val(rows, top);
}

/*
 * The first row of the near band. What shows behind the near picture must scroll with it, so
 * overlapping ones part at a row of one colour, where no tear can be seen, or else not at all.
 */
static guint find_seam(const GArray *rows, gboolean overlaps)
{
    guint seam = 0;
    while (seam + 1 < rows->len && !g_array_index(rows, Row, seam).is_near)
        seam++;
    while (overlaps && seam > 0 && !is_even(&g_array_index(rows, Row, seam - 1)))
        seam--;
    return seam;
}

static GdkPixbuf *picture_of_rows(const GArray *rows, guint first, guint end)
{
    GdkPixbuf *picture = bitmap_new_clear(WIDTH, (int)MAX(1, end - first));
    for (guint y = first; y < end; y++) {
        guint8 *pixel = bitmap_pixel(picture, 0, (int)(y - first));
        for (int x = 0; x < WIDTH; x++, pixel += 4) {
            Sample sample = g_array_index(rows, Row, y).pixels[x];
            memcpy(pixel,
                   (guint8[]){sample.colour.red, sample.colour.green, sample.colour.blue,
                              sample.coverage},
                   4);
        }
    }
    return picture;
}

void bands_arrange(GdkPixbuf **far_band, GdkPixbuf **near_band)
{
    g_autoptr(GdkPixbuf) far_picture = *far_band, near_picture = *near_band;
    Layer far = layer_of(far_picture), near = layer_of(near_picture);
    gboolean overlaps = overlap(&far, &near);
    if (!overlaps)
        far.base = near.height;
    else if (far.height < near.height)
        far.base = lowest_gap(&near);

    double far_top = height_to(&far, 0);
    double drawn = fmax(1, fmax(far_top > 0 ? far.base + far_top : 0, height_to(&near, 0)));
    double squeeze = drawn > TALLEST_THINNED ? BANDS_LEVEL_HEIGHT / drawn : 1;
    g_autoptr(GArray) rows = g_array_new(FALSE, TRUE, sizeof(Row));
    g_array_set_size(rows, (guint)lround(drawn * squeeze));
    paint_layer(rows, &far, squeeze, FALSE);
    paint_layer(rows, &near, squeeze, TRUE);
    thin_rows(rows);
    extend_sky(rows);

    guint seam = find_seam(rows, overlaps);
    *far_band = picture_of_rows(rows, 0, seam);
    *near_band = picture_of_rows(rows, MAX(seam, rows->len / MOST_ROWS), rows->len);
}
