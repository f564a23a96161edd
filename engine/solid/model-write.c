/* Writes a model in the text form, with its midpoint programs spelt out. */
#include "engine/solid/model.h"

#define BASE64_LINE 96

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

static void append_texture(GString *text, const Texture *texture)
{
    g_autofree char *file = NULL;
    gsize length = 0;
    gdk_pixbuf_save_to_buffer(texture->bitmap, &file, &length, "png", NULL, NULL);
    g_autofree char *encoded = g_base64_encode((const guchar *)file, length);
    g_string_append_printf(text, "\ntexture %s", texture->clamps ? "clamp" : "repeat");
    for (gsize at = 0, end = strlen(encoded); at < end; at += BASE64_LINE)
        g_string_append_len(g_string_append(text, " \\\n"), encoded + at,
                            (gssize)MIN(BASE64_LINE, end - at));
    g_string_append_c(text, '\n');
}

/* Only those that a face needs. `numbers` gets what each is called in the text. */
static void append_textures(GString *text, const SolidModel *model, guint *numbers)
{
    guint n_written = 0;
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        for (guint k = 0; k < part->faces->len; k++) {
            guint texture = g_array_index(part->faces, SolidFace, k).texture;
            if (texture && !numbers[texture]) {
                numbers[texture] = ++n_written;
                append_texture(text, g_ptr_array_index(model->textures, texture - 1));
            }
        }
    }
}

static void append_map(GString *text, guint texture, const TextureSpot *spots, guint n_spots)
{
    g_string_append_printf(text, "map %u", texture);
    for (guint i = 0; i < n_spots; i++) {
        char u[G_ASCII_DTOSTR_BUF_SIZE], v[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, "  %s %s", g_ascii_formatd(u, sizeof u, "%.9g", spots[i].u),
                               g_ascii_formatd(v, sizeof v, "%.9g", spots[i].v));
    }
    g_string_append_c(text, '\n');
}

static void append_part(GString *text, const SolidModel *model, const SolidPart *part,
                        const guint *texture_numbers)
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
        if (face->texture)
            append_map(text, texture_numbers[face->texture],
                       &g_array_index(model->spots, TextureSpot, face->first_spot),
                       face->n_corners);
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
    guint texture_numbers[1 + SOLID_MAX_TEXTURES] = {0};
    append_textures(text, model, texture_numbers);
    for (guint i = 0; i < model->parts->len; i++)
        append_part(text, model, g_ptr_array_index(model->parts, i), texture_numbers);
    return g_string_free(text, FALSE);
}
