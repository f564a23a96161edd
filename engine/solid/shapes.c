#include "engine/solid/shapes.h"

#define MAX_SIDES 32

void shape_add_strip(Mesh *mesh, guint colour, const Vector *lower, const Vector *upper, guint n)
{
    for (guint i = 1; i < n; i++)
        mesh_add_polygon(mesh, colour, (Vector[]){lower[i - 1], upper[i - 1], upper[i], lower[i]},
                         4);
}

static void reverse(Vector *points, guint n)
{
    for (guint i = 0; i < n / 2; i++) {
        Vector first = points[i];
        points[i] = points[n - 1 - i];
        points[n - 1 - i] = first;
    }
}

/* Pairs of x and y, in either direction, as an outline at depth `z` that faces the viewer. */
static void read_outline(const double *pairs, guint n, double z, Vector *outline)
{
    for (guint i = 0; i < n; i++)
        outline[i] = (Vector){pairs[2 * i], pairs[2 * i + 1], z};
    if (polygon_normal(outline, n).z > 0)
        reverse(outline, n);
}

static gboolean build_plate(Mesh *mesh, guint colour, const double *numbers, guint n_pairs)
{
    Vector outline[SHAPE_MAX_PAIRS];
    read_outline(numbers + 1, n_pairs, numbers[0], outline);
    mesh_add_polygon(mesh, colour, outline, n_pairs);
    return TRUE;
}

static gboolean build_panel(Mesh *mesh, guint colour, const double *numbers,
                            G_GNUC_UNUSED guint n_pairs)
{
    double left = numbers[1], bottom = numbers[2], right = numbers[3], top = numbers[4];
    return build_plate(mesh, colour,
                       (double[]){numbers[0], left, bottom, left, top, right, top, right, bottom},
                       4);
}

static gboolean build_prism(Mesh *mesh, guint colour, const double *numbers, guint n_pairs)
{
    Vector front[SHAPE_MAX_PAIRS + 1] = {0}, back[SHAPE_MAX_PAIRS + 1] = {0};
    read_outline(numbers + 2, n_pairs, fmin(numbers[0], numbers[1]), front);
    read_outline(numbers + 2, n_pairs, fmax(numbers[0], numbers[1]), back);
    front[n_pairs] = front[0];
    back[n_pairs] = back[0];
    mesh_add_polygon(mesh, colour, front, n_pairs);
    shape_add_strip(mesh, colour, front, back, n_pairs + 1);
    reverse(back, n_pairs);
    mesh_add_polygon(mesh, colour, back, n_pairs);
    return TRUE;
}

static gboolean build_box(Mesh *mesh, guint colour, const double *numbers,
                          G_GNUC_UNUSED guint n_pairs)
{
    double left = numbers[0], bottom = numbers[1], right = numbers[3], top = numbers[4];
    return build_prism(
        mesh, colour,
        (double[]){numbers[2], numbers[5], left, bottom, left, top, right, top, right, bottom}, 4);
}

/*
 * Sweeps pairs of distance and radius round `axis`, and closes both ends. A flat side faces the
 * viewer, and the radius is measured to the middle of a side.
 */
static gboolean revolve(Mesh *mesh, guint colour, Vector origin, Vector axis, double n_sides,
                        const double *profile, guint n_pairs)
{
    if (n_sides < 3 || n_sides > MAX_SIDES || n_sides != floor(n_sides))
        return FALSE;
    const guint sides = (guint)n_sides;
    const Vector front = {0, 0, -1}, across = vector_cross(front, axis);
    const gboolean backwards = profile[0] > profile[2 * (n_pairs - 1)];
    Vector ring[MAX_SIDES + 1], previous[MAX_SIDES + 1];
    for (guint i = 0; i < n_pairs; i++) {
        const double *pair = &profile[2 * (backwards ? n_pairs - 1 - i : i)];
        Vector centre = vector_add(origin, vector_scale(axis, pair[0]));
        double radius = fabs(pair[1]) / cos(G_PI / sides);
        for (guint side = 0; side <= sides; side++) {
            double angle = (2 * (side % sides) + 1) * G_PI / sides;
            ring[side] = vector_add(centre, vector_add(vector_scale(across, radius * sin(angle)),
                                                       vector_scale(front, radius * cos(angle))));
        }
        if (i == 0)
            mesh_add_polygon(mesh, colour, ring, sides);
        else
            shape_add_strip(mesh, colour, previous, ring, sides + 1);
        memcpy(previous, ring, (sides + 1) * sizeof *ring);
    }
    reverse(ring, sides);
    mesh_add_polygon(mesh, colour, ring, sides);
    return TRUE;
}

static gboolean build_column(Mesh *mesh, guint colour, const double *numbers, guint n_pairs)
{
    return revolve(mesh, colour, (Vector){numbers[1], 0, numbers[2]}, (Vector){0, 1, 0}, numbers[0],
                   numbers + 3, n_pairs);
}

static gboolean build_wheel(Mesh *mesh, guint colour, const double *numbers, guint n_pairs)
{
    return revolve(mesh, colour, (Vector){0, numbers[1], numbers[2]}, (Vector){1, 0, 0}, numbers[0],
                   numbers + 3, n_pairs);
}

static gboolean build_disc(Mesh *mesh, guint colour, const double *numbers,
                           G_GNUC_UNUSED guint n_pairs)
{
    Vector outline[SOLID_FACE_MAX_CORNERS];
    for (guint i = 0; i < G_N_ELEMENTS(outline); i++) {
        double angle = 2 * G_PI * i / SOLID_FACE_MAX_CORNERS;
        outline[i] = (Vector){numbers[1] + numbers[3] * sin(angle),
                              numbers[2] + numbers[3] * cos(angle), numbers[0]};
    }
    mesh_add_polygon(mesh, colour, outline, G_N_ELEMENTS(outline));
    return TRUE;
}

static const SolidShape shapes[] = {
    {"box", "X Y Z X Y Z", 6, 0, build_box},
    {"panel", "Z X Y X Y", 5, 0, build_panel},
    {"disc", "Z X Y RADIUS", 4, 0, build_disc},
    {"plate", "Z and 3 to 128 of X Y", 1, 3, build_plate},
    {"prism", "Z Z and 3 to 128 of X Y", 2, 3, build_prism},
    {"column", "SIDES (3 to 32) X Z and 2 to 128 of Y RADIUS", 3, 2, build_column},
    {"wheel", "SIDES (3 to 32) Y Z and 2 to 128 of X RADIUS", 3, 2, build_wheel},
};

const SolidShape *shape_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++)
        if (g_ascii_strcasecmp(shapes[i].name, name) == 0)
            return &shapes[i];
    return NULL;
}

void shape_list_names(GPtrArray *names)
{
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++)
        g_ptr_array_add(names, (char *)shapes[i].name);
}
