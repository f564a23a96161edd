/* These have no palette of their own: each borrows the nearest colours that the theme has. */
#include "export/game/wakes.h"

#include <math.h>

#include "export/art/puff.h"

#define N_SHADES 3
#define CLEAR (-1)
#define MAGNIFIED 0x4000
#define NEAREST_SHADOW (150 * BAKED_PLAYER_SCALE)

G_STATIC_ASSERT(WAKE_FRAMES == BAKED_DUST_FRAMES);

/* Entries of one palette, from the lightest shade. */
typedef struct {
    guint palette;
    guint8 entries[N_SHADES];
} WakeInks;

/* A shade, or CLEAR, for a pixel of the wake on the car's right. */
typedef int (*WakeShape)(int x, int y, guint frame);

/* Not the dust's palette, which changes with a track's colours, nor any colour that glows. */
static WakeInks borrow_inks(const BakedArt *art, const Rgb shades[N_SHADES])
{
    WakeInks best = {0};
    guint least = G_MAXUINT;
    for (guint palette = 0; palette < 16 - BAKED_SPARE_PALETTES; palette++) {
        WakeInks inks = {.palette = palette};
        guint total = 0;
        for (guint shade = 0; shade < N_SHADES; shade++) {
            guint nearest = G_MAXUINT / N_SHADES;
            for (guint entry = 1; entry < 16; entry++) {
                guint index = 16 * palette + entry;
                guint miss =
                    colour_distance(shades[shade], rgb_from_colour9(art->sprite_palette[index]));
                if (miss < nearest && !art->sprite_lit[index]) {
                    nearest = miss;
                    inks.entries[shade] = entry;
                }
            }
            total += nearest;
        }
        if (total < least && palette != art->images[art->dust[0]].palette) {
            least = total;
            best = inks;
        }
    }
    return best;
}

static void set_pixel(guint8 *cell, int x, int y, guint8 entry)
{
    cell[(y * BAKED_CELL_SIZE + x) / 2] |= x % 2 ? entry : entry << 4;
}

/* From 0 to 1, the same on every host. */
static double scatter(int x, int y, guint frame)
{
    guint32 mixed = (guint32)(x * 73 + y * 1931 + 17) * 2654435761U + frame * 40503U;
    mixed = (mixed ^ mixed >> 15) * 2246822519U;
    return (mixed >> 24) / 256.0;
}

/* Drops that fan up and out from the tyre, and thin as they go. */
static int spray(int x, int y, guint frame)
{
    double far = hypot((x - 6.0 - (15 - y) * 0.2) / (3.5 + (15 - y) * 0.4), (15 - y) / 14.0);
    if (far > 1 || scatter(x, y, frame) < 1.05 * far - 0.1)
        return CLEAR;
    return (int)(N_SHADES * scatter(y, x, frame) * (0.4 + 0.6 * far));
}

static int sparks(int x, int y, guint frame)
{
    static const double angles[WAKE_FRAMES][4] = {{-1.9, -0.4, 0.7, 1.6}, {-1.1, 0.2, 1.15, 2.1}};
    double right = x - 8, up = 11 - y, far = hypot(right, up);
    if (far < 1.5)
        return 0;
    for (guint ray = 0; ray < G_N_ELEMENTS(*angles); ray++) {
        double angle = angles[frame][ray], length = 6 + 4 * scatter((int)ray, 0, frame);
        double along = right * cos(angle) + up * sin(angle);
        if (along > 0 && along < length && fabs(right * sin(angle) - up * cos(angle)) < 0.6)
            return (int)(N_SHADES * along / length);
    }
    return CLEAR;
}

/* A crown of jets, shown at twice the size. */
static int splash(int x, int y, guint frame)
{
    double lean = (x - 6.5) / (1 + (15 - y) * 0.07), out = fabs(lean) / 5.5;
    double height = (8 + 8 * scatter((int)floor(lean), 0, frame)) * (1 - 0.45 * out * out);
    double up = (15.5 - y) / height;
    if (out > 1 || up > 1 || scatter(x, y, frame) < up - 0.55)
        return CLEAR;
    return up > 0.55 ? 0 : 1 + (scatter(y, x, frame) > 0.35 + up);
}

