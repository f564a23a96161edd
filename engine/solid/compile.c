/* Turns a mesh into midpoint programs. */
#include "engine/solid/mesh.h"

#define LONGEST_CHAIN 8 /* a load and seven averages */

typedef struct {
    SolidPart *part;
    SolidPoint points[MIDPOINT_N_POINTS];
    guint n_points;
} PartBuilder;

static void start_part(PartBuilder *builder, SolidModel *model, Vector low, Vector high)
{
    builder->part = solid_model_add_part(model, low, high);
    midpoint_cube_at_rest(builder->points);
    builder->n_points = MIDPOINT_N_CORNERS;
}

static void end_part(PartBuilder *builder)
{
    g_byte_array_append(builder->part->program, &(guint8){MIDPOINT_END}, 1);
}

static int find_point(const SolidPoint *points, guint n_points, SolidPoint point)
{
    for (guint i = 0; i < n_points; i++)
        if (points[i].x == point.x && points[i].y == point.y && points[i].z == point.z)
            return (int)i;
    return -1;
}

/* The point that averages with `known` to exactly `target`, if it lies in the cube. */
static gboolean find_partner(SolidPoint target, SolidPoint known, SolidPoint *partner)
{
    int x = 2 * target.x - known.x, y = 2 * target.y - known.y, z = 2 * target.z - known.z;
    if (MAX(ABS(x), MAX(ABS(y), ABS(z))) > MIDPOINT_HALF_SIDE)
        return FALSE;
    *partner = (SolidPoint){x, y, z};
    return TRUE;
}

/*
 * Works back from the target. Stepping away from the nearest corner of the cube clears one low bit
 * of each coordinate, so a corner is reached in seven steps; most chains meet known points sooner.
 */
static guint plan_chain(const PartBuilder *builder, SolidPoint target, guint8 *reversed)
{
    for (guint length = 0;; length++) {
        SolidPoint partner;
        for (guint i = 0; i < builder->n_points; i++) {
            if (!find_partner(target, builder->points[i], &partner))
                continue;
            int start = find_point(builder->points, builder->n_points, partner);
            if (start >= 0) {
                reversed[length] = MIDPOINT_AVERAGE | i;
                reversed[length + 1] = MIDPOINT_LOAD | start;
                return length + 2;
            }
        }
        guint corner = 0;
        while (!find_partner(target, builder->points[corner], &partner))
            corner++;
        reversed[length] = MIDPOINT_AVERAGE | corner;
        target = partner;
    }
}

static guint8 reach_point(PartBuilder *builder, SolidPoint target)
{
    int known = find_point(builder->points, builder->n_points, target);
    if (known >= 0)
        return known;
    guint8 reversed[LONGEST_CHAIN];
    for (guint left = plan_chain(builder, target, reversed); left > 0; left--)
        g_byte_array_append(builder->part->program, &reversed[left - 1], 1);
    g_byte_array_append(builder->part->program, &(guint8){MIDPOINT_STORE | builder->n_points}, 1);
    builder->points[builder->n_points] = target;
    return builder->n_points++;
}

/* Rounds about the centre, so that a symmetrical model stays so. */
static gint8 snap(double value, double low, double high)
{
    if (high == low)
        return MIDPOINT_HALF_SIDE;
    double steps = round((2 * value - (low + high)) / (high - low) * MIDPOINT_HALF_SIDE);
    return (gint8)CLAMP(steps, -MIDPOINT_HALF_SIDE, MIDPOINT_HALF_SIDE);
}

double mesh_compile(const Mesh *mesh, SolidModel *model)
{
    if (mesh->faces->len == 0)
        return 0;
    const Vector *corners = &g_array_index(mesh->corners, Vector, 0);
    Vector low = corners[0], high = corners[0];
    for (guint i = 1; i < mesh->corners->len; i++) {
        low = vector_min(low, corners[i]);
        high = vector_max(high, corners[i]);
    }

    /* Every part gets the same box, so a vertex shared by two parts opens no crack. */
    PartBuilder builder;
    start_part(&builder, model, low, high);
    double worst = 0;
    for (guint i = 0; i < mesh->faces->len; i++) {
        const MeshFace *source = &g_array_index(mesh->faces, MeshFace, i);
        SolidPoint snapped[SOLID_FACE_MAX_CORNERS];
        SolidFace face = {
            .colour = source->colour, .texture = source->texture, .first_spot = model->spots->len};
        guint n_new = 0;
        for (guint k = 0; k < source->n_corners; k++) {
            Vector corner = corners[source->first_corner + k];
            SolidPoint point = {snap(corner.x, low.x, high.x), snap(corner.y, low.y, high.y),
                                snap(corner.z, low.z, high.z)};
            Vector moved = vector_subtract(solid_part_position(builder.part, point), corner);
            worst = fmax(worst, vector_length(moved));
            if (find_point(snapped, face.n_corners, point) < 0) {
                snapped[face.n_corners++] = point;
                if (face.texture)
                    g_array_append_val(model->spots, g_array_index(mesh->spots, TextureSpot,
                                                                   source->first_corner + k));
                n_new += find_point(builder.points, builder.n_points, point) < 0;
            }
        }
        if (face.n_corners < 3)
            continue;
        if (builder.n_points + n_new > MIDPOINT_N_POINTS) {
            end_part(&builder);
            start_part(&builder, model, low, high);
        }
        for (guint k = 0; k < face.n_corners; k++)
            face.corners[k] = reach_point(&builder, snapped[k]);
        g_array_append_val(builder.part->faces, face);
    }
    end_part(&builder);
    Vector size = vector_subtract(high, low);
    return worst / fmax(size.x, fmax(size.y, size.z));
}
