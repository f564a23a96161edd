/* Each decal is the rectangle of one ink that most improves one of the views. */
#include "engine/solid/hull.h"

#define DECAL_POINTS 4
#define SMALLEST 2      /* cells each way */
#define LEAST_GAIN 12.0 /* cells put wholly right */
#define OUTERMOST 3.0   /* cells by which the hull may stand proud of a facet that takes decals */
#define ONE_PLANE 0.97
#define LAMP_WEIGHT 3.0
#define BARRED (-1e6)
#define NO_PLANE (-1)

/* The hull so far, from one sight. */
typedef struct {
    Sight sight;
    Glimpse glimpses[SURVEY_CELLS];
    int planes[SURVEY_CELLS]; /* the first facet in the same plane, if it may take a decal */
} Canvas;

typedef struct {
    int left, right, top, bottom; /* the last of each is outside */
    double gain;
} Patch;

typedef struct {
    Facet decal;
    gboolean is_pair;
    double worth; /* for each decal */
} Choice;

static Vector normal_of(const Facet *facet)
{
    Vector normal = polygon_normal(facet->corners, facet->n_corners);
    return vector_scale(normal, 1 / fmax(vector_length(normal), 1e-9));
}

static int plane_of(const Hull *hull, const Facet *facet)
{
    Vector normal = normal_of(facet);
    int plane = NO_PLANE;
    for (int i = (int)hull->n_facets - 1; i >= 0; i--) {
        const Facet *other = &hull->facets[i];
        for (guint k = 0; k < other->n_corners; k++) {
            if (vector_dot(normal, vector_subtract(other->corners[k], *facet->corners)) > OUTERMOST)
                return NO_PLANE;
        }
        plane = vector_dot(normal, normal_of(other)) > ONE_PLANE ? i : plane;
    }
    return plane;
}

static void draw(Canvas *canvas, const Facet *facet, int plane)
{
    Cover cover;
    facet_cover(facet, canvas->sight, &cover);
    for (guint i = 0; i < cover.count && facet_sight(facet) == canvas->sight; i++) {
        div_t place = div(cover.cells[i], SURVEY_SIDE);
        double depth = cover_depth(&cover, place.rem + 0.5, place.quot + 0.5);
        canvas->glimpses[cover.cells[i]] = (Glimpse){(float)depth, facet->ink};
        canvas->planes[cover.cells[i]] = plane;
    }
}

static void draw_hull(Canvas *canvas, const Hull *hull, Sight sight)
{
    canvas->sight = sight;
    for (guint i = 0; i < SURVEY_CELLS; i++)
        canvas->planes[i] = NO_PLANE;
    for (guint i = 0; i < hull->n_facets; i++)
        draw(canvas, &hull->facets[i], plane_of(hull, &hull->facets[i]));
    for (guint i = 0; i < hull->n_decals; i++)
        draw(canvas, &hull->decals[i], NO_PLANE);
}

static double gain_at(const Survey *survey, const Canvas *canvas, guint cell, int ink)
{
    int wanted = survey->sights[canvas->sight][cell].ink;
    return wanted == NO_INK
               ? -0.1
               : survey->unlike[wanted][canvas->glimpses[cell].ink] - survey->unlike[wanted][ink];
}

/* The run of columns with the greatest sum, for these rows. */
static void try_rows(Patch *best, const double sums[SURVEY_SIDE], int top, int bottom)
{
    Patch run = {.top = top, .bottom = bottom};
    for (run.right = 1; run.right <= SURVEY_SIDE; run.right++) {
        run.gain += sums[run.right - 1];
        if (run.gain <= 0) {
            run.gain = 0;
            run.left = run.right;
        } else if (run.gain > best->gain && run.right - run.left >= SMALLEST) {
            *best = run;
        }
    }
}

