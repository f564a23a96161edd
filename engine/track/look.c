#include "engine/track/look.h"

#include <string.h>

const char *const paint_words[] = {"grass",      "gravel",    "kerb", "edge", "asphalt",
                                   "tyre_marks", "lane_line", "fog",  "sky",  NULL};

guint paint_max_shades(LookPaint paint)
{
    return paint == PAINT_SKY ? LOOK_MAX_SHADES : paint == PAINT_FOG ? 1 : 2;
}

gboolean shades_equal(const Shades *a, const Shades *b)
{
    return a->count == b->count && memcmp(a->rgb, b->rgb, a->count * sizeof *a->rgb) == 0;
}

static gboolean colours_equal(gconstpointer first, gconstpointer second)
{
    const Look *a = first, *b = second;
    for (LookPaint paint = 0; paint < N_PAINTS; paint++)
        if (!shades_equal(&a->paints[paint], &b->paints[paint]))
            return FALSE;
    return TRUE;
}

static gboolean sizes_equal(gconstpointer first, gconstpointer second)
{
    const Look *a = first, *b = second;
    if (a->n_sizes != b->n_sizes)
        return FALSE;
    for (guint i = 0; i < a->n_sizes; i++)
        if (a->sizes[i].kind != b->sizes[i].kind || a->sizes[i].percent != b->sizes[i].percent)
            return FALSE;
    return TRUE;
}

gboolean look_equal(const Look *a, const Look *b)
{
    return colours_equal(a, b) && sizes_equal(a, b) && look_effects.equal(a, b);
}

gboolean look_validate(const Look *look, GError **error)
{
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        if (look->paints[paint].count > paint_max_shades(paint)) {
            g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "colours.%s: it takes at most %u",
                        paint_words[paint], paint_max_shades(paint));
            return FALSE;
        }
    }
    return TRUE;
}

gboolean look_parse_colour(const char *text, guint32 *rgb)
{
    const char *digits = text + (text[0] == '#');
    guint64 value = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xFFFFFF, &value, NULL))
        return FALSE;
    *rgb = (guint32)value;
    return TRUE;
}

static guint find_size(const Look *look, const char *kind)
{
    guint i = 0;
    while (i < look->n_sizes && g_ascii_strcasecmp(look->sizes[i].kind, kind) != 0)
        i++;
    return i;
}

int look_size(const Look *look, const char *kind)
{
    guint i = find_size(look, kind);
    return i < look->n_sizes ? look->sizes[i].percent : 0;
}

gboolean look_set_size(Look *look, const char *kind, int percent, GError **error)
{
    guint i = find_size(look, kind);
    if (!input_check_range(percent, LOOK_MIN_PERCENT, LOOK_MAX_PERCENT, error))
        return FALSE;
    if (i == LOOK_MAX_SIZES) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE, "a track may size at most %d kinds",
                    LOOK_MAX_SIZES);
        return FALSE;
    }
    g_autofree char *word = g_ascii_strdown(kind, -1);
    look->sizes[i] = (KindSize){g_intern_string(word), percent};
    look->n_sizes = MAX(look->n_sizes, i + 1);
    return TRUE;
}

static gboolean read_colour(Field field, guint32 *rgb, GError **error)
{
    const char *text = "";
    if (!field_string(field, &text, error))
        return FALSE;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    return look_parse_colour(trimmed, rgb) ||
           field_fail(field, error, "expected a colour of six digits, such as \"#ff8000\"");
}

gboolean shades_read(Field field, guint max, Shades *shades, GError **error)
{
    if (!field.json)
        return TRUE;
    shades->count = 1;
    if (!json_is_array(field.json) || max == 1)
        return read_colour(field, shades->rgb, error);
    if (!field_array(field, 1, max, &shades->count, error))
        return FALSE;
    for (guint i = 0; i < shades->count; i++)
        if (!read_colour(field_item(field, i), &shades->rgb[i], error))
            return FALSE;
    return TRUE;
}

static gboolean read_sizes(Field sizes, gpointer look, GError **error)
{
    if (!field_object(sizes, NULL, error))
        return FALSE;
    const char *kind;
    json_t *value;
    json_object_foreach(sizes.json, kind, value)
    {
        int percent = 0;
        if (!field_int(field_entry(sizes, kind, value), LOOK_MIN_PERCENT, LOOK_MAX_PERCENT,
                       &percent, error))
            return FALSE;
        g_autofree char *trimmed = g_strstrip(g_strdup(kind));
        if (percent && !look_set_size(look, trimmed, percent, error)) {
            g_prefix_error(error, "%s: ", sizes.place);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_colours(Field colours, gpointer value, GError **error)
{
    Look *look = value;
    if (!field_object(colours, paint_words, error))
        return FALSE;
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        if (!shades_read(field_member(colours, paint_words[paint]), paint_max_shades(paint),
                         &look->paints[paint], error))
            return FALSE;
    }
    return TRUE;
}

static void write_colours(GString *out, gconstpointer value)
{
    const Look *look = value;
    const char *before = "{";
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        const Shades *shades = &look->paints[paint];
        if (shades->count == 0)
            continue;
        g_string_append_printf(out, "%s\n    \"%s\": %s", before, paint_words[paint],
                               shades->count > 1 ? "[" : "");
        for (guint i = 0; i < shades->count; i++)
            g_string_append_printf(out, "%s\"#%06x\"", i ? ", " : "", shades->rgb[i]);
        g_string_append(out, shades->count > 1 ? "]" : "");
        before = ",";
    }
    g_string_append(out, "\n  }");
}

static void write_sizes(GString *out, gconstpointer value)
{
    const Look *look = value;
    for (guint i = 0; i < look->n_sizes; i++) {
        g_string_append(out, i ? ", " : "{");
        record_append_quoted(out, look->sizes[i].kind);
        g_string_append_printf(out, ": %d", look->sizes[i].percent);
    }
    g_string_append_c(out, '}');
}

static gboolean has_no_colours(gconstpointer look)
{
    static const Look plain;
    return colours_equal(look, &plain);
}

static gboolean has_no_sizes(gconstpointer look)
{
    return ((const Look *)look)->n_sizes == 0;
}

const FieldCustom look_colours = {read_colours, write_colours, has_no_colours, colours_equal};
const FieldCustom look_sizes = {read_sizes, write_sizes, has_no_sizes, sizes_equal};
