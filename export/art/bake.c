/*
 * Scenery, puffs and their palettes. Each drawing is first reduced to a few inks, which are colours
 * of a palette that it shares with similar drawings. Fog then changes what each ink prints as, one
 * ink at a time, so that a shape never changes with its colours.
 */
#include "export/art/bake.h"

#include "export/art/bake-traffic.h"
#include "export/art/footprint.h"
#include "export/art/printing.h"
#include "export/art/puff.h"

#define N_PALETTES (16 - BAKED_SPARE_PALETTES)
#define FIRST_CLEAR_PALETTE N_CAR_PALETTES
#define FIRST_FOG_PALETTE 9
G_STATIC_ASSERT(BAKED_COMMON_PALETTE == N_PALETTES);
/* How much an ink prefers the colour that it had one step nearer. Stops it flipping to and fro. */
#define STEADINESS 0.3
/* Likewise for the whole, which would flash if a change of palette moved all its inks one way. */
#define OVERALL_STEADINESS 2.0

typedef struct {
    const Drawing *drawing;
    BakedKind *kind;
    Ladder ladder;
    int first_foggy_step;
    guint palette;
    Palette inks;
    float ink_weights[PALETTE_SIZE];
} Subject;

/*
 * These have exact colours, in entries of the last palettes that scenery is kept out of. So they
 * never take a hue from the fog or the scenery, nor lend it one. One more entry, after the smoke's,
 * is the headlights'.
 */
enum {
    GUEST_BANNERS,
    GUEST_DUST,
    GUEST_SMOKE,
    N_GUESTS
};
#define FIRST_GUEST_PALETTE (N_PALETTES - N_GUESTS)

typedef struct {
    CellStore *store;
    Rgb fog;
    guint first_for_fog; /* of the palettes */
    /* By entry: how much it is used, and that times the step. */
    float uses[256], steps[256];
    Palette palettes[N_PALETTES + 1]; /* and BAKED_COMMON_PALETTE */
} Baker;

/* Only the entries that the drawing calls for, so that its blends take no neighbour's hue. */
static void choose_inks(Subject *subject, const Palette *palette, const Histogram *colours)
{
    float weights[PALETTE_SIZE] = {0};
    for (guint i = 0; i < colours->n_colours; i++)
        weights[palette_nearest_ink(palette, histogram_ink(colours, i))] += colours->weights[i];
    for (guint i = 0; i < palette->n_colours; i++) {
        if (weights[i] > 0) {
            subject->ink_weights[subject->inks.n_colours] = weights[i];
            palette_set_ink(&subject->inks, subject->inks.n_colours++, palette_ink(palette, i));
        }
    }
}

static void choose_clear_palettes(Baker *baker, Subject *subjects, guint n_subjects, guint first,
                                  guint n_palettes)
{
    if (n_subjects == 0)
        return;
    g_autofree Histogram *colours = g_new0(Histogram, n_subjects);
    g_autofree guint *choices = g_new(guint, n_subjects);
    for (guint i = 0; i < n_subjects; i++) {
        const Ladder *ladder = &subjects[i].ladder;
        count_colours(&colours[i], subjects[i].drawing, &ladder->rasters[ladder->largest_step]);
    }
    palettes_share(colours, n_subjects, &baker->palettes[first], n_palettes, choices);
    for (guint i = 0; i < n_subjects; i++) {
        subjects[i].palette = first + choices[i];
        choose_inks(&subjects[i], &baker->palettes[subjects[i].palette], &colours[i]);
    }
}

static gboolean is_foggy(int step)
{
    return step >= BAKED_FIRST_FOGGY_STEP;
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
                histogram_add_lit(
                    &colours,
                    colour9_from_rgb(colour_in_fog(subject->inks.colours[i], baker->fog, scale)),
                    subject->inks.lit[i],
                    subject->ink_weights[i] * (float)(scale * subject->drawing->height));
            g_array_append_val(wanted, colours);
        }
    }
    g_autofree guint *choices = g_new(guint, wanted->len);
    palettes_share(&g_array_index(wanted, Histogram, 0), wanted->len,
                   &baker->palettes[FIRST_FOG_PALETTE], N_PALETTES - FIRST_FOG_PALETTE, choices);
}

