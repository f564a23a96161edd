#include "engine/solid/model.h"

#include "engine/base/input.h"
#include "engine/base/path.h"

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
    SolidModel *model = g_new0(SolidModel, 1);
    model->colours = g_array_new(FALSE, FALSE, sizeof(SolidColour));
    g_array_set_clear_func(model->colours, clear_colour);
    model->parts = g_ptr_array_new_with_free_func(free_part);
    model->colour_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    model->textures = g_ptr_array_new_with_free_func((GDestroyNotify)texture_free);
    model->spots = g_array_new(FALSE, FALSE, sizeof(TextureSpot));
    return model;
}

void solid_model_free(SolidModel *model)
{
    g_array_unref(model->colours);
    g_ptr_array_unref(model->parts);
    g_hash_table_unref(model->colour_numbers);
    g_ptr_array_unref(model->textures);
    g_array_unref(model->spots);
    g_free(model->warning);
    g_free(model);
}

static gboolean check_file(const char *path, gsize limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        int cause = errno;
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
    } else if (!S_ISREG(status.st_mode)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "not a file");
    } else if ((guint64)status.st_size > limit) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_TOO_LARGE,
                    "larger than the limit of %" G_GSIZE_FORMAT " MB", limit >> 20);
    } else {
        return TRUE;
    }
    return FALSE;
}

GBytes *solid_read_file(const char *path, gsize limit, GError **error)
{
    GBytes *contents = check_file(path, limit, error) ? input_load(path, limit, error) : NULL;
    if (!contents)
        path_prefix_error(error, path);
    return contents;
}

guint solid_model_n_faces(const SolidModel *model)
{
    guint n_faces = 0;
    for (guint i = 0; i < model->parts->len; i++)
        n_faces += ((const SolidPart *)g_ptr_array_index(model->parts, i))->faces->len;
    return n_faces;
}

SolidPart *solid_model_add_part(SolidModel *model, Vector low, Vector high)
{
    SolidPart *part = g_new(SolidPart, 1);
    *part =
        (SolidPart){low, high, g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(SolidFace)), 0};
    g_ptr_array_add(model->parts, part);
    return part;
}

static char *colour_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_ascii_strdown(valid, -1);
}

guint solid_model_add_colour(SolidModel *model, const char *name, guint32 shade)
{
    SolidColour colour = {.name = g_utf8_make_valid(name, -1), .n_shades = 1, .shades = {shade}};
    g_array_append_val(model->colours, colour);
    g_hash_table_insert(model->colour_numbers, colour_key(name),
                        GUINT_TO_POINTER(model->colours->len));
    return model->colours->len - 1;
}

int solid_model_find_colour(const SolidModel *model, const char *name)
{
    g_autofree char *key = colour_key(name);
    return GPOINTER_TO_INT(g_hash_table_lookup(model->colour_numbers, key)) - 1;
}

const char **solid_model_colour_names(const SolidModel *model)
{
    const char **names = g_new0(const char *, model->colours->len + 1);
    for (guint i = 0; i < model->colours->len; i++)
        names[i] = g_array_index(model->colours, SolidColour, i).name;
    return names;
}

static gboolean is_patch_of(const char *name, const char *whole)
{
    gsize length = strlen(whole);
    guint32 shade = 0;
    return g_str_has_prefix(name, whole) && name[length] == SOLID_PATCH_MARK &&
           solid_parse_shade(name + length + 1, &shade);
}

void solid_model_repaint(SolidModel *model, guint colour, const guint32 *shades, guint n_shades)
{
    const char *name = g_array_index(model->colours, SolidColour, colour).name;
    for (guint i = colour; i < model->colours->len; i++) {
        SolidColour *other = &g_array_index(model->colours, SolidColour, i);
        if (i == colour || is_patch_of(other->name, name)) {
            memcpy(other->shades, shades, n_shades * sizeof *shades);
            other->n_shades = n_shades;
            other->is_repainted = TRUE;
        }
    }
}

void solid_model_mark(SolidModel *model, guint colour, guint8 mark)
{
    const char *name = g_array_index(model->colours, SolidColour, colour).name;
    for (guint i = colour; i < model->colours->len; i++) {
        SolidColour *other = &g_array_index(model->colours, SolidColour, i);
        if (i == colour || is_patch_of(other->name, name))
            other->mark = mark;
    }
}

gboolean solid_parse_shade(const char *text, guint32 *shade)
{
    if (strlen(text) != 6 || strspn(text, SOLID_HEX_DIGITS) != 6)
        return FALSE;
    *shade = (guint32)g_ascii_strtoull(text, NULL, 16);
    return TRUE;
}

guint32 solid_colour_lit(const SolidColour *colour, double light)
{
    if (colour->n_shades > 1)
        return colour->shades[MIN((guint)(light * colour->n_shades), colour->n_shades - 1)];
    return solid_shade_lit(colour->shades[0], light);
}

guint32 solid_shade_lit(guint32 shade, double light)
{
    double strength = MIN(1, AMBIENT_LIGHT + 0.8 * light);
    guint32 lit = 0;
    for (guint shift = 0; shift < 24; shift += 8)
        lit |= (guint32)lround((shade >> shift & 0xFF) * strength) << shift;
    return lit;
}

void solid_model_bounds(const SolidModel *model, Vector *low, Vector *high)
{
    *low = (Vector){INFINITY, INFINITY, INFINITY};
    *high = vector_scale(*low, -1);
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        *low = vector_min(*low, part->low);
        *high = vector_max(*high, part->high);
    }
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
