#include "export/game/title-car.h"

#include "engine/solid/mesh.h"
#include "engine/solid/pose.h"
#include "engine/solid/simplify.h"
#include "export/art/colour.h"
#include "export/art/picture.h"
#include "export/art/theme-look.h"

#define FULL_LENGTH 127
/* The band, less the strip's black edge. A polygon stops short of its lowest corner's row. */
#define BAND_ROWS (STRIP_TOP - 1 - BAND_TOP)
#define HALF_WIDTH 126
#define SEAM_TOLERANCE 1.0 /* in steps of the cube at rest */

G_STATIC_ASSERT(CAR_POINTS == MIDPOINT_N_POINTS);
G_STATIC_ASSERT(CAR_MAX_FACES == SIMPLE_MAX_FACES);
G_STATIC_ASSERT(CAR_MAX_CORNERS == SOLID_FACE_MAX_CORNERS);

typedef struct {
    Colour9 *palette;
    guint end;
} Inks;

/* Once the car's entries are used up, the nearest of them serves. */
static guint8 ink_of(Inks *inks, guint32 shade)
{
    Colour9 colour = picture_opaque_colour(colour9_from_rgb(rgb_from_shade(shade)));
    guint nearest = INK_CAR, least = G_MAXUINT;
    for (guint ink = INK_CAR; ink < inks->end; ink++) {
        guint distance =
            colour_distance(rgb_from_colour9(colour), rgb_from_colour9(inks->palette[ink]));
        if (distance < least) {
            least = distance;
            nearest = ink;
        }
    }
    if (least == 0 || inks->end == INK_FLOOR)
        return nearest;
    inks->palette[inks->end] = colour;
    return inks->end++;
}

static void write_direction(gint8 *bytes, Vector direction)
{
    double length = vector_length(direction);
    direction = vector_scale(direction, length > 0 ? FULL_LENGTH / length : 0);
    bytes[0] = (gint8)direction.x;
    bytes[1] = (gint8)direction.y;
    bytes[2] = (gint8)direction.z;
}

static void find_corners(const SolidPart *part, const SolidFace *face, Vector *corners)
{
    Vector positions[MIDPOINT_N_POINTS];
    solid_part_positions(part, positions);
    for (guint k = 0; k < face->n_corners; k++)
        corners[k] = positions[face->corners[k]];
}

static void write_face(CarFace *out, const SolidPart *part, const SolidFace *face,
                       const SolidColour *colour, Inks *inks)
{
    out->n_corners = face->n_corners;
    memcpy(out->corners, face->corners, face->n_corners);
    Vector corners[SOLID_FACE_MAX_CORNERS];
    find_corners(part, face, corners);
    write_direction(out->normal, polygon_normal(corners, face->n_corners));
    /* Few faces in sight look away from the sun, so most of the shades go to those that do not. */
    for (guint level = 0; level < CAR_LIGHT_LEVELS; level++) {
        double light = pow((level + 0.5) / CAR_LIGHT_LEVELS, 2);
        out->inks[level] = ink_of(inks, solid_colour_lit(colour, light));
    }
}

/* The corner of another face that lies on this edge and nearest to its start, or -1. */
static int corner_on_edge(const SolidPart *part, const Vector *positions, guint from, guint to)
{
    Vector edge = vector_subtract(positions[to], positions[from]);
    double length = vector_length(edge), least = length - SEAM_TOLERANCE;
    int found = -1;
    for (guint i = 0; i < part->faces->len && least > 0; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        for (guint k = 0; k < face->n_corners; k++) {
            Vector offset = vector_subtract(positions[face->corners[k]], positions[from]);
            double along = vector_dot(offset, edge) / length;
            if (along > SEAM_TOLERANCE && along < least &&
                vector_length(vector_cross(offset, edge)) / length < SEAM_TOLERANCE) {
                least = along;
                found = face->corners[k];
            }
        }
    }
    return found;
}

/*
 * A corner that lies on another face's edge is rounded off it, which opens a crack. A triangle of
 * no area in the model fills that, and runs clockwise only while it is open.
 */