/* The subject's colour as a whole. An ink's weight is about the root of its area. */
static Rgb overall_colour(const Baker *baker, const Subject *subject, const Printing *printing)
{
    float red = 0, green = 0, blue = 0, total = 0;
    for (guint i = 0; i < subject->inks.n_colours; i++) {
        Rgb colour = baker->palettes[printing->palette].colours[printing->entries[i]];
        float area = subject->ink_weights[i] * subject->ink_weights[i];
        red += area * (float)colour.red;
        green += area * (float)colour.green;
        blue += area * (float)colour.blue;
        total += area;
    }
    return (Rgb){(guint8)(red / total), (guint8)(green / total), (guint8)(blue / total)};
}

static Printing foggy_printing(const Baker *baker, const Subject *subject, int step,
                               const Printing *nearer)
{
    Ink ideal[PALETTE_SIZE];
    Rgb before[PALETTE_SIZE];
    for (guint i = 0; i < subject->inks.n_colours; i++) {
        ideal[i] =
            (Ink){colour_in_fog(subject->inks.colours[i], baker->fog, baked_step_scale(step)),
                  subject->inks.lit[i]};
        before[i] = baker->palettes[nearer->palette].colours[nearer->entries[i]];
    }
    Printing best = *nearer;
    double least = INFINITY;
    for (guint index = baker->first_for_fog; index < MAX(N_PALETTES, subject->palette + 1);
         index++) {
        const Palette *palette = &baker->palettes[index];
        Printing printing = {.palette = index};
        double cost = 0;
        for (guint i = 0; i < subject->inks.n_colours && cost < least; i++) {
            double ink_cost = INFINITY;
            for (guint entry = 0; entry < palette->n_colours; entry++) {
                double miss = ink_distance(ideal[i], palette_ink(palette, entry));
                if (miss >= ink_cost)
                    continue;
                miss += STEADINESS * colour_distance(palette->colours[entry], before[i]);
                if (miss < ink_cost) {
                    ink_cost = miss;
                    printing.entries[i] = entry;
                }
            }
            cost += subject->ink_weights[i] * ink_cost;
        }
        if (cost >= least)
            continue;
        cost += OVERALL_STEADINESS * colour_distance(overall_colour(baker, subject, &printing),
                                                     overall_colour(baker, subject, nearer));
        if (cost < least) {
            least = cost;
            best = printing;
        }
    }
    return best;
}

static void note_use(Baker *baker, const Subject *subject, const Printing *printing, int step)
{
    for (guint i = 0; i < subject->inks.n_colours; i++) {
        guint entry = 16 * printing->palette + 1 + printing->entries[i];
        baker->uses[entry] += subject->ink_weights[i];
        baker->steps[entry] += subject->ink_weights[i] * (float)step;
    }
}

static void bake_steps(Baker *baker, const Subject *subject)
{
    Printing printing = clear_printing(baker->palettes, subject->palette, &subject->inks);
    int clear_images[LADDER_N_STEPS];
    memset(clear_images, -1, sizeof clear_images);
    for (int step = 0; step < BAKED_N_STEPS; step++) {
        BakedStep *baked = &subject->kind->steps[step];
        int index = ladder_raster_for(&subject->ladder, step, &baked->magnify);
        const Raster *raster = &subject->ladder.rasters[index];
        if (step >= subject->first_foggy_step) {
            printing = foggy_printing(baker, subject, step, &printing);
            note_use(baker, subject, &printing, step);
            baked->image = print_raster(baker->store, raster, &subject->inks, &printing);
            continue;
        }
        if (clear_images[index] < 0)
            clear_images[index] = print_raster(baker->store, raster, &subject->inks, &printing);
        baked->image = clear_images[index];
    }
}

static void bake_close_ups(Baker *baker, const Subject *subject)
{
    Printing printing = clear_printing(baker->palettes, subject->palette, &subject->inks);
    for (int step = 0; step < BAKED_FIRST_FOGGY_STEP; step++) {
        int index = ladder_close_up_for(&subject->ladder, step);
        if (index < 0)
            continue;
        const Raster *raster = &subject->ladder.rasters[index];
        subject->kind->steps[step] =
            (BakedStep){print_raster(baker->store, raster, &subject->inks, &printing), 1};
        subject->kind->close_ups |= G_GUINT64_CONSTANT(1) << step;
    }
}

