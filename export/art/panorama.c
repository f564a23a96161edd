/* Cuts the two bands of the horizon into the tiles and palettes that the tilemap has room for. */
#include "export/art/bake.h"

#include "export/art/palette.h"
#include "export/art/sampler.h"

#define TILE 8
#define TILE_PIXELS (TILE * TILE)
#define WIDTH (BAKED_PANORAMA_COLUMNS * TILE)
#define MAX_PLACES (BAKED_PANORAMA_MAX_ROWS * BAKED_PANORAMA_COLUMNS)
#define MIRROR_X 0x08
#define MIRROR_Y 0x04
/* A hole in place of a colour is as bad as the worst wrong colour. */
#define HOLE_DISTANCE 600000

static const guint8 mirrorings[] = {0, MIRROR_X, MIRROR_Y, MIRROR_X | MIRROR_Y};

/* One place in the map. It either owns a tile or shows that of another place. */
typedef struct {
    guint8 pixels[TILE_PIXELS];
    guint palette;
    gboolean is_empty;
    guint owner;
    guint8 mirroring;
} Place;

/* Showing the tile of `owner`, in its palette, at another place. */
typedef struct {
    guint place, owner;
    guint8 mirroring;
    guint cost;
} Substitute;

/* Returns the band's first row. */
static guint copy_band(const GdkPixbuf *band, Sample *picture, guint end_row)
{
    int height = gdk_pixbuf_get_height(band);
    guint first_row = end_row - height;
    for (int y = 0; y < height; y++) {
        const guint8 *pixel = bitmap_pixel(band, 0, y);
        for (int x = 0; x < WIDTH; x++, pixel += 4)
            picture[(first_row + y) * WIDTH + x] =
                (Sample){{pixel[0], pixel[1], pixel[2]}, pixel[3]};
    }
    return first_row;
}

static const Sample *opaque_sample(const Sample *picture, guint place, guint pixel)
{
    guint x = place % BAKED_PANORAMA_COLUMNS * TILE + pixel % TILE;
    guint y = place / BAKED_PANORAMA_COLUMNS * TILE + pixel / TILE;
    const Sample *sample = &picture[y * WIDTH + x];
    return sample->coverage > G_MAXINT8 ? sample : NULL;
}

static Ink ink_of(const Sample *sample, const Glow *glow)
{
    return (Ink){sample->colour, glow_of_colour(glow, colour9_from_rgb(sample->colour))};
}

static void reduce_colours(const Sample *picture, const Glow *glow, Place *places, guint n_places,
                           Palette *palettes)
{
    g_autofree Histogram *colours = g_new0(Histogram, n_places);
    for (guint i = 0; i < n_places; i++) {
        for (guint pixel = 0; pixel < TILE_PIXELS; pixel++) {
            const Sample *sample = opaque_sample(picture, i, pixel);
            if (sample)
                histogram_add_lit(&colours[i], colour9_from_rgb(sample->colour),
                                  ink_of(sample, glow).lit, 1);
        }
    }
    guint choices[MAX_PLACES];
    palettes_share(colours, n_places, palettes, BAKED_PANORAMA_PALETTES, choices);
    for (guint i = 0; i < n_places; i++) {
        places[i] =
            (Place){.palette = choices[i], .is_empty = colours[i].n_colours == 0, .owner = i};
        for (guint pixel = 0; pixel < TILE_PIXELS; pixel++) {
            const Sample *sample = opaque_sample(picture, i, pixel);
            if (sample)
                places[i].pixels[pixel] =
                    1 + palette_nearest_ink(&palettes[choices[i]], ink_of(sample, glow));
        }
    }
}

/* Gives up once the cost reaches `limit`. */
static guint difference(const Place *wanted, const Place *shown, guint8 mirroring,
                        const Palette *palettes, guint limit)
{
    guint flip =
        (mirroring & MIRROR_X ? TILE - 1 : 0) | (mirroring & MIRROR_Y ? TILE_PIXELS - TILE : 0);
    guint cost = 0;
    for (guint pixel = 0; pixel < TILE_PIXELS && cost < limit; pixel++) {
        guint8 a = wanted->pixels[pixel], b = shown->pixels[pixel ^ flip];
        if (a && b)
            cost += colour_distance(palettes[wanted->palette].colours[a - 1],
                                    palettes[shown->palette].colours[b - 1]);
        else if (a || b)
            cost += HOLE_DISTANCE;
    }
    return cost;
}

static gboolean owns_tile(const Place *places, guint place)
{
    return !places[place].is_empty && places[place].owner == place;
}

