#include "engine/solid/hull.h"

#define MIDDLE (SURVEY_SIDE / 2.0)

/* A wheel is a ring of one colour and depth that touches the ground, with none of that around it.
 */
#define SPOKES 24
#define IN_TYRE 0.85
#define OUTSIDE_TYRE 1.2
#define TYRE_UNLIKENESS 0.2
#define TYRE_DEPTH 5.0 /* cells */
#define WHEEL_CORNERS 6
#define SILL 0.55 /* of a wheel's radius */

#define THINNEST (SURVEY_SIDE / 4.0) /* aerials, mirrors and signs are no part of the outline */
#define LEAST_KNOTS 6
#define MOST_KNOTS 8
#define MOST_CORNERS (MOST_KNOTS + 2)
#define CLOSE_FIT 1.3 /* cells, on average */
/* A corner that is so nearly as wide as the body lies in its side: at the top, and at the ground.
 */
#define FULL_WIDTH 0.92
#define FULL_WIDTH_BELOW 0.62
#define DEPTH_WEIGHT 0.03

static Glimpse glimpse_at(const Survey *survey, Sight side, double z, double y)
{
    if (z < 0 || z >= SURVEY_SIDE || y < 0 || y >= SURVEY_SIDE)
        return (Glimpse){.ink = NO_INK};
    return survey->sights[side][(int)y * SURVEY_SIDE + (int)z];
}

static double share_of_tyre(const Survey *survey, const Wheel *wheel, double radii)
{
    int n_tried = 0, n_found = 0;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        double angle = 2 * G_PI * spoke / SPOKES, y = wheel->radius * (1 + radii * sin(angle));
        double z = wheel->z + wheel->radius * radii * cos(angle);
        Glimpse at = glimpse_at(survey, FROM_RIGHT, z / survey->cell.z, y / survey->cell.y);
        n_tried += y >= 0;
        n_found += at.ink != NO_INK && survey->unlike[at.ink][wheel->tyre.ink] < TYRE_UNLIKENESS &&
                   fabsf(at.depth - wheel->tyre.depth) < TYRE_DEPTH;
    }
    return (double)n_found / n_tried;
}

double hull_find_wheels(const Survey *survey, Wheel wheels[2])
{
    wheels[0] = wheels[1] = (Wheel){0};
    Vector cell = survey->cell;
    double largest = SURVEY_SIDE * fmin(0.18 * cell.z, 0.45 * cell.y);
    for (int halves = 5; halves * cell.z / 2 < largest && cell.y < 1.1 * cell.z; halves++) {
        for (int place = halves; place <= 2 * SURVEY_SIDE - halves; place++) {
            Wheel wheel = {.z = place * cell.z / 2, .radius = halves * cell.z / 2};
            wheel.tyre =
                glimpse_at(survey, FROM_RIGHT, place / 2.0, wheel.radius * (1 - IN_TYRE) / cell.y);
            if (wheel.tyre.ink == NO_INK || fabs(place / 2.0 - MIDDLE) < MIDDLE / 4)
                continue;
            wheel.likeness = share_of_tyre(survey, &wheel, IN_TYRE) -
                             share_of_tyre(survey, &wheel, OUTSIDE_TYRE);
            Wheel *best = &wheels[place > SURVEY_SIDE];
            *best = wheel.likeness >= best->likeness ? wheel : *best;
        }
    }
    /* Unless they plainly differ, as a dragster's do, the clearer one gives the size of both. */
    const Wheel *clearer = &wheels[wheels[1].likeness > wheels[0].likeness];
    if (fabs(wheels[0].radius - wheels[1].radius) < 0.25 * clearer->radius)
        wheels[0].radius = wheels[1].radius = clearer->radius;
    return fmin(wheels[0].likeness, wheels[1].likeness);
}

static double half_width_at(const Survey *survey, int z, int y)
{
    Glimpse left = glimpse_at(survey, FROM_LEFT, z, y),
            right = glimpse_at(survey, FROM_RIGHT, z, y);
    return left.ink == NO_INK || right.ink == NO_INK ? 0 : (right.depth - left.depth) / 2;
}

