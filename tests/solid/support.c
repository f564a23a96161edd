#include "tests/solid/support.h"

const char *scratch_file(const char *name, const void *contents, gssize length)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    g_assert_true(g_file_set_contents(path, contents, length, NULL));
    return g_intern_string(path);
}

SolidModel *try_model(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return solid_model_from_text(bytes, "m.model", error);
}

SolidModel *model_from(const char *text)
{
    g_autoptr(GError) error = NULL;
    SolidModel *model = try_model(text, &error);
    g_assert_no_error(error);
    return model;
}

typedef struct {
    double area, volume;
} Totals;

static Totals total_faces(const SolidModel *model)
{
    Totals totals = {0};
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        Vector positions[MIDPOINT_N_POINTS];
        solid_part_positions(part, positions);
        for (guint k = 0; k < part->faces->len; k++) {
            const SolidFace *face = &g_array_index(part->faces, SolidFace, k);
            Vector corners[SOLID_FACE_MAX_CORNERS] = {0};
            for (guint corner = 0; corner < face->n_corners; corner++)
                corners[corner] = positions[face->corners[corner]];
            Vector normal = polygon_normal(corners, face->n_corners);
            totals.area += vector_length(normal) / 2;
            totals.volume += vector_dot(normal, corners[0]) / 6;
        }
    }
    return totals;
}

double model_volume(const SolidModel *model)
{
    return total_faces(model).volume;
}

double model_area(const SolidModel *model)
{
    return total_faces(model).area;
}

void assert_error_like(GError **error, const char *pattern)
{
    if (!*error || !g_pattern_match_simple(pattern, (*error)->message))
        g_error("expected an error like '%s', but got '%s'", pattern,
                *error ? (*error)->message : "none");
    g_clear_error(error);
}
