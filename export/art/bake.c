/*
 * Sprites and their palettes. Each drawing is first reduced to a few inks, which are colours of a
 * palette that it shares with similar drawings. Fog then changes what each ink prints as, one ink
 * at a time, so that a shape never changes with its colours.
 */
#include "export/art/bake.h"

#include "export/art/ladder.h"
#include "export/art/palette.h"

#define N_PALETTES 16
#define PLAYER_PALETTE 0
#define FIRST_CLEAR_PALETTE 1
#define FIRST_FOG_PALETTE 9
/* Less fog than this cannot show in 3 bits, and ignoring it lets magnified steps share images. */
#define FAINTEST_FOG 0.12
/* How much an ink prefers the colour that it had one step nearer. Stops it flipping to and fro. */
#define STEADINESS 0.3
/* Colours that arise only where others blend matter less than those the artist chose. */
#define BLEND_WEIGHT 0.15F

typedef struct {
    const Drawing *drawing;
    BakedKind *kind;
    Ladder ladder;
    guint palette;
    Palette inks;
    float ink_weights[PALETTE_SIZE];
} Subject;

/* The entry of a palette that each ink prints as. */
typedef struct {
    guint palette;
    guint entries[PALETTE_SIZE];
} Printing;

typedef struct {
    CellStore *store;
    Rgb fog;
    Palette palettes[N_PALETTES];
} Baker;

/* The square root keeps small bright details, such as lamps, from being outvoted. */
static void add_counts(Histogram *histogram, const guint counts[N_COLOURS9], float weight)
{
    float total = 0;
    for (guint i = 0; i < N_COLOURS9; i++)
        total += (float)counts[i];
    for (guint i = 0; i < N_COLOURS9; i++)
        if (counts[i] > 0)
            histogram_add(histogram, i, weight * sqrtf((float)counts[i] / total));
}

static int raster_area(const Raster *raster)
{
    return raster->columns * raster->rows * BAKED_CELL_SIZE * BAKED_CELL_SIZE;
}

static void count_colours(Histogram *histogram, const Drawing *drawing, const Raster *raster)
{
    guint chosen[N_COLOURS9] = {0}, blended[N_COLOURS9] = {0};
    int width = gdk_pixbuf_get_width(drawing->pixels);
    for (int y = 0; y < gdk_pixbuf_get_height(drawing->pixels); y += 2) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(drawing->pixels) + y * gdk_pixbuf_get_rowstride(drawing->pixels);
        for (int x = 0; x < width; x++, pixel += 4)
            if (pixel[3] > G_MAXINT8)
                chosen[colour9_from_rgb((Rgb){pixel[0], pixel[1], pixel[2]})]++;
    }
    for (int i = 0; i < raster_area(raster); i++)
        if (raster->pixels[i].coverage)
            blended[colour9_from_rgb(raster->pixels[i].colour)]++;
    add_counts(histogram, chosen, 1);
    add_counts(histogram, blended, BLEND_WEIGHT);
}

static guint16 print_raster(Baker *baker, const Raster *raster, const Palette *inks,
                            const Printing *printing)
{
    g_autofree guint8 *pixels = g_malloc0(raster_area(raster));
    for (int i = 0; i < raster_area(raster); i++)
        if (raster->pixels[i].coverage)
            pixels[i] = 1 + printing->entries[palette_nearest(inks, raster->pixels[i].colour)];
    return cell_store_add(baker->store, pixels, raster->columns, raster->rows, printing->palette);
}

static Printing clear_printing(const Baker *baker, guint palette, const Palette *inks)
{
    Printing printing = {.palette = palette};
    for (guint i = 0; i < inks->n_colours; i++)
        printing.entries[i] = palette_nearest(&baker->palettes[palette], inks->colours[i]);
    return printing;
}

