#include "engine/solid/render.h"

#include "engine/solid/fill.h"

/* A face this close behind an earlier one, relative to its distance, is paint on it and shows. */
#define DEPTH_TOLERANCE 1e-5F

/* A face that looks towards the viewer. Corners are x and y on the screen, and 1 / distance. */
typedef struct {
    guint8 rgba[4];
    guint n_corners;
    Vector corners[SOLID_FACE_MAX_CORNERS];
    const Texture *texture; /* or NULL */
    const TextureSpot *spots;
    gboolean is_repainted;
    double light;
} SeenFace;

typedef struct {
    Vector pivot;
    double turn_sine, turn_cosine, tilt_sine, tilt_cosine, distance;
    gboolean is_unlit;
} Camera;

typedef struct {
    SolidPicture *picture;
    float *nearness;
    const SeenFace *face;
    Vector plane;            /* nearness is x * plane.x + y * plane.y + plane.z */
    Vector u_plane, v_plane; /* likewise, a spot on the texture times nearness */
} Canvas;

double solid_light(Vector normal)
{
    static const Vector sun = {-0.48, 0.72, -0.5};
    double length = vector_length(normal) * vector_length(sun);
    double facing = length > 0 ? vector_dot(normal, sun) / length : 0;
    /* Light wraps a little past the edge, so that faces in shade still differ. */
    return CLAMP((facing + 0.5) / 1.5, 0, 1);
}

static Camera place_camera(const SolidModel *model, const SolidView *view)
{
    Vector low, high;
    solid_model_bounds(model, &low, &high);
    Vector size = vector_subtract(high, low);
    double turn = view->turn * G_PI / 180, tilt = view->tilt * G_PI / 180;
    /* The model turns about the foot of the end that faces the viewer. */
    return (Camera){
        .pivot = {low.x + size.x / 2, low.y, cos(turn) >= 0 ? low.z : high.z},
        .turn_sine = sin(turn),
        .turn_cosine = cos(turn),
        .tilt_sine = sin(tilt),
        .tilt_cosine = cos(tilt),
        .distance = view->distance * fmax(size.x, fmax(size.y, size.z)),
        .is_unlit = view->is_unlit,
    };
}

static Vector turn_to_camera(const Camera *camera, Vector position)
{
    Vector p = vector_subtract(position, camera->pivot);
    double z = p.z * camera->turn_cosine - p.x * camera->turn_sine;
    return (Vector){p.x * camera->turn_cosine + p.z * camera->turn_sine,
                    p.y * camera->tilt_cosine + z * camera->tilt_sine,
                    z * camera->tilt_cosine - p.y * camera->tilt_sine};
}

static void put_shade(guint8 *rgba, guint32 shade)
{
    memcpy(rgba, (guint8[]){shade >> 16, shade >> 8, shade, 0xFF}, 4);
}

static void collect_faces(GArray *seen, const SolidModel *model, const SolidPart *part,
                          const Camera *camera)
{
    Vector positions[MIDPOINT_N_POINTS];
    solid_part_positions(part, positions);
    for (guint i = 0; i < part->faces->len; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        SeenFace shown = {.n_corners = face->n_corners};
        Vector turned[SOLID_FACE_MAX_CORNERS];
        for (guint k = 0; k < face->n_corners; k++) {
            turned[k] = turn_to_camera(camera, positions[face->corners[k]]);
            double nearness = camera->distance / (camera->distance + turned[k].z);
            shown.corners[k] = (Vector){turned[k].x * nearness, -turned[k].y * nearness, nearness};
        }
        if (!(polygon_normal(shown.corners, face->n_corners).z > 0))
            continue;
        const SolidColour *colour = &g_array_index(model->colours, SolidColour, face->colour);
        shown.light = solid_light(camera->is_unlit ? (Vector){0, 0, -1}
                                                   : polygon_normal(turned, face->n_corners));
        put_shade(shown.rgba, solid_colour_lit(colour, shown.light));
        shown.rgba[3] -= colour->mark;
        if (face->texture) {
            shown.texture = g_ptr_array_index(model->textures, face->texture - 1);
            shown.spots = &g_array_index(model->spots, TextureSpot, face->first_spot);
            shown.is_repainted = colour->is_repainted;
        }
        g_array_append_val(seen, shown);
    }
}

/* Returns FALSE, and leaves the pixel alone, at a hole in the texture. */
static gboolean draw_texel(const Canvas *canvas, int x, int y, guint8 *pixel)
{
    const SeenFace *face = canvas->face;
    Vector centre = {x + 0.5, y + 0.5, 1};
    double distance = 1 / vector_dot(centre, canvas->plane);
    const guint8 *texel = texture_at(face->texture, vector_dot(centre, canvas->u_plane) * distance,
                                     vector_dot(centre, canvas->v_plane) * distance);
    if (texel[3] < BITMAP_FAINTEST_ALPHA)
        return FALSE;
    if (face->is_repainted)
        memcpy(pixel, face->rgba, 4);
    else
        put_shade(pixel, solid_shade_lit(texel[0] << 16 | texel[1] << 8 | texel[2], face->light));
    pixel[3] = face->rgba[3];
    return TRUE;
}