static void bake_clear_steps(Baker *baker, const Subject *subject)
{
    Printing printing = clear_printing(baker->palettes, subject->palette, &subject->inks);
    BakedKind *kind = subject->kind;
    for (int i = 0; i < BAKED_CLEAR_STEPS; i++) {
        int step = BAKED_FIRST_FOGGY_STEP + i;
        kind->clear_steps[i] = kind->steps[step];
        if (step < kind->finest[BAKED_COARSENESSES - 1] + BAKED_STEPS_PER_OCTAVE)
            kind->clear_steps[i].image = print_raster(baker->store, &subject->ladder.rasters[step],
                                                      &subject->inks, &printing);
    }
}

static Printing admit_guest(Baker *baker, const Palette *guests, guint guest)
{
    Printing printing = {.palette = FIRST_GUEST_PALETTE + guest};
    Palette *palette = &baker->palettes[printing.palette];
    for (guint i = 0; i < guests[guest].n_colours; i++) {
        printing.entries[i] = palette->n_colours;
        palette_set_ink(palette, palette->n_colours++, palette_ink(&guests[guest], i));
    }
    return printing;
}

static void bake_puff(Baker *baker, const Palette *guests, guint guest, guint16 *frames)
{
    Printing printing = admit_guest(baker, guests, guest);
    for (guint frame = 0; frame < BAKED_DUST_FRAMES; frame++) {
        Raster raster;
        puff_draw(&raster, &guests[guest], frame);
        frames[frame] = print_raster(baker->store, &raster, &guests[guest], &printing);
        raster_clear(&raster);
    }
}

static void bake_guests(Baker *baker, const Palette *guests, BakedArt *art)
{
    bake_puff(baker, guests, GUEST_DUST, art->dust);
    const guint last = FIRST_GUEST_PALETTE + GUEST_SMOKE;
    art->smoke_entry = 16 * last + 1 + baker->palettes[last].n_colours;
    bake_puff(baker, guests, GUEST_SMOKE, art->smoke);
    art->beam_entry = 16 * last + 1 + baker->palettes[last].n_colours;
    Printing banners = admit_guest(baker, guests, GUEST_BANNERS);
    art->banner_inks.palette = banners.palette;
    for (guint i = 0; i < BAKED_BANNER_INKS; i++)
        art->banner_inks.entries[i] = 1 + banners.entries[i];
}

/* Coarse objects borrow the images of further steps, and so take little memory. */
static void choose_finest_steps(BakedKind *kind, const Ladder *ladder)
{
    static const guint most_cells[BAKED_COARSENESSES] = {BAKED_MAX_KIND_CELLS, 12, 8, 5};
    const int furthest = BAKED_FIRST_FOGGY_STEP + BAKED_CLEAR_STEPS - BAKED_STEPS_PER_OCTAVE;
    for (guint coarseness = 1; coarseness < BAKED_COARSENESSES; coarseness++) {
        /* An arch has two legs, and often words on it. */
        guint most = most_cells[coarseness] * (kind->spans_road ? 2 : 1);
        int step = ladder->largest_step;
        while (step < furthest && ladder->rasters[step].n_cells > most)
            step++;
        kind->finest[coarseness] = step > ladder->largest_step ? step : 0;
    }
}

static void start_subject(Subject *subject, const KindSource *source, BakedKind *kind)
{
    *kind = (BakedKind){.spans_road = source->spans_road, .importance = source->importance};
    footprint_measure(kind, &source->drawing);
    subject->drawing = &source->drawing;
    subject->kind = kind;
    subject->first_foggy_step = BAKED_FIRST_FOGGY_STEP;
    ladder_build(&subject->ladder, &source->drawing, source->max_cells);
    if (kind->spans_road)
        ladder_add_close_ups(&subject->ladder, &source->drawing,
                             MIN(3 * source->max_cells, BAKED_MAX_CLOSE_UP_CELLS));
    choose_finest_steps(kind, &subject->ladder);
}

BakedStep baked_plain_step(const BakedKind *kind, guint step)
{
    if (step >= BAKED_FIRST_FOGGY_STEP || !(kind->close_ups >> step & 1))
        return kind->steps[step];
    return (BakedStep){kind->steps[step + BAKED_STEPS_PER_OCTAVE].image, 2};
}

