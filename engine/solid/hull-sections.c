#include "engine/solid/hull.h"

#define SIDES 8
#define SECTIONS 6

static double line_error(const double *rows, gsize width, gsize from, gsize to)
{
    double error = 0;
    for (gsize row = from + 1; row < to; row++) {
        double share = (double)(row - from) / (double)(to - from);
        for (gsize i = 0; i < width; i++)
            error += fabs(rows[from * width + i] * (1 - share) + rows[to * width + i] * share -
                          rows[row * width + i]);
    }
    return error;
}

double knots_choose(const double *rows, int count, int width, int n_knots, int *knots)
{
    /* By a row, and the knot that it would be. */
    double errors[SURVEY_SIDE][SOLID_FACE_MAX_CORNERS] = {0};
    int before[SURVEY_SIDE][SOLID_FACE_MAX_CORNERS] = {0};
    for (int to = 1; to < count; to++) {
        for (int knot = 0; knot < n_knots; knot++)
            errors[to][knot] = INFINITY;
        for (int from = 0; from < to; from++) {
            double error = line_error(rows, width, from, to);
            for (int knot = 1; knot < n_knots; knot++) {
                if (errors[from][knot - 1] + error < errors[to][knot]) {
                    errors[to][knot] = errors[from][knot - 1] + error;
                    before[to][knot] = from;
                }
            }
        }
    }
    knots[n_knots - 1] = count - 1;
    for (int knot = n_knots - 1; knot > 0; knot--)
        knots[knot - 1] = before[knots[knot]][knot];
    return errors[count - 1][n_knots - 1];
}

/* Outwards from each side of a section, in the columns and rows of a sight along the model. */
static const double outwards[SIDES][2] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                          {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};

static void reach_for(double reaches[SURVEY_SIDE][SIDES], Sight along, Vector point)
{
    int slice = (int)vector_dot(point, sight_point(along, 0, 0, 1));
    double *reach = reaches[CLAMP(slice, 0, SURVEY_SIDE - 1)];
    for (int side = 0; side < SIDES; side++)
        reach[side] =
            fmax(reach[side],
                 vector_dot(point, sight_point(along, outwards[side][0], outwards[side][1], 0)));
}

/* How far each slice reaches in each direction. An empty one is like its neighbour. */
static void measure_slices(const Survey *survey, Sight along, double reaches[SURVEY_SIDE][SIDES])
{
    for (int i = 0; i < SURVEY_SIDE * SIDES; i++)
        reaches[i / SIDES][i % SIDES] = -INFINITY;
    for (Sight sight = 0; sight < N_SIGHTS; sight++) {
        for (int i = 0; i < SURVEY_CELLS; i++) {
            Glimpse glimpse = survey->sights[sight][i];
            div_t place = div(i, SURVEY_SIDE);
            gboolean is_floor = sight / 2 == FROM_ABOVE / 2 && glimpse.depth < 1;
            if (glimpse.ink != NO_INK && !is_floor)
                reach_for(reaches, along,
                          sight_point(sight, place.rem + 0.5, place.quot + 0.5, glimpse.depth));
        }
    }
    for (int step = 1; step < 2 * SURVEY_SIDE - 1; step++) {
        int slice = step < SURVEY_SIDE ? step : 2 * SURVEY_SIDE - 2 - step;
        if (isinf(reaches[slice][0]))
            memcpy(reaches[slice], reaches[slice + (step < SURVEY_SIDE ? -1 : 1)], sizeof *reaches);
    }
}

/* Where a side meets the next. */
static Vector corner_of(const double reach[SIDES], int side, Sight along, double depth)
{
    int next = (side + 1) % SIDES;
    const double *a = outwards[side], *b = outwards[next];
    double turn = a[0] * b[1] - a[1] * b[0];
    return sight_point(along, (reach[side] * b[1] - reach[next] * a[1]) / turn,
                       (a[0] * reach[next] - b[0] * reach[side]) / turn, depth);
}

static void add_painted(Hull *hull, const Survey *survey, Facet facet)
{
    facet_paint(&facet, survey);
    hull->facets[hull->n_facets++] = facet;
}

void hull_of_sections(Hull *hull, const Survey *survey)
{
    Vector size = survey->cell;
    Sight along = size.z >= fmax(size.x, size.y) ? FROM_AHEAD
                  : size.y >= size.x             ? FROM_ABOVE
                                                 : FROM_RIGHT;
    double reaches[SURVEY_SIDE][SIDES];
    measure_slices(survey, along, reaches);
    if (isinf(reaches[0][0]))
        return;
    int knots[SECTIONS];
    knots_choose((const double *)reaches, SURVEY_SIDE, SIDES, SECTIONS, knots);
    Vector rings[SECTIONS][SIDES];
    for (int i = 0; i < SECTIONS * SIDES; i++) {
        int slice = knots[i / SIDES];
        rings[i / SIDES][i % SIDES] =
            corner_of(reaches[slice], i % SIDES, along, slice * SURVEY_SIDE / (SURVEY_SIDE - 1.0));
    }
    Facet near = {.n_corners = SIDES}, far = near;
    for (int side = 0; side < SIDES; side++) {
        int next = (side + 1) % SIDES;
        near.corners[SIDES - 1 - side] = rings[0][side];
        far.corners[side] = rings[SECTIONS - 1][side];
        for (int i = 1; i < SECTIONS; i++)
            add_painted(hull, survey,
                        (Facet){.n_corners = 4,
                                .corners = {rings[i - 1][side], rings[i - 1][next], rings[i][next],
                                            rings[i][side]}});
    }
    add_painted(hull, survey, near);
    add_painted(hull, survey, far);
    hull->n_points = SECTIONS * SIDES;
}