/* Depth is kept by pixel: sorting whole faces cannot draw parts that pass through each other. */
static void draw_span(int y, int left, int right, gpointer data)
{
    const Canvas *canvas = data;
    gsize row = (gsize)y * canvas->picture->width;
    guint8 *pixels = canvas->picture->pixels + 4 * row;
    float *nearest = canvas->nearness + row;
    const SeenFace *face = canvas->face;
    const gboolean is_flat = !face->texture;
    double slope = canvas->plane.x, at_row = (y + 0.5) * canvas->plane.y + canvas->plane.z;
    for (int x = left; x < right; x++) {
        float nearness = (float)((x + 0.5) * slope + at_row);
        if (!(nearness + DEPTH_TOLERANCE >= nearest[x]))
            continue;
        if (is_flat)
            memcpy(pixels + 4 * x, face->rgba, 4);
        else if (!draw_texel(canvas, x, y, pixels + 4 * x))
            continue;
        nearest[x] = nearness;
    }
}

/* How z depends on x and y across a polygon, as in Canvas. */
static Vector plane_through(const Vector *corners, guint n_corners)
{
    Vector centre = {0}, normal = polygon_normal(corners, n_corners);
    for (guint k = 0; k < n_corners; k++)
        centre = vector_add(centre, vector_scale(corners[k], 1.0 / n_corners));
    return vector_scale((Vector){-normal.x, -normal.y, vector_dot(normal, centre)}, 1 / normal.z);
}

static void draw_polygon(Canvas *canvas, const Vector *corners, guint n_corners)
{
    if (!(polygon_normal(corners, n_corners).z > 0))
        return;
    FillPoint outline[SOLID_FACE_MAX_CORNERS];
    for (guint k = 0; k < n_corners; k++)
        outline[k] = (FillPoint){corners[k].x, corners[k].y};
    canvas->plane = plane_through(corners, n_corners);
    fill_convex(outline, n_corners, canvas->picture->width, canvas->picture->height, draw_span,
                canvas);
}

/* A texture is sure to lie evenly only across a triangle. */
static void draw_textured(Canvas *canvas, const SeenFace *face)
{
    for (guint i = 2; i < face->n_corners; i++) {
        const guint indices[] = {0, i - 1, i};
        Vector corners[3], us[3], vs[3];
        for (guint k = 0; k < 3; k++) {
            corners[k] = us[k] = vs[k] = face->corners[indices[k]];
            us[k].z *= face->spots[indices[k]].u;
            vs[k].z *= face->spots[indices[k]].v;
        }
        canvas->u_plane = plane_through(us, 3);
        canvas->v_plane = plane_through(vs, 3);
        draw_polygon(canvas, corners, 3);
    }
}

static void draw_face(Canvas *canvas, SeenFace *face, Vector origin)
{
    for (Vector *corner = face->corners; corner < face->corners + face->n_corners; corner++) {
        corner->x = (corner->x - origin.x) * canvas->picture->pixels_per_unit;
        corner->y = (corner->y - origin.y) * canvas->picture->pixels_per_unit;
    }
    canvas->face = face;
    if (face->texture)
        draw_textured(canvas, face);
    else
        draw_polygon(canvas, face->corners, face->n_corners);
}

gboolean solid_render(const SolidModel *model, const SolidView *view, SolidPicture *picture)
{
    Camera camera = place_camera(model, view);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(SeenFace));
    for (guint i = 0; i < model->parts->len; i++)
        collect_faces(seen, model, g_ptr_array_index(model->parts, i), &camera);
    if (seen->len == 0)
        return FALSE;

    Vector low = g_array_index(seen, SeenFace, 0).corners[0], high = low;
    for (guint i = 0; i < seen->len; i++) {
        const SeenFace *face = &g_array_index(seen, SeenFace, i);
        for (guint k = 0; k < face->n_corners; k++) {
            low = vector_min(low, face->corners[k]);
            high = vector_max(high, face->corners[k]);
        }
    }
    Vector extent = vector_subtract(high, low);
    picture->pixels_per_unit = view->size / fmax(extent.x, extent.y);
    picture->width = MAX(1, (int)lround(extent.x * picture->pixels_per_unit));
    picture->height = MAX(1, (int)lround(extent.y * picture->pixels_per_unit));
    gsize n_pixels = (gsize)picture->width * picture->height;
    picture->pixels = g_malloc0(4 * n_pixels);

    /* Centred, so that a symmetrical model gives a symmetrical picture. */
    Vector origin = {(low.x + high.x - picture->width / picture->pixels_per_unit) / 2, low.y, 0};
    g_autofree float *nearness = g_new0(float, n_pixels);
    Canvas canvas = {.picture = picture, .nearness = nearness};
    for (guint i = 0; i < seen->len; i++)
        draw_face(&canvas, &g_array_index(seen, SeenFace, i), origin);
    return TRUE;
}
