/* Writes a model in the text form, with its midpoint programs spelt out. */
#include "engine/solid/model.h"

static void append_vector(GString *text, Vector vector)
{
    const double values[] = {vector.x, vector.y, vector.z};
    for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        /* Adding zero turns -0 into 0. */
        g_string_append_printf(text, " %s",
                               g_ascii_formatd(number, sizeof number, "%.10g", values[i] + 0.0));
    }
}

static void append_program(GString *text, const GByteArray *program)
{
    guint chain_start = 0;
    for (guint i = 0; i < program->len; i++) {
        if ((program->data[i] & MIDPOINT_OPERATION_MASK) != MIDPOINT_STORE)
            continue;
        g_string_append_printf(text, "mid %u ", program->data[i] % MIDPOINT_N_POINTS);
        for (guint k = chain_start; k < i; k++)
            g_string_append_printf(text, " %u", program->data[k] % MIDPOINT_N_POINTS);
        g_string_append_c(text, '\n');
        chain_start = i + 1;
    }
}

static void append_part(GString *text, const SolidModel *model, const SolidPart *part)
{
    g_string_append(text, "\ncube");
    append_vector(text, part->low);
    append_vector(text, part->high);
    g_string_append_c(text, '\n');
    append_program(text, part->program);
    for (guint i = 0; i < part->faces->len; i++) {
        const SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        g_string_append_printf(text, "face %s",
                               g_array_index(model->colours, SolidColour, face->colour).name);
        for (guint k = 0; k < face->n_corners; k++)
            g_string_append_printf(text, " %u", face->corners[k]);
        g_string_append_c(text, '\n');
    }
}

char *solid_model_to_text(const SolidModel *model)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < model->colours->len; i++) {
        const SolidColour *colour = &g_array_index(model->colours, SolidColour, i);
        g_string_append_printf(text, "colour %s", colour->name);
        for (guint k = 0; k < colour->n_shades; k++)
            g_string_append_printf(text, " %06x", colour->shades[k]);
        g_string_append_c(text, '\n');
    }
    for (guint i = 0; i < model->parts->len; i++)
        append_part(text, model, g_ptr_array_index(model->parts, i));
    return g_string_free(text, FALSE);
}
