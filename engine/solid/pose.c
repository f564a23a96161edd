#include "engine/solid/pose.h"

/* Leaves room for rounding, and for perspective to enlarge the near side. */
#define HALF_DIAGONAL 112

gint8 pose_sine(guint8 angle)
{
    return (gint8)lround(127 * sin(angle * G_PI / 128));
}

guint8 pose_perspective(gint8 z)
{
    return 128 * POSE_DISTANCE / (POSE_DISTANCE + z);
}

SolidPoint pose_half_box(const SolidPart *part)
{
    Vector size = vector_subtract(part->high, part->low);
    double diagonal = vector_length(size);
    Vector half = vector_scale(size, diagonal > 0 ? HALF_DIAGONAL / diagonal : 0);
    return (SolidPoint){lround(half.x), lround(half.y), lround(half.z)};
}

static gint8 scale_down(int product)
{
    return (gint8)((product + 64) >> 7);
}

static void rotate(gint8 *a, gint8 *b, guint8 angle)
{
    gint8 sine = pose_sine(angle), cosine = pose_sine(angle + 64), old_a = *a;
    *a = scale_down(old_a * cosine + *b * sine);
    *b = scale_down(*b * cosine - old_a * sine);
}

void solid_pose(const SolidPart *part, guint8 turn, guint8 tilt, SolidPose *pose)
{
    SolidPoint half = pose_half_box(part);
    SolidPoint points[MIDPOINT_N_POINTS] = {
        {-half.x, half.y, -half.z}, {half.x, half.y, -half.z}, {half.x, -half.y, -half.z}};
    for (guint i = 0; i < 3; i++) {
        rotate(&points[i].x, &points[i].z, turn);
        rotate(&points[i].y, &points[i].z, tilt);
    }
    midpoint_complete_cube(points);
    midpoint_run(part->program->data, part->program->len, points);
    memcpy(pose->points, points, sizeof points);
    for (guint i = 0; i < MIDPOINT_N_POINTS; i++) {
        guint8 perspective = pose_perspective(pose->points[i].z);
        pose->x[i] = scale_down(pose->points[i].x * perspective);
        pose->y[i] = scale_down(-pose->points[i].y * perspective);
    }
}

static gboolean runs_clockwise(const SolidFace *face, const SolidPose *pose)
{
    int area = 0;
    guint8 a = face->corners[0];
    for (guint k = 2; k < face->n_corners; k++) {
        guint8 b = face->corners[k - 1], c = face->corners[k];
        area += (pose->x[b] - pose->x[a]) * (pose->y[c] - pose->y[b]) -
                (pose->x[c] - pose->x[b]) * (pose->y[b] - pose->y[a]);
    }
    return area > 0;
}

/* The nearest and the farthest corner together, which needs no division. */
static int face_depth(const SolidFace *face, const SolidPose *pose)
{
    int nearest = G_MAXINT8, farthest = G_MININT8;
    for (guint k = 0; k < face->n_corners; k++) {
        nearest = MIN(nearest, pose->points[face->corners[k]].z);
        farthest = MAX(farthest, pose->points[face->corners[k]].z);
    }
    return nearest + farthest;
}

static int compare_depths(gconstpointer a, gconstpointer b, gpointer data)
{
    const int *depths = data;
    return depths[*(const guint *)b] - depths[*(const guint *)a];
}

GArray *pose_visible_faces(const SolidPart *part, const SolidPose *pose)
{
    GArray *visible = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree int *depths = g_new(int, part->faces->len);
    for (guint i = 0; i < part->faces->len; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        depths[i] = i < part->n_decals ? 2 * G_MININT8 : face_depth(face, pose);
        if (runs_clockwise(face, pose))
            g_array_append_val(visible, i);
    }
    g_array_sort_with_data(visible, compare_depths, depths); /* stable: ties keep their order */
    return visible;
}
