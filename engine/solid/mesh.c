#include "engine/solid/mesh.h"

Mesh *mesh_new(void)
{
    Mesh *mesh = g_new(Mesh, 1);
    mesh->corners = g_array_new(FALSE, FALSE, sizeof(Vector));
    mesh->faces = g_array_new(FALSE, FALSE, sizeof(MeshFace));
    mesh->spots = g_array_new(FALSE, FALSE, sizeof(TextureSpot));
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    g_array_unref(mesh->corners);
    g_array_unref(mesh->faces);
    g_array_unref(mesh->spots);
    g_free(mesh);
}

static void add_face(Mesh *mesh, guint colour, const Vector *corners, guint n_corners)
{
    MeshFace face = {.first_corner = mesh->corners->len, .n_corners = n_corners, .colour = colour};
    g_array_append_vals(mesh->corners, corners, n_corners);
    g_array_append_val(mesh->faces, face);
}

/* Positive if the path turns clockwise at b, as seen from where `normal` points. */
static double turn(Vector a, Vector b, Vector c, Vector normal)
{
    return vector_dot(vector_cross(vector_subtract(b, a), vector_subtract(c, b)), normal);
}

static gboolean is_convex(const Vector *corners, guint n, Vector normal)
{
    double rounding = 1e-9 * vector_dot(normal, normal);
    for (guint i = 0; i < n; i++)
        if (turn(corners[i], corners[(i + 1) % n], corners[(i + 2) % n], normal) < -rounding)
            return FALSE;
    return TRUE;
}

static gboolean same_place(Vector a, Vector b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* An ear is a corner that can be cut off without crossing the rest of the outline. */
static gboolean is_ear(const Vector *corners, guint n, guint tip, Vector normal)
{
    Vector a = corners[(tip + n - 1) % n], b = corners[tip], c = corners[(tip + 1) % n];
    if (turn(a, b, c, normal) < 0)
        return FALSE;
    for (guint i = 0; i < n; i++) {
        Vector other = corners[i];
        if (turn(c, a, other, normal) >= 0 && turn(a, b, other, normal) >= 0 &&
            turn(b, c, other, normal) >= 0 && !same_place(other, a) && !same_place(other, b) &&
            !same_place(other, c))
            return FALSE;
    }
    return TRUE;
}

void mesh_add_polygon(Mesh *mesh, guint colour, const Vector *corners, guint n_corners)
{
    g_return_if_fail(n_corners <= MESH_POLYGON_MAX_CORNERS);
    /* A repeated corner would hide the turn that the outline makes there. */
    Vector left[MESH_POLYGON_MAX_CORNERS];
    guint n = 0;
    for (guint i = 0; i < n_corners; i++)
        if (!same_place(corners[i], corners[(i + 1) % n_corners]))
            left[n++] = corners[i];
    if (n < 3)
        return;

    Vector normal = polygon_normal(left, n);
    guint tip = 0;
    while (n > 3 && (n > SOLID_FACE_MAX_CORNERS || !is_convex(left, n, normal))) {
        guint tried = 0;
        for (; tried < n && !is_ear(left, n, tip, normal); tried++)
            tip = (tip + 1) % n;
        /* An outline that crosses itself may have no ear. What is left of it becomes a fan. */
        if (tried == n) {
            for (guint i = 2; i < n; i++)
                add_face(mesh, colour, (Vector[]){left[0], left[i - 1], left[i]}, 3);
            return;
        }
        add_face(mesh, colour, (Vector[]){left[(tip + n - 1) % n], left[tip], left[(tip + 1) % n]},
                 3);
        n--;
        memmove(&left[tip], &left[tip + 1], (n - tip) * sizeof *left);
        tip = (tip + 1) % n;
    }
    add_face(mesh, colour, left, n);
}

void mesh_add_mapped_polygon(Mesh *mesh, guint colour, const Vector *corners,
                             const TextureSpot *spots, guint n_corners)
{
    mesh_add_polygon(mesh, colour, corners, n_corners);
    while (mesh->spots->len < mesh->corners->len) {
        guint k = 0;
        while (!same_place(corners[k], g_array_index(mesh->corners, Vector, mesh->spots->len)))
            k++;
        g_array_append_vals(mesh->spots, &spots[k], 1);
    }
}

void mesh_mirror(Mesh *mesh, guint first_face)
{
    for (guint i = first_face, end = mesh->faces->len; i < end; i++) {
        MeshFace face = g_array_index(mesh->faces, MeshFace, i);
        Vector mirrored[SOLID_FACE_MAX_CORNERS];
        for (guint k = 0; k < face.n_corners; k++) {
            mirrored[k] =
                g_array_index(mesh->corners, Vector, face.first_corner + face.n_corners - 1 - k);
            mirrored[k].x = -mirrored[k].x;
        }
        add_face(mesh, face.colour, mirrored, face.n_corners);
    }
}