static int compare_widths(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* That of the wider part of what is near. */
static double half_width_near(const Survey *survey, Vector place, int along, int upwards)
{
    double widths[SURVEY_CELLS];
    gsize count = 0;
    for (int z = (int)place.z - along; z <= (int)place.z + along; z++) {
        for (int y = (int)place.y - upwards; y <= (int)place.y + upwards; y++) {
            if (half_width_at(survey, z, y) >= THINNEST / 2)
                widths[count++] = half_width_at(survey, z, y);
        }
    }
    qsort(widths, count, sizeof *widths, compare_widths);
    return count ? widths[count * 2 / 3] : THINNEST / 2;
}

/* From the foot of the tail, over the top, to the foot of the nose. Gives how many corners. */
static int trace_outline(const Survey *survey, double sill, Vector corners[MOST_CORNERS])
{
    double heights[SURVEY_SIDE];
    int first = SURVEY_SIDE - MOST_KNOTS, last = 0;
    for (int z = 0; z < SURVEY_SIDE; z++) {
        heights[z] = sill + 2;
        for (int y = (int)sill + 2; y < SURVEY_SIDE; y++) {
            if (half_width_at(survey, z, y) >= THINNEST / 2) {
                heights[z] = y + 1;
                first = MIN(first, z);
                last = z;
            }
        }
    }
    last = MAX(last, first + MOST_KNOTS - 1);
    /* A bumper is not worth a corner. */
    heights[first] = fmax(heights[first], fmax(heights[first + 1], heights[first + 2] - 4));
    heights[last] = fmax(heights[last], fmax(heights[last - 1], heights[last - 2] - 4));
    int knots[MOST_KNOTS], count = last - first + 1, n_knots = LEAST_KNOTS;
    while (knots_choose(heights + first, count, 1, n_knots, knots) > CLOSE_FIT * count &&
           n_knots < MOST_KNOTS)
        n_knots++;
    for (int i = 0; i < n_knots; i++)
        corners[1 + i] =
            (Vector){0, heights[first + knots[i]], first + knots[i] * count / (count - 1.0)};
    corners[0] = (Vector){0, sill, first};
    corners[n_knots + 1] = (Vector){0, sill, last + 1};
    return n_knots + 2;
}

/* The right side is cut into the triangles that best follow its colours and its shape. */
typedef struct {
    double misfits[MOST_CORNERS][MOST_CORNERS]; /* of all that a chord cuts off */
    int tips[MOST_CORNERS][MOST_CORNERS];
} Cuts;

static Facet triangle_of(const Vector *corners, int from, int tip, int to)
{
    return (Facet){.n_corners = 3, .corners = {corners[from], corners[tip], corners[to]}};
}

static double misfit_of(const Survey *survey, Facet triangle)
{
    if (polygon_normal(triangle.corners, 3).x < -1e-6)
        return INFINITY;
    double misfit = facet_paint(&triangle, survey);
    Cover cover;
    facet_cover(&triangle, FROM_RIGHT, &cover);
    for (guint i = 0; i < cover.count; i++) {
        div_t place = div(cover.cells[i], SURVEY_SIDE);
        double gap = cover_depth(&cover, place.rem + 0.5, place.quot + 0.5) - MIDDLE -
                     half_width_at(survey, place.rem, place.quot);
        misfit += DEPTH_WEIGHT * fmin(fabs(gap), THINNEST);
    }
    return misfit;
}

static void plan_cuts(Cuts *cuts, const Survey *survey, const Vector *corners, int count)
{
    for (int span = 2; span < count; span++) {
        for (int from = 0, to = span; to < count; from++, to++) {
            cuts->misfits[from][to] = INFINITY;
            for (int tip = from + 1; tip < to; tip++) {
                double misfit = cuts->misfits[from][tip] + cuts->misfits[tip][to] +
                                misfit_of(survey, triangle_of(corners, from, tip, to));
                if (misfit <= cuts->misfits[from][to]) {
                    cuts->misfits[from][to] = misfit;
                    cuts->tips[from][to] = tip;
                }
            }
        }
    }
}

static void add_sides(Hull *hull, const Cuts *cuts, const Vector *corners, int from, int to)
{
    if (to - from < 2)
        return;
    int tip = cuts->tips[from][to];
    Facet right = triangle_of(corners, from, tip, to);
    hull->facets[hull->n_facets++] = right;
    hull->facets[hull->n_facets++] = facet_mirrored(&right);
    add_sides(hull, cuts, corners, from, tip);
    add_sides(hull, cuts, corners, tip, to);
}

/* Tyres of the body's colour would not show, so those are left to be black. */
static void add_wheels(Hull *hull, const Survey *survey, const Wheel *wheel, double side)
{
    Facet right = {.n_corners = WHEEL_CORNERS, .ink = wheel->tyre.ink};
    if (right.ink == 0)
        right.ink = NO_INK;
    for (int k = 0; k < WHEEL_CORNERS; k++) {
        double angle = 2 * G_PI * k / WHEEL_CORNERS;
        right.corners[k] =
            (Vector){fmax(side, wheel->tyre.depth),
                     wheel->radius * (1 + sin(angle) / sin(G_PI / 3)) / survey->cell.y,
                     (wheel->z - 1.05 * wheel->radius * cos(angle)) / survey->cell.z};
    }
    hull->decals[hull->n_decals++] = right;
    hull->decals[hull->n_decals++] = facet_mirrored(&right);
}

void hull_of_car(Hull *hull, const Survey *survey, const Wheel wheels[2])
{
    double sill = SILL * fmin(wheels[0].radius, wheels[1].radius) / survey->cell.y;
    Vector corners[MOST_CORNERS];
    int count = trace_outline(survey, sill, corners);
    double body = half_width_near(survey, (Vector){0, sill + 10, MIDDLE}, SURVEY_SIDE / 3, 10);
    for (int i = 0; i < count; i++) {
        Vector inside = corners[i];
        inside.y += i == 0 || i == count - 1 ? 5 : -5;
        double half_width = half_width_near(survey, inside, 4, 5);
        double full =
            FULL_WIDTH_BELOW + (FULL_WIDTH - FULL_WIDTH_BELOW) * corners[i].y / SURVEY_SIDE;
        corners[i].x = MIDDLE + (half_width > full * body ? body : half_width);
    }
    for (int i = 1; i < count; i++) {
        Vector a = corners[i - 1], b = corners[i];
        hull->facets[hull->n_facets++] = (Facet){
            .n_corners = 4,
            .corners = {{SURVEY_SIDE - a.x, a.y, a.z}, {SURVEY_SIDE - b.x, b.y, b.z}, b, a}};
    }
    Cuts cuts = {0};
    plan_cuts(&cuts, survey, corners, count);
    add_sides(hull, &cuts, corners, 0, count - 1);
    for (guint i = 0; i < hull->n_facets; i++)
        facet_paint(&hull->facets[i], survey);
    for (int i = 0; i < 2; i++)
        add_wheels(hull, survey, &wheels[i], MIDDLE + body);
    hull->n_points = 2 * count + 4 * WHEEL_CORNERS;
}
