/* Laid out by hand, for one line a placement. Keys at their defaults are left out of sections. */
#include "engine/base/field.h"
#include "engine/base/path.h"
#include "engine/track/track.h"

#include <stdlib.h>

static void append_quoted(GString *out, const char *text)
{
    g_autoptr(json_t) json = json_string(text);
    char *quoted = json_dumps(json, JSON_ENCODE_ANY);
    g_string_append(out, quoted);
    free(quoted);
}

static void append_unless(GString *out, const char *key, double value, double usual)
{
    if (value != usual)
        g_string_append_printf(out, ", \"%s\": %s", key, number_text(value).text);
}

static void append_placement(GString *out, const Placement *placement)
{
    g_string_append(out, "      {\"kind\": ");
    append_quoted(out, placement->kind);
    g_string_append_printf(out, ", \"at\": %d, \"side\": \"%s\"", placement->at,
                           side_words[placement->side]);
    append_unless(out, "every", placement->every, 1);
    append_unless(out, "count", placement->count, 1);
    append_unless(out, "offset", placement->offset, 0);
    g_string_append(out, placement->mirror ? ", \"mirror\": true}" : "}");
}

static void append_section(GString *out, const Section *section)
{
    g_string_append_printf(out, "    {\"length\": %d", section->length);
    append_unless(out, "curve", section->curve, 0);
    append_unless(out, "grade", section->grade, 0);
    append_unless(out, "ease", section->ease, SECTION_DEFAULT_EASE);
    append_unless(out, "lanes", section->lanes, TRACK_MAX_LANES);
    append_unless(out, "checkpoint", section->checkpoint, 0);
    for (guint i = 0; i < section->placements->len; i++) {
        g_string_append(out, i ? ",\n" : ", \"objects\": [\n");
        append_placement(out, section_placement(section, i));
    }
    g_string_append(out, section->placements->len ? "\n    ]}" : "}");
}

static void append_colours(GString *out, const Look *look)
{
    gboolean any = FALSE;
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        const Shades *shades = &look->paints[paint];
        if (shades->count == 0)
            continue;
        g_string_append_printf(out, "%s\n    \"%s\": %s", any ? "," : ",\n  \"colours\": {",
                               paint_words[paint], shades->count > 1 ? "[" : "");
        for (guint i = 0; i < shades->count; i++)
            g_string_append_printf(out, "%s\"#%06x\"", i ? ", " : "", shades->rgb[i]);
        g_string_append(out, shades->count > 1 ? "]" : "");
        any = TRUE;
    }
    g_string_append(out, any ? "\n  }" : "");
}

static void append_sizes(GString *out, const Look *look)
{
    for (guint i = 0; i < look->n_sizes; i++) {
        g_string_append(out, i ? ", " : ",\n  \"sizes\": {");
        append_quoted(out, look->sizes[i].kind);
        g_string_append_printf(out, ": %d%s", look->sizes[i].percent,
                               i + 1 == look->n_sizes ? "}" : "");
    }
}

char *track_to_text(const Track *track)
{
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "{\n  \"chicane\": %d,\n  \"name\": ", TRACK_FORMAT_VERSION);
    append_quoted(out, track->name);
    g_string_append(out, ",\n  \"theme\": ");
    append_quoted(out, track->theme);
    append_colours(out, &track->look);
    append_sizes(out, &track->look);
    g_string_append_printf(out, ",\n  \"laps\": %d,\n", track->laps);
    if (track->rivals)
        g_string_append_printf(out, "  \"rivals\": %d,\n", track->rivals);
    if (track->skill != TRACK_DEFAULT_SKILL)
        g_string_append_printf(out, "  \"skill\": %d,\n", track->skill);
    if (track->stage_time)
        g_string_append_printf(out, "  \"stage\": {\"time\": %d},\n", track->stage_time);
    for (guint i = 0; i < track->n_waves; i++)
        g_string_append_printf(
            out, "%s{\"amplitude\": %s, \"period\": %s}%s", i ? ", " : "  \"undulation\": [",
            number_text(track->waves[i].amplitude).text, number_text(track->waves[i].period).text,
            i + 1 == track->n_waves ? "],\n" : "");
    g_string_append(out, "  \"sections\": [");
    for (guint i = 0; i < track->sections->len; i++) {
        g_string_append(out, i ? ",\n" : "\n");
        append_section(out, track_section(track, i));
    }
    g_string_append(out, "\n  ]\n}\n");
    return g_string_free(out, FALSE);
}

gboolean track_save(const Track *track, const char *path, OutputFlags flags, GError **error)
{
    if (!track_validate(track, error))
        return path_prefix_error(error, path);
    g_autofree char *text = track_to_text(track);
    return output_write(path, FILE_TRACK, text, strlen(text), flags, error);
}