BakedStep baked_coarse_step(const BakedKind *kind, guint step, guint coarseness)
{
    /* A third doubling would take more of a line than it saved in sprites. */
    guint finest = kind->finest[coarseness];
    guint octaves = (step < finest) + (step + BAKED_STEPS_PER_OCTAVE + BAKED_RELUCTANCE < finest);
    step += octaves * BAKED_STEPS_PER_OCTAVE;
    BakedStep baked = octaves > 0 && is_foggy((int)step)
                          ? kind->clear_steps[step - BAKED_FIRST_FOGGY_STEP]
                          : kind->steps[step];
    baked.magnify = MIN(baked.magnify + octaves, BAKED_MAX_MAGNIFY);
    return baked;
}

RivalPaint bake_sprites(const ThemeSource *source, CellStore *store, BakedKind *kinds,
                        BakedArt *art, GCancellable *cancellable)
{
    static const Rgb tyre_smoke = {219, 219, 219};
    guint n_kinds = source->kinds->len;
    g_autofree Subject *subjects = g_new0(Subject, n_kinds);
    for (guint i = 0; i < n_kinds; i++) {
        if (g_cancellable_is_cancelled(cancellable)) {
            while (i-- > 0)
                ladder_clear(&subjects[i].ladder);
            return (RivalPaint){0};
        }
        start_subject(&subjects[i], &g_array_index(source->kinds, KindSource, i), &kinds[i]);
    }
    const Palette guests[N_GUESTS] = {
        [GUEST_BANNERS] = {.n_colours = BAKED_BANNER_INKS,
                           .colours = {{0, 0, 0}, {255, 255, 255}, {255, 219, 36}, {255, 146, 0}}},
        [GUEST_DUST] = puff_shades(source->colours.light[SURFACE_GRAVEL]),
        [GUEST_SMOKE] = puff_shades(tyre_smoke),
    };

    Baker baker = {.store = store, .fog = source->colours.fog};
    baker.first_for_fog = source->hosts_cars ? N_CAR_PALETTES : 0;
    RivalPaint rivals = bake_cars(source, store, baker.palettes, art);
    /* The common kinds have no say in the theme's palettes, so only a track that uses them pays. */
    guint n_own = source->n_own_kinds;
    choose_clear_palettes(&baker, subjects, n_own, FIRST_CLEAR_PALETTE,
                          FIRST_FOG_PALETTE - FIRST_CLEAR_PALETTE);
    choose_clear_palettes(&baker, subjects + n_own, n_kinds - n_own, BAKED_COMMON_PALETTE, 1);
    choose_fog_palettes(&baker, subjects, n_own);
    /* What a driver must dodge or take keeps its bright colours twice as far. */
    for (guint i = n_own; i < n_kinds; i++)
        subjects[i].first_foggy_step += kinds[i].importance == 2 ? BAKED_STEPS_PER_OCTAVE : 0;
    for (guint i = 0; i < N_GUESTS; i++)
        palette_make_room(&baker.palettes[FIRST_GUEST_PALETTE + i],
                          guests[i].n_colours + (i == GUEST_SMOKE));
    for (guint i = 0; i < n_kinds; i++) {
        if (!g_cancellable_is_cancelled(cancellable)) {
            bake_steps(&baker, &subjects[i]);
            bake_close_ups(&baker, &subjects[i]);
            bake_clear_steps(&baker, &subjects[i]);
        }
        ladder_clear(&subjects[i].ladder);
    }
    bake_guests(&baker, guests, art);
    bake_traffic(source, store, art);

    for (guint i = 0; i < G_N_ELEMENTS(baker.palettes); i++)
        palette_export(&baker.palettes[i], &art->sprite_palette[16 * i], &art->sprite_lit[16 * i]);
    for (guint i = 16 * FIRST_FOG_PALETTE; i < 16 * N_PALETTES; i++)
        art->sprite_steps[i] = baker.uses[i] > 0 ? lroundf(baker.steps[i] / baker.uses[i]) : 0;
    art->n_kinds = n_kinds;
    art->kinds = kinds;
    cell_store_lend(store, art);
    return rivals;
}
