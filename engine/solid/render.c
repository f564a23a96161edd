#include "engine/solid/render.h"

#include "engine/solid/fill.h"

/* A face this close behind an earlier one, relative to its distance, is paint on it and shows. */
#define DEPTH_TOLERANCE 1e-5F

/* A face that looks towards the viewer. Corners are x and y on the screen, and 1 / distance. */
typedef struct {
    guint8 rgba[4];
    guint n_corners;
    Vector corners[SOLID_FACE_MAX_CORNERS];
} SeenFace;

typedef struct {
    Vector pivot;
    double turn_sine, turn_cosine, tilt_sine, tilt_cosine, distance;
} Camera;

typedef struct {
    SolidPicture *picture;
    float *nearness;
    const SeenFace *face;
    Vector plane; /* nearness is x * plane.x + y * plane.y + plane.z */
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
    Vector low = {INFINITY, INFINITY, INFINITY}, high = vector_scale(low, -1);
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        low = vector_min(low, part->low);
        high = vector_max(high, part->high);
    }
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
        guint32 rgb = solid_colour_lit(&g_array_index(model->colours, SolidColour, face->colour),
                                       solid_light(polygon_normal(turned, face->n_corners)));
        memcpy(shown.rgba, (guint8[]){rgb >> 16, rgb >> 8, rgb, 0xFF}, sizeof shown.rgba);
        g_array_append_val(seen, shown);
    }
}

/* Depth is kept by pixel: sorting whole faces cannot draw parts that pass through each other. */
static void draw_span(int y, int left, int right, gpointer data)
{
    const Canvas *canvas = data;
    gsize row = (gsize)y * canvas->picture->width;
    double at_row = (y + 0.5) * canvas->plane.y + canvas->plane.z;
    for (int x = left; x < right; x++) {
        float nearness = (float)((x + 0.5) * canvas->plane.x + at_row);
        if (nearness + DEPTH_TOLERANCE >= canvas->nearness[row + x]) {
            canvas->nearness[row + x] = nearness;
            memcpy(&canvas->picture->pixels[4 * (row + x)], canvas->face->rgba, 4);
        }
    }
}

static void draw_face(Canvas *canvas, SeenFace *face, Vector origin)
{
    const SolidPicture *picture = canvas->picture;
    FillPoint outline[SOLID_FACE_MAX_CORNERS];
    Vector centre = {0};
    for (guint k = 0; k < face->n_corners; k++) {
        Vector *corner = &face->corners[k];
        corner->x = (corner->x - origin.x) * picture->pixels_per_unit;
        corner->y = (corner->y - origin.y) * picture->pixels_per_unit;
        outline[k] = (FillPoint){corner->x, corner->y};
        centre = vector_add(centre, vector_scale(*corner, 1.0 / face->n_corners));
    }
    Vector normal = polygon_normal(face->corners, face->n_corners);
    if (!(normal.z > 0))
        return;
    canvas->face = face;
    canvas->plane =
        vector_scale((Vector){-normal.x, -normal.y, vector_dot(normal, centre)}, 1 / normal.z);
    fill_convex(outline, face->n_corners, picture->width, picture->height, draw_span, canvas);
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