static void seal_seams(TitleCar *car, const SolidPart *part)
{
    SolidPoint points[MIDPOINT_N_POINTS] = {0};
    midpoint_cube_at_rest(points);
    midpoint_run(part->program->data, part->program->len, points);
    Vector positions[MIDPOINT_N_POINTS];
    for (guint i = 0; i < MIDPOINT_N_POINTS; i++)
        positions[i] = (Vector){points[i].x, points[i].y, points[i].z};

    for (const CarFace *face = car->faces, *end = face + car->n_faces; face != end; face++) {
        for (guint k = 0; k < face->n_corners; k++) {
            guint8 from = face->corners[k], to = face->corners[(k + 1) % face->n_corners];
            int corner;
            while (car->n_faces < CAR_MAX_FACES &&
                   (corner = corner_on_edge(part, positions, from, to)) >= 0) {
                CarFace *seal = &car->faces[car->n_faces++];
                *seal = *face;
                seal->n_corners = 3;
                memcpy(seal->corners, (guint8[]){to, from, corner}, 3);
                from = corner;
            }
        }
    }
}

/* Where the points reach in a whole turn, before rounding and from the picture's centre. */
typedef struct {
    double above, below, beside;
} Reach;

static Reach reach_of(const SolidPart *part)
{
    /* The shadow is the floor of the cube. */
    gboolean drawn[MIDPOINT_N_POINTS] = {[2] = TRUE, [3] = TRUE, [6] = TRUE, [7] = TRUE};
    for (guint i = 0; i < part->faces->len; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        for (guint k = 0; k < face->n_corners; k++)
            drawn[face->corners[k]] = TRUE;
    }
    Reach reach = {0};
    for (guint turn = 0; turn < 256; turn++) {
        SolidPose pose;
        solid_pose(part, turn, CAR_TILT, &pose);
        for (guint i = 0; i < MIDPOINT_N_POINTS; i++) {
            SolidPoint point = pose.points[i];
            double scale = drawn[i] ? pose_perspective(point.z) / 128.0 : 0;
            reach.above = MAX(reach.above, point.y * scale);
            reach.below = MAX(reach.below, -point.y * scale);
            reach.beside = MAX(reach.beside, ABS(point.x) * scale);
        }
    }
    return reach;
}

/* The racer does not clip, so a tall model is seen smaller. */
static void fit_to_band(ScreenData *data, const SolidPart *part)
{
    Reach reach = reach_of(part);
    double zoom = MIN((BAND_ROWS - 2) / MAX(1, reach.above + reach.below),
                      HALF_WIDTH / MAX(HALF_WIDTH, reach.beside));
    for (int z = -CAR_BIAS; z < CAR_BIAS; z++)
        data->perspective[z + CAR_BIAS] = (guint8)(zoom * pose_perspective((gint8)z));
    data->car.centre_row = BAND_TOP + BAND_ROWS - (int)ceil(zoom * reach.below);
}

/* A program that was spelt out may be of any length, but a compiled one always fits. */
static const SolidPart *recompile(const SolidPart *part, SolidModel *into)
{
    g_autoptr(Mesh) mesh = mesh_new();
    for (guint i = 0; i < part->faces->len; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        Vector corners[SOLID_FACE_MAX_CORNERS];
        find_corners(part, face, corners);
        mesh_add_polygon(mesh, face->colour, corners, face->n_corners);
    }
    mesh_compile(mesh, into);
    if (into->parts->len == 0)
        solid_model_add_part(into, part->low, part->high);
    return g_ptr_array_index(into->parts, 0);
}

void title_car_write(ScreenData *data, Colour9 palette[256], const SolidModel *model)
{
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    g_autoptr(SolidModel) shorter = solid_model_new();
    if (part->program->len >= CAR_MAX_PROGRAM)
        part = recompile(part, shorter);

    TitleCar *car = &data->car;
    memset(car->program, MIDPOINT_END, sizeof car->program);
    for (guint i = 0; i < part->program->len; i++)
        car->program[i] = part->program->data[i];
    SolidPoint half = pose_half_box(part);
    memcpy(car->half_box, (gint8[]){half.x, half.y, half.z}, sizeof car->half_box);
    write_direction(car->sun, (Vector){-0.52, 0.72, -0.46});

    Inks inks = {palette, INK_CAR};
    car->n_faces = MIN(part->faces->len, CAR_MAX_FACES);
    car->n_decals = part->n_decals;
    for (guint i = 0; i < car->n_faces; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        write_face(&car->faces[i], part, face,
                   &g_array_index(model->colours, SolidColour, face->colour), &inks);
    }
    seal_seams(car, part);
    for (guint angle = 0; angle < 256; angle++)
        data->sines[angle] = pose_sine(angle);
    fit_to_band(data, part);
}
