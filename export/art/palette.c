#include "export/art/palette.h"

#define SETTLING_ROUNDS 2
#define UNKNOWN_MISS (-1.0F)

/* A palette and what it costs to show each of the Next's colours with it. */
typedef struct {
    Palette palette;
    float misses[N_COLOURS9];
} PaletteCandidate;

void histogram_add_lit(Histogram *histogram, Colour9 colour, Colour9 lit, float weight)
{
    guint i = 0;
    while (i < histogram->n_colours &&
           (histogram->colours[i] != colour || histogram->lit[i] != lit))
        i++;
    /* Only with lights can it be full, and one more of so many would never be chosen. */
    if (i == N_COLOURS9)
        return;
    if (i == histogram->n_colours) {
        histogram->colours[histogram->n_colours++] = colour;
        histogram->lit[i] = lit;
        histogram->weights[i] = 0;
    }
    histogram->weights[i] += weight;
}

void histogram_add(Histogram *histogram, Colour9 colour, float weight)
{
    histogram_add_lit(histogram, colour, 0, weight);
}

Ink histogram_ink(const Histogram *histogram, guint index)
{
    return (Ink){rgb_from_colour9(histogram->colours[index]), histogram->lit[index]};
}

guint ink_night_distance(Colour9 wanted, Ink offered)
{
    Rgb dimmed = {offered.colour.red / 3, offered.colour.green / 3, offered.colour.blue / 3};
    return colour_distance(rgb_from_colour9(wanted),
                           offered.lit ? rgb_from_colour9(offered.lit) : dimmed);
}

void palette_set_ink(Palette *palette, guint index, Ink ink)
{
    palette->colours[index] = ink.colour;
    palette->lit[index] = ink.lit;
}

