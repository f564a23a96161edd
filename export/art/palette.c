#include "export/art/palette.h"

#define SETTLING_ROUNDS 2

/* A palette and what it costs to show each of the Next's colours with it. */
typedef struct {
    Palette palette;
    float misses[N_COLOURS9];
} PaletteCandidate;

void histogram_add(Histogram *histogram, Colour9 colour, float weight)
{
    guint i = 0;
    while (i < histogram->n_colours && histogram->colours[i] != colour)
        i++;
    if (i == histogram->n_colours) {
        histogram->colours[histogram->n_colours++] = colour;
        histogram->weights[i] = 0;
    }
    histogram->weights[i] += weight;
}

guint palette_nearest(const Palette *palette, Rgb colour)
{
    guint nearest = 0, least = G_MAXUINT;
    for (guint i = 0; i < palette->n_colours; i++) {
        guint distance = colour_distance(palette->colours[i], colour);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void palette_make_room(Palette *palette, guint room)
{
    while (palette->n_colours + room > PALETTE_SIZE) {
        guint spare = 0, least = G_MAXUINT;
        for (guint i = 1; i < palette->n_colours; i++) {
            for (guint k = 0; k < i; k++) {
                guint distance = colour_distance(palette->colours[i], palette->colours[k]);
                if (distance <= least) {
                    least = distance;
                    spare = i;
                }
            }
        }
        palette->colours[spare] = palette->colours[--palette->n_colours];
    }
}

void palette_export(const Palette *palette, Colour9 entries[16])
{
    for (guint i = 0; i < palette->n_colours; i++)
        entries[1 + i] = colour9_from_rgb(palette->colours[i]);
}

/* Adds whichever of the wanted colours does the most good. No colour is invented by averaging. */
static void add_best_colour(Palette *palette, const Histogram *wanted, const Rgb *colours)
{
    guint misses[N_COLOURS9];
    for (guint i = 0; i < wanted->n_colours; i++) {
        misses[i] = G_MAXUINT;
        for (guint k = 0; k < palette->n_colours; k++)
            misses[i] = MIN(misses[i], colour_distance(colours[i], palette->colours[k]));
    }
    guint best = 0;
    double least = INFINITY;
    for (guint tried = 0; tried < wanted->n_colours; tried++) {
        if (misses[tried] == 0)
            continue;
        double cost = 0;
        for (guint i = 0; i < wanted->n_colours && cost < least; i++)
            cost +=
                wanted->weights[i] * MIN(misses[i], colour_distance(colours[i], colours[tried]));
        if (cost < least) {
            least = cost;
            best = tried;
        }
    }
    palette->colours[palette->n_colours++] = colours[best];
}

static void fit(PaletteCandidate *candidate, const Histogram *wanted)
{
    Rgb colours[N_COLOURS9];
    for (guint i = 0; i < wanted->n_colours; i++)
        colours[i] = rgb_from_colour9(wanted->colours[i]);
    Palette *palette = &candidate->palette;
    palette->n_colours = 0;
    while (palette->n_colours < MIN(wanted->n_colours, PALETTE_SIZE))
        add_best_colour(palette, wanted, colours);
    /* The first choices were compromises made for a palette of two or three: choose them again. */
    for (guint i = 0; wanted->n_colours > PALETTE_SIZE && i < PALETTE_SIZE / 3; i++) {
        palette->colours[i] = palette->colours[--palette->n_colours];
        add_best_colour(palette, wanted, colours);
    }
    for (guint i = 0; i < N_COLOURS9; i++) {
        Rgb colour = rgb_from_colour9(i);
        candidate->misses[i] =
            palette->n_colours == 0
                ? INFINITY
                : (float)colour_distance(colour,
                                         palette->colours[palette_nearest(palette, colour)]);
    }
}

/* Gives each picture its best candidate. Returns whether all of them are shown exactly. */
static gboolean assign(const Histogram *pictures, guint n_pictures,
                       const PaletteCandidate *candidates, guint n_candidates, guint *choices,
                       double *costs)
{
    gboolean all_exact = TRUE;
    for (guint i = 0; i < n_pictures; i++) {
        costs[i] = INFINITY;
        for (guint k = 0; k < n_candidates; k++) {
            double cost = 0;
            for (guint c = 0; c < pictures[i].n_colours; c++)
                cost += pictures[i].weights[c] * candidates[k].misses[pictures[i].colours[c]];
            if (cost < costs[i]) {
                costs[i] = cost;
                choices[i] = k;
            }
        }
        all_exact &= costs[i] == 0;
    }
    return all_exact;
}

static void add_picture(Histogram *wanted, const Histogram *picture)
{
    for (guint c = 0; c < picture->n_colours; c++)
        histogram_add(wanted, picture->colours[c], picture->weights[c]);
}

/* A new palette serves the worst-served picture, and then whichever others it still has room for.
 */
static void found(PaletteCandidate *candidate, const Histogram *pictures, guint n_pictures,
                  const double *costs)
{
    Histogram wanted = {0};
    gboolean is_wanted[N_COLOURS9] = {0};
    for (;;) {
        const Histogram *neediest = NULL;
        double most = 0;
        for (guint i = 0; i < n_pictures; i++) {
            guint n_new = 0;
            for (guint c = 0; c < pictures[i].n_colours; c++)
                n_new += !is_wanted[pictures[i].colours[c]];
            gboolean fits = wanted.n_colours == 0 || wanted.n_colours + n_new <= PALETTE_SIZE;
            if (n_new > 0 && fits && costs[i] > most) {
                most = costs[i];
                neediest = &pictures[i];
            }
        }
        if (!neediest)
            break;
        add_picture(&wanted, neediest);
        for (guint c = 0; c < neediest->n_colours; c++)
            is_wanted[neediest->colours[c]] = TRUE;
    }
    fit(candidate, &wanted);
}

static void fit_to_members(PaletteCandidate *candidate, guint index, const Histogram *pictures,
                           guint n_pictures, const guint *choices)
{
    Histogram wanted = {0};
    for (guint i = 0; i < n_pictures; i++)
        if (choices[i] == index)
            add_picture(&wanted, &pictures[i]);
    fit(candidate, &wanted);
}

/* Starts with one palette for all, and adds one a round, refitting the others to who is left. */
void palettes_share(const Histogram *pictures, guint n_pictures, Palette *palettes,
                    guint n_palettes, guint *choices)
{
    g_autofree PaletteCandidate *candidates = g_new0(PaletteCandidate, n_palettes);
    g_autofree double *costs = g_new(double, n_pictures);
    for (guint i = 0; i < n_pictures; i++)
        choices[i] = 0;
    guint n_used = 1;
    for (guint round = 0; round < n_palettes + SETTLING_ROUNDS; round++) {
        for (guint k = 0; k < n_used; k++)
            fit_to_members(&candidates[k], k, pictures, n_pictures, choices);
        if (assign(pictures, n_pictures, candidates, n_used, choices, costs))
            break;
        if (n_used < n_palettes) {
            found(&candidates[n_used++], pictures, n_pictures, costs);
            assign(pictures, n_pictures, candidates, n_used, choices, costs);
        }
    }
    for (guint k = 0; k < n_palettes; k++)
        palettes[k] = candidates[k].palette;
}