/* The best of the tiles that other places own; only an exact one if `limit` is 1. */
static Substitute find_substitute(const Place *places, guint n_places, guint place,
                                  const Palette *palettes, guint limit)
{
    Substitute best = {place, place, 0, limit};
    for (guint other = 0; other < n_places && best.cost > 0; other++) {
        if (other == place || !owns_tile(places, other))
            continue;
        for (guint i = 0; i < G_N_ELEMENTS(mirrorings); i++) {
            guint cost =
                difference(&places[place], &places[other], mirrorings[i], palettes, best.cost);
            if (cost < best.cost)
                best = (Substitute){place, other, mirrorings[i], cost};
        }
    }
    return best;
}

static void substitute(Place *places, guint n_places, Substitute choice)
{
    for (guint i = 0; i < n_places; i++) {
        if (places[i].owner == choice.place) {
            places[i].owner = choice.owner;
            places[i].mirroring ^= choice.mirroring;
        }
    }
}

/* Gives up the tiles that will be missed least, until the rest fit beside the transparent one. */
static void drop_tiles(Place *places, guint n_places, const Palette *palettes, guint n_tiles)
{
    Substitute choices[MAX_PLACES] = {0};
    for (gboolean first = TRUE; n_tiles >= BAKED_MAX_TILES; n_tiles--, first = FALSE) {
        guint n_users[MAX_PLACES] = {0};
        for (guint i = 0; i < n_places; i++)
            n_users[places[i].owner]++;
        guint cheapest = 0;
        guint64 least = G_MAXUINT64;
        for (guint i = 0; i < n_places; i++) {
            if (!owns_tile(places, i))
                continue;
            if (first || !owns_tile(places, choices[i].owner))
                choices[i] = find_substitute(places, n_places, i, palettes, G_MAXUINT);
            if ((guint64)choices[i].cost * n_users[i] < least) {
                least = (guint64)choices[i].cost * n_users[i];
                cheapest = i;
            }
        }
        substitute(places, n_places, choices[cheapest]);
    }
}

static void share_tiles(Place *places, guint n_places, const Palette *palettes)
{
    guint n_tiles = 0;
    for (guint i = 0; i < n_places; i++) {
        if (!places[i].is_empty)
            substitute(places, n_places, find_substitute(places, i, i, palettes, 1));
        n_tiles += owns_tile(places, i);
    }
    drop_tiles(places, n_places, palettes, n_tiles);
}

static void write_map(const Place *places, guint n_places, BakedPanorama *panorama)
{
    guint16 tiles[MAX_PLACES] = {0};
    panorama->n_tiles = 1;
    for (guint i = 0; i < n_places; i++) {
        if (!owns_tile(places, i))
            continue;
        tiles[i] = panorama->n_tiles++;
        for (guint byte = 0; byte < BAKED_TILE_BYTES; byte++)
            panorama->tiles[tiles[i]][byte] =
                places[i].pixels[2 * byte] << 4 | places[i].pixels[2 * byte + 1];
    }
    for (guint i = 0; i < n_places; i++)
        panorama->map[i / BAKED_PANORAMA_COLUMNS][i % BAKED_PANORAMA_COLUMNS] = (BakedTile){
            tiles[places[i].owner], places[places[i].owner].palette << 4 | places[i].mirroring};
}

void bake_panorama(GdkPixbuf *far_band, GdkPixbuf *near_band, const Glow *glow,
                   BakedPanorama *panorama)
{
    guint near_height = gdk_pixbuf_get_height(near_band);
    guint rows = (gdk_pixbuf_get_height(far_band) + near_height + TILE - 1) / TILE;
    g_assert(rows <= BAKED_PANORAMA_MAX_ROWS);
    *panorama = (BakedPanorama){.rows = rows, .near_height = near_height};
    guint n_places = rows * BAKED_PANORAMA_COLUMNS;
    g_autofree Sample *picture = g_new0(Sample, MAX_PLACES * TILE_PIXELS);
    copy_band(far_band, picture, copy_band(near_band, picture, rows * TILE));

    g_autofree Place *places = g_new0(Place, MAX_PLACES);
    Palette palettes[BAKED_PANORAMA_PALETTES];
    reduce_colours(picture, glow, places, n_places, palettes);
    share_tiles(places, n_places, palettes);
    write_map(places, n_places, panorama);
    for (guint i = 0; i < BAKED_PANORAMA_PALETTES; i++)
        palette_export(&palettes[i], &panorama->palette[16 * i], &panorama->lit[16 * i]);
}