static Patch best_patch(const Survey *survey, const Canvas *canvas, int plane, int ink)
{
    double gains[SURVEY_CELLS], row_gains[SURVEY_SIDE] = {0};
    for (guint i = 0; i < SURVEY_CELLS; i++) {
        gains[i] = canvas->planes[i] == plane ? gain_at(survey, canvas, i, ink) : BARRED;
        row_gains[i / SURVEY_SIDE] += fmax(gains[i], 0);
    }
    Patch best = {0};
    for (int top = 0; top < SURVEY_SIDE; top++) {
        double sums[SURVEY_SIDE] = {0};
        for (int row = top; row < SURVEY_SIDE && row_gains[top] > 0; row++) {
            for (int column = 0; column < SURVEY_SIDE; column++)
                sums[column] += gains[row * SURVEY_SIDE + column];
            if (row + 1 - top >= SMALLEST && row_gains[row] > 0)
                try_rows(&best, sums, top, row + 1);
        }
    }
    return best;
}

static Facet decal_of(const Canvas *canvas, Patch patch, int ink)
{
    Facet decal = {.n_corners = DECAL_POINTS, .ink = ink};
    for (int k = 0; k < DECAL_POINTS; k++) {
        int column = k < 2 ? patch.left : patch.right;
        int row = k % 3 == 0 ? patch.top : patch.bottom;
        int cell = MIN(row, patch.bottom - 1) * SURVEY_SIDE + MIN(column, patch.right - 1);
        decal.corners[canvas->sight % 2 ? k : DECAL_POINTS - 1 - k] =
            sight_point(canvas->sight, column, row, canvas->glimpses[cell].depth);
    }
    return decal;
}

/* Whether the model has much the same on its other side, clear of this one. */
static gboolean has_twin(const Survey *survey, const Facet *decal)
{
    Facet twin = facet_mirrored(decal);
    guint n_right = 0;
    for (guint k = 0; k < DECAL_POINTS; k++)
        n_right += decal->corners[k].x >= SURVEY_SIDE / 2.0;
    facet_paint(&twin, survey);
    return n_right % DECAL_POINTS == 0 && survey->unlike[twin.ink][decal->ink] < 0.2;
}

static double weight_of(const Survey *survey, Sight sight, int ink)
{
    guint32 shade = solid_colour_lit(&survey->inks[ink], 1);
    gboolean is_warm = shade >> 16 >= 0xB0 && (shade & 0xFF) + 0x20 < shade >> 16;
    return sight >= FROM_BEHIND && ink != 0 && is_warm ? LAMP_WEIGHT : 1;
}

static void try_plane(Choice *best, const Hull *hull, const Survey *survey, const Canvas *canvas,
                      int plane)
{
    /* A patch of the body's own colour would only look like a hole in a window. */
    for (int ink = canvas->sight < FROM_BEHIND; ink < survey->n_inks; ink++) {
        Patch patch = best_patch(survey, canvas, plane, ink);
        double worth = patch.gain * weight_of(survey, canvas->sight, ink);
        if (worth <= best->worth)
            continue;
        Facet decal = decal_of(canvas, patch, ink);
        facet_paint(&decal, survey);
        gboolean is_pair = has_twin(survey, &decal);
        if (decal.ink == ink && hull->n_points + DECAL_POINTS * (1 + is_pair) <= HULL_MAX_POINTS)
            *best = (Choice){decal, is_pair, worth};
    }
}

static void add_decal(Hull *hull, Facet decal)
{
    hull->decals[hull->n_decals++] = decal;
    hull->n_points += DECAL_POINTS;
}

void hull_add_decals(Hull *hull, const Survey *survey)
{
    static const Sight sights[] = {FROM_RIGHT, FROM_ABOVE, FROM_BEHIND, FROM_AHEAD};
    g_autofree Canvas *canvas = g_new0(Canvas, 1);
    while (hull->n_points + DECAL_POINTS <= HULL_MAX_POINTS) {
        Choice best = {.worth = LEAST_GAIN};
        for (gsize i = 0; i < G_N_ELEMENTS(sights); i++) {
            draw_hull(canvas, hull, sights[i]);
            gboolean shows[HULL_MAX_FACETS] = {0};
            for (guint cell = 0; cell < SURVEY_CELLS; cell++) {
                int plane = canvas->planes[cell];
                if (plane != NO_PLANE && !shows[plane]) {
                    shows[plane] = TRUE;
                    try_plane(&best, hull, survey, canvas, plane);
                }
            }
        }
        if (best.decal.n_corners == 0)
            return;
        add_decal(hull, best.decal);
        if (best.is_pair)
            add_decal(hull, facet_mirrored(&best.decal));
    }
}