guint palette_nearest_ink(const Palette *palette, Ink ink)
{
    guint nearest = 0, least = G_MAXUINT;
    for (guint i = 0; i < palette->n_colours && least > 0; i++) {
        guint distance = ink_distance(ink, palette_ink(palette, i));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

guint palette_nearest(const Palette *palette, Rgb colour)
{
    return palette_nearest_ink(palette, (Ink){colour, 0});
}

static void drop_entry(Palette *palette, guint index)
{
    palette->n_colours--;
    palette_set_ink(palette, index, palette_ink(palette, palette->n_colours));
}

void palette_make_room(Palette *palette, guint room)
{
    while (palette->n_colours + room > PALETTE_SIZE) {
        guint spare = 0, least = G_MAXUINT;
        for (guint i = 1; i < palette->n_colours; i++) {
            for (guint k = 0; k < i; k++) {
                guint distance = ink_distance(palette_ink(palette, i), palette_ink(palette, k));
                if (distance <= least) {
                    least = distance;
                    spare = i;
                }
            }
        }
        drop_entry(palette, spare);
    }
}

void palette_export(const Palette *palette, Colour9 entries[16], Colour9 lit[16])
{
    for (guint i = 0; i < palette->n_colours; i++) {
        entries[1 + i] = colour9_from_rgb(palette->colours[i]);
        lit[1 + i] = palette->lit[i];
    }
}

/* A palette that is being chosen from among the wanted colours. None is invented by averaging. */
typedef struct {
    const Histogram *wanted;
    guint *distances; /* a row for each colour that is offered */
    guint n_chosen, chosen[PALETTE_SIZE];
} Choice;

/* Adds whichever of the wanted colours does the most good. */
static void add_best_colour(Choice *choice)
{
    guint n = choice->wanted->n_colours, misses[N_COLOURS9];
    memset(misses, 0xFF, n * sizeof *misses);
    for (guint k = 0; k < choice->n_chosen; k++) {
        const guint *distances = choice->distances + choice->chosen[k] * n;
        for (guint i = 0; i < n; i++)
            misses[i] = MIN(misses[i], distances[i]);
    }
    guint best = 0;
    double least = INFINITY;
    for (guint tried = 0; tried < n; tried++) {
        if (misses[tried] == 0)
            continue;
        const guint *distances = choice->distances + tried * n;
        double cost = 0;
        for (guint i = 0; i < n && cost < least; i++)
            cost += choice->wanted->weights[i] * (float)MIN(misses[i], distances[i]);
        if (cost < least) {
            least = cost;
            best = tried;
        }
    }
    choice->chosen[choice->n_chosen++] = best;
}

static float miss_of(const Palette *palette, Ink ink)
{
    if (palette->n_colours == 0)
        return INFINITY;
    return (float)ink_distance(ink, palette_ink(palette, palette_nearest_ink(palette, ink)));
}

static void fit(PaletteCandidate *candidate, const Histogram *wanted)
{
    guint n = wanted->n_colours;
    Ink inks[N_COLOURS9];
    for (guint i = 0; i < n; i++)
        inks[i] = histogram_ink(wanted, i);
    g_autofree guint *distances = g_new(guint, n * n);
    for (guint offered = 0; offered < n; offered++)
        for (guint i = 0; i < n; i++)
            distances[offered * n + i] = ink_distance(inks[i], inks[offered]);

    Choice choice = {wanted, .distances = distances};
    while (choice.n_chosen < MIN(n, PALETTE_SIZE))
        add_best_colour(&choice);
    /* The first choices were compromises made for a palette of two or three: choose them again. */
    for (guint i = 0; n > PALETTE_SIZE && i < PALETTE_SIZE / 3; i++) {
        choice.chosen[i] = choice.chosen[--choice.n_chosen];
        add_best_colour(&choice);
    }
    candidate->palette.n_colours = choice.n_chosen;
    for (guint i = 0; i < choice.n_chosen; i++)
        palette_set_ink(&candidate->palette, i, inks[choice.chosen[i]]);
    for (guint i = 0; i < N_COLOURS9; i++)
        candidate->misses[i] = UNKNOWN_MISS;
}

static float candidate_miss(PaletteCandidate *candidate, const Histogram *picture, guint index)
{
    if (picture->lit[index])
        return miss_of(&candidate->palette, histogram_ink(picture, index));
    float *miss = &candidate->misses[picture->colours[index]];
    if (*miss == UNKNOWN_MISS)
        *miss = miss_of(&candidate->palette, histogram_ink(picture, index));
    return *miss;
}

/* Gives each picture its best candidate. Returns whether all of them are shown exactly. */
static gboolean assign(const Histogram *pictures, guint n_pictures, PaletteCandidate *candidates,
                       guint n_candidates, guint *choices, double *costs)
{
    gboolean all_exact = TRUE;
    for (guint i = 0; i < n_pictures; i++) {
        costs[i] = INFINITY;
        for (guint k = 0; k < n_candidates; k++) {
            double cost = 0;
            for (guint c = 0; c < pictures[i].n_colours; c++)
                cost += pictures[i].weights[c] * candidate_miss(&candidates[k], &pictures[i], c);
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
        histogram_add_lit(wanted, picture->colours[c], picture->lit[c], picture->weights[c]);
}

/* A new palette serves the worst-served picture, and then whichever others it still has room for.
 */
static void found(PaletteCandidate *candidate, const Histogram *pictures, guint n_pictures,
                  const double *costs)
{
    Histogram wanted = {0};
    gboolean is_wanted[2][N_COLOURS9] = {0};
    for (;;) {
        const Histogram *neediest = NULL;
        double most = 0;
        for (guint i = 0; i < n_pictures; i++) {
            guint n_new = 0;
            for (guint c = 0; c < pictures[i].n_colours; c++)
                n_new += !is_wanted[pictures[i].lit[c] != 0][pictures[i].colours[c]];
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
            is_wanted[neediest->lit[c] != 0][neediest->colours[c]] = TRUE;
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