static gboolean draw_player(Raster *raster, const Drawing *drawing)
{
    g_autoptr(Sampler) sampler = sampler_new(drawing->pixels);
    return raster_draw(raster, sampler, drawing->width * BAKED_PLAYER_SCALE,
                       drawing->height * BAKED_PLAYER_SCALE, BAKED_MAX_PLAYER_CELLS);
}

gboolean bake_player_fits(const Drawing *drawing)
{
    Raster raster = {0};
    gboolean fits = draw_player(&raster, drawing);
    raster_clear(&raster);
    return fits;
}

static void bake_player(Baker *baker, const Drawing *drawings, guint16 *images)
{
    Raster rasters[BAKED_CAR_ANGLES] = {0};
    Histogram colours = {0};
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        draw_player(&rasters[angle], &drawings[angle]);
        count_colours(&colours, &drawings[angle], &rasters[angle]);
    }
    Palette *palette = &baker->palettes[PLAYER_PALETTE];
    guint choice;
    palettes_share(&colours, 1, palette, 1, &choice);
    Printing printing = clear_printing(baker, PLAYER_PALETTE, palette);
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++) {
        images[angle] = print_raster(baker, &rasters[angle], palette, &printing);
        raster_clear(&rasters[angle]);
    }
}

/* Only the entries that the drawing calls for, so that its blends take no neighbour's hue. */
static void choose_inks(Subject *subject, const Palette *palette, const Histogram *colours)
{
    float weights[PALETTE_SIZE] = {0};
    for (guint i = 0; i < colours->n_colours; i++)
        weights[palette_nearest(palette, rgb_from_colour9(colours->colours[i]))] +=
            colours->weights[i];
    for (guint i = 0; i < palette->n_colours; i++) {
        if (weights[i] > 0) {
            subject->ink_weights[subject->inks.n_colours] = weights[i];
            subject->inks.colours[subject->inks.n_colours++] = palette->colours[i];
        }
    }
}

static void choose_clear_palettes(Baker *baker, Subject *subjects, guint n_subjects)
{
    g_autofree Histogram *colours = g_new0(Histogram, n_subjects);
    g_autofree guint *choices = g_new(guint, n_subjects);
    for (guint i = 0; i < n_subjects; i++) {
        const Ladder *ladder = &subjects[i].ladder;
        count_colours(&colours[i], subjects[i].drawing, &ladder->rasters[ladder->largest_step]);
    }
    palettes_share(colours, n_subjects, &baker->palettes[FIRST_CLEAR_PALETTE],
                   FIRST_FOG_PALETTE - FIRST_CLEAR_PALETTE, choices);
    for (guint i = 0; i < n_subjects; i++) {
        subjects[i].palette = FIRST_CLEAR_PALETTE + choices[i];
        choose_inks(&subjects[i], &baker->palettes[subjects[i].palette], &colours[i]);
    }
}

static gboolean is_foggy(int step)
{
    return fog_amount(baked_step_scale(step)) >= FAINTEST_FOG;
}

static void choose_fog_palettes(Baker *baker, const Subject *subjects, guint n_subjects)
{
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(Histogram));
    /* Neighbouring steps want much the same colours, so every third one stands for them. */
    for (int step = BAKED_N_STEPS - 1; is_foggy(step); step -= 3) {
        double scale = baked_step_scale(step);
        for (const Subject *subject = subjects; subject < subjects + n_subjects; subject++) {
            Histogram colours = {0};
            for (guint i = 0; i < subject->inks.n_colours; i++)
                histogram_add(
                    &colours,
                    colour9_from_rgb(colour_in_fog(subject->inks.colours[i], baker->fog, scale)),
                    subject->ink_weights[i] * (float)(scale * subject->drawing->height));
            g_array_append_val(wanted, colours);
        }
    }
    g_autofree guint *choices = g_new(guint, wanted->len);
    palettes_share(&g_array_index(wanted, Histogram, 0), wanted->len,
                   &baker->palettes[FIRST_FOG_PALETTE], N_PALETTES - FIRST_FOG_PALETTE, choices);
}