/* Seen from behind and above: a white core, with tongues that lick down towards the eye. */
static int flame(int x, int y, guint frame)
{
    double length = (frame ? 10.5 : 7.5) * (0.7 + 0.4 * scatter(x, 0, frame));
    double far = hypot((x - 7.5) / (frame ? 6.5 : 5.5), (y - 5) / (y > 5 ? length : 4.5));
    return far >= 1 ? CLEAR : (far > 0.4) + (far > 0.7);
}

static void add_wake(Directory *directory, guint wake, WakeShape shape, WakeInks inks)
{
    for (guint frame = 0; frame < WAKE_FRAMES; frame++) {
        guint8 cell[BAKED_CELL_BYTES] = {0};
        for (int i = 0; i < BAKED_CELL_SIZE * BAKED_CELL_SIZE; i++) {
            int x = i % BAKED_CELL_SIZE, y = i / BAKED_CELL_SIZE, shade = shape(x, y, frame);
            if (shade != CLEAR)
                set_pixel(cell, x, y, inks.entries[shade]);
        }
        guint16 address = directory_add_cell(directory, cell);
        directory->wakes[wake][frame] = directory_add_grid(directory, &address, 1, 1, inks.palette);
    }
}

static void add_puff(Directory *directory, guint wake, Rgb colour)
{
    add_wake(directory, wake, puff_shade, borrow_inks(directory->art, puff_shades(colour).colours));
}

/* A black oval with a dithered rim. */
static guint16 add_shadow(Directory *directory, double width)
{
    const BakedInks *inks = &directory->art->banner_inks;
    guint columns = (guint)ceil(width / BAKED_CELL_SIZE);
    double half_height = 0.6 + width / 20;
    guint16 cells[BAKED_MAX_COLUMNS];
    for (guint column = 0; column < columns; column++) {
        guint8 cell[BAKED_CELL_BYTES] = {0};
        for (int i = 0; i < BAKED_CELL_SIZE * BAKED_CELL_SIZE; i++) {
            int x = i % BAKED_CELL_SIZE, y = i / BAKED_CELL_SIZE;
            double right = (x + 0.5 + (column - columns / 2.0) * BAKED_CELL_SIZE) / (width / 2);
            double up = (BAKED_CELL_SIZE - y - 0.5) / half_height - 1;
            if (pow(fabs(right), 3) + up * up < ((x + y) % 2 ? 0.5 : 1))
                set_pixel(cell, x, y, inks->entries[0]);
        }
        cells[column] = directory_add_cell(directory, cell);
    }
    return directory_add_grid(directory, cells, columns, 1, inks->palette);
}

void wakes_add(Directory *directory)
{
    static const Rgb water[N_SHADES] = {{255, 255, 255}, {182, 219, 255}, {109, 182, 255}};
    const BakedArt *art = directory->art;
    const guint8 *letters = art->banner_inks.entries;
    const WakeInks fire = {art->banner_inks.palette, {letters[1], letters[2], letters[3]}};
    add_puff(directory, WAKE_SAND, (Rgb){219, 182, 109});
    add_puff(directory, WAKE_DIRT, (Rgb){146, 109, 73});
    add_puff(directory, WAKE_POWDER, (Rgb){219, 240, 255});
    add_wake(directory, WAKE_SPRAY, spray, borrow_inks(art, water));
    add_wake(directory, WAKE_SPLASH, splash, borrow_inks(art, water));
    add_wake(directory, WAKE_SPARKS, sparks, fire);
    add_wake(directory, WAKE_FLAME, flame, fire);
    for (guint frame = 0; frame < WAKE_FRAMES; frame++) {
        directory->wakes[WAKE_DUST][frame] = directory_add_image(directory, art->dust[frame]);
        directory->wakes[WAKE_SMOKE][frame] = directory_add_image(directory, art->smoke[frame]);
        directory->wakes[WAKE_SPLASH][frame] |= MAGNIFIED;
        directory->wakes[WAKE_SPARKS][frame] |= MAGNIFIED;
    }
    for (guint size = 0; size < SHADOWS; size++)
        directory->shadows[size] = add_shadow(directory, NEAREST_SHADOW * pow(2, size / -2.0));
}
