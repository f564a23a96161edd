#include "engine/solid/model.h"

#include <errno.h>
#include <glib/gstdio.h>

#define AMBIENT_LIGHT 0.45

G_DEFINE_QUARK(chicane - solid - error, solid_error)

static void clear_colour(gpointer data)
{
    g_free(((SolidColour *)data)->name);
}

static void free_part(gpointer data)
{
    SolidPart *part = data;
    g_byte_array_unref(part->program);
    g_array_unref(part->faces);
    g_free(part);
}

SolidModel *solid_model_new(void)
{
    SolidModel *model = g_new(SolidModel, 1);
    model->colours = g_array_new(FALSE, FALSE, sizeof(SolidColour));
    g_array_set_clear_func(model->colours, clear_colour);
    model->parts = g_ptr_array_new_with_free_func(free_part);
    return model;
}

void solid_model_free(SolidModel *model)
{
    g_array_unref(model->colours);
    g_ptr_array_unref(model->parts);
    g_free(model);
}

GBytes *solid_read_file(const char *path, gsize limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: %s", path,
                    g_strerror(cause));
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: not a file", path);
        return NULL;
    }
    if ((guint64)status.st_size > limit) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_TOO_LARGE,
                    "%s: larger than the limit of %" G_GSIZE_FORMAT " MB", path, limit >> 20);
        return NULL;
    }
    char *contents = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &contents, &length, error))
        return NULL;
    return g_bytes_new_take(contents, length);
}

SolidPart *solid_model_add_part(SolidModel *model, Vector low, Vector high)
{
    SolidPart *part = g_new(SolidPart, 1);
    *part =
        (SolidPart){low, high, g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(SolidFace))};
    g_ptr_array_add(model->parts, part);
    return part;
}

guint solid_model_add_colour(SolidModel *model, const char *name, guint32 shade)
{
    SolidColour colour = {g_strdup(name), 1, {shade}};
    g_array_append_val(model->colours, colour);
    return model->colours->len - 1;
}

int solid_model_find_colour(const SolidModel *model, const char *name)
{
    for (guint i = 0; i < model->colours->len; i++)
        if (g_ascii_strcasecmp(g_array_index(model->colours, SolidColour, i).name, name) == 0)
            return (int)i;
    return -1;
}

gboolean solid_parse_shade(const char *text, guint32 *shade)
{
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return FALSE;
    *shade = (guint32)g_ascii_strtoull(text, NULL, 16);
    return TRUE;
}

guint32 solid_colour_lit(const SolidColour *colour, double light)
{
    if (colour->n_shades > 1)
        return colour->shades[MIN((guint)(light * colour->n_shades), colour->n_shades - 1)];
    double strength = MIN(1, AMBIENT_LIGHT + 0.8 * light);
    guint32 lit = 0;
    for (guint shift = 0; shift < 24; shift += 8)
        lit |= (guint32)lround((colour->shades[0] >> shift & 0xFF) * strength) << shift;
    return lit;
}

Vector solid_part_position(const SolidPart *part, SolidPoint point)
{
    Vector centre = vector_scale(vector_add(part->low, part->high), 0.5);
    Vector step = vector_scale(vector_subtract(part->high, part->low), 0.5 / MIDPOINT_HALF_SIDE);
    return vector_add(centre, (Vector){point.x * step.x, point.y * step.y, point.z * step.z});
}

void solid_part_positions(const SolidPart *part, Vector positions[MIDPOINT_N_POINTS])
{
    SolidPoint points[MIDPOINT_N_POINTS] = {0};
    midpoint_cube_at_rest(points);
    midpoint_run(part->program->data, part->program->len, points);
    for (guint i = 0; i < MIDPOINT_N_POINTS; i++)
        positions[i] = solid_part_position(part, points[i]);
}