static Printing foggy_printing(const Baker *baker, const Subject *subject, int step,
                               const Printing *nearer)
{
    Rgb ideal[PALETTE_SIZE], before[PALETTE_SIZE];
    for (guint i = 0; i < subject->inks.n_colours; i++) {
        ideal[i] = colour_in_fog(subject->inks.colours[i], baker->fog, baked_step_scale(step));
        before[i] = baker->palettes[nearer->palette].colours[nearer->entries[i]];
    }
    Printing best = *nearer;
    double least = INFINITY;
    for (guint index = 0; index < N_PALETTES; index++) {
        const Palette *palette = &baker->palettes[index];
        Printing printing = {.palette = index};
        double cost = 0;
        for (guint i = 0; i < subject->inks.n_colours; i++) {
            double ink_cost = INFINITY;
            for (guint entry = 0; entry < palette->n_colours; entry++) {
                double miss = colour_distance(palette->colours[entry], ideal[i]) +
                              STEADINESS * colour_distance(palette->colours[entry], before[i]);
                if (miss < ink_cost) {
                    ink_cost = miss;
                    printing.entries[i] = entry;
                }
            }
            cost += subject->ink_weights[i] * ink_cost;
        }
        if (cost < least) {
            least = cost;
            best = printing;
        }
    }
    return best;
}

static void bake_steps(Baker *baker, const Subject *subject)
{
    Printing printing = clear_printing(baker, subject->palette, &subject->inks);
    int clear_images[LADDER_N_STEPS];
    memset(clear_images, -1, sizeof clear_images);
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        BakedStep *baked = &subject->kind->steps[step];
        int index = ladder_raster_for(&subject->ladder, step, &baked->magnify);
        const Raster *raster = &subject->ladder.rasters[index];
        if (is_foggy(step)) {
            printing = foggy_printing(baker, subject, step, &printing);
            baked->image = print_raster(baker, raster, &subject->inks, &printing);
            continue;
        }
        if (clear_images[index] < 0)
            clear_images[index] = print_raster(baker, raster, &subject->inks, &printing);
        baked->image = clear_images[index];
    }
}

static void start_subject(Subject *subject, const KindSource *source, const Drawing *drawing,
                          BakedKind *kind)
{
    *kind = (BakedKind){.width = (guint)ceil(drawing->width),
                        .height = (guint)ceil(drawing->height),
                        .spans_road = source->spans_road,
                        .importance = source->importance};
    subject->drawing = drawing;
    subject->kind = kind;
    ladder_build(&subject->ladder, drawing, source->max_cells);
}

void bake_sprites(const ThemeSource *source, CellStore *store, BakedKind *kinds, BakedArt *art)
{
    static const KindSource rival = {.importance = 2, .max_cells = BAKED_MAX_RIVAL_CELLS};
    guint n_kinds = source->kinds->len, n_subjects = n_kinds + BAKED_CAR_ANGLES;
    g_autofree Subject *subjects = g_new0(Subject, n_subjects);
    for (guint i = 0; i < n_kinds; i++) {
        const KindSource *kind = &g_array_index(source->kinds, KindSource, i);
        start_subject(&subjects[i], kind, &kind->drawing, &kinds[i]);
    }
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++)
        start_subject(&subjects[n_kinds + angle], &rival, &source->rival[angle],
                      &art->rival[angle]);

    Baker baker = {.store = store, .fog = source->colours.fog};
    bake_player(&baker, source->player, art->player);
    choose_clear_palettes(&baker, subjects, n_subjects);
    choose_fog_palettes(&baker, subjects, n_subjects);
    for (guint i = 0; i < n_subjects; i++) {
        bake_steps(&baker, &subjects[i]);
        ladder_clear(&subjects[i].ladder);
    }

    for (guint i = 0; i < N_PALETTES; i++)
        palette_export(&baker.palettes[i], &art->sprite_palette[16 * i]);
    art->n_kinds = n_kinds;
    art->kinds = kinds;
    cell_store_lend(store, art);
}
