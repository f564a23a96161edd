#include "engine/track/section-ops.h"

#include "engine/track/track-fields.h"

#include <math.h>

#define TIDY_STEPS 1e5

static int full_strength_length(const Section *section)
{
    return section->length - section_ease(section);
}

double section_turn(const Section *section)
{
    return section->curve * full_strength_length(section);
}

double section_rise(const Section *section)
{
    return section->grade / 100 * LAP_SEGMENT_LENGTH * full_strength_length(section);
}

double section_tidy(double value)
{
    /* Adding zero turns -0 into 0. */
    return round(value * TIDY_STEPS) / TIDY_STEPS + 0.0;
}

void section_set_length(Section *section, int length)
{
    section->length = length;
    if (length < 1)
        return;
    section->ease = MIN(section->ease, length / 2);
    for (guint i = 0; i < section->placements->len; i++) {
        Placement *placement = section_placement(section, i);
        placement->at = MIN(placement->at, length - 1);
    }
}

void section_mirror(Section *section)
{
    section->curve = 0 - section->curve;
    const char *left = section->surroundings.left;
    section->surroundings.left = section->surroundings.right;
    section->surroundings.right = left;
    for (guint i = 0; i < section->placements->len; i++) {
        Placement *placement = section_placement(section, i);
        placement->x = -placement->x;
        if (placement->side == SIDE_LEFT || placement->side == SIDE_RIGHT)
            placement->side = placement->side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
        /* Chevrons and lamps point towards the road. Other drawings may carry lettering. */
        if (g_str_equal(placement->kind, "chevron") || g_str_equal(placement->kind, "lamp"))
            placement->mirror = !placement->mirror;
    }
}

Lap *section_compile(const Section *section)
{
    g_autoptr(Track) track = track_new();
    Section *alone = track_insert_section(track, 0, section->length);
    alone->curve = section->curve;
    alone->ease = section->ease;
    if (section->length < TRACK_MIN_SEGMENTS)
        track_insert_section(track, 1, TRACK_MIN_SEGMENTS - section->length);
    return lap_compile(track, NULL);
}

static void set_ease(Section *section, int ease)
{
    gboolean plain = section->curve == 0 && section->grade == 0;
    section->ease = plain || ease == section->length / 4 ? SECTION_DEFAULT_EASE : ease;
}

/* `strength` is the part's worth in segments at full curve. Its ease takes up the rest. */
static void shape_part(Section *part, int length, double strength)
{
    int ease = MIN((int)(length - strength + 1e-6), length / 2);
    part->length = length;
    part->curve = section_tidy(part->curve * strength / (length - ease));
    part->grade = section_tidy(part->grade * strength / (length - ease));
    set_ease(part, ease);
}

/* A row that crosses the cut becomes two, so that each part owns the objects beside it. */
static void share_placements(Section *first, Section *second)
{
    g_array_set_size(second->placements, 0);
    for (guint i = 0; i < first->placements->len;) {
        Placement *row = section_placement(first, i), rest = *row;
        int before = row->at < first->length ? (first->length - row->at - 1) / row->every + 1 : 0;
        rest.at += before * row->every - first->length;
        rest.count -= before;
        if (rest.count > 0 && rest.at < second->length) {
            g_array_append_val(second->placements, rest);
            row->count = before;
        }
        if (row->count)
            i++;
        else
            g_array_remove_index(first->placements, i);
    }
}

static gboolean refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, INPUT_ERROR, INPUT_ERROR_INVALID, reason);
    return FALSE;
}

gboolean track_split_section(Track *track, guint index, int at, GError **error)
{
    Section whole = *track_section(track, index);
    if (at < 1 || at >= whole.length)
        return refuse(error, "each part must have at least one segment");
    whole.curve = 1;
    g_autoptr(Lap) strengths = section_compile(&whole);
    double before = strengths->segments[at].heading;

    Section *second = track_insert_copy(track, index + 1, track_section(track, index));
    Section *first = track_section(track, index);
    shape_part(first, at, before);
    shape_part(second, whole.length - at, section_turn(&whole) - before);
    for (const FieldSpec *field = section_table.fields; field->key; field++)
        if (field->flags & FIELD_AT_START)
            record_reset_field(field, second);
    share_placements(first, second);
    return TRUE;
}

static void add_or_extend_row(Section *section, guint n_earlier, const Placement *next)
{
    for (guint i = 0; i < n_earlier; i++) {
        Placement *row = section_placement(section, i), sequel = *row;
        sequel.at += row->count * row->every;
        sequel.count = next->count;
        if (placement_equal(&sequel, next)) {
            row->count += next->count;
            return;
        }
    }
    g_array_append_vals(section->placements, next, 1);
}

static gboolean allows_join(const FieldSpec *field, const Track *track, const Section *first,
                            const Section *second, GError **error)
{
    if (field->flags & FIELD_RESHAPED || field->type == FIELD_TEXT ||
        !track_uses_field(track, field))
        return TRUE;
    gboolean at_start = (field->flags & FIELD_AT_START) != 0;
    if (at_start ? record_field_is_usual(field, second) : record_field_equal(field, first, second))
        return TRUE;
    g_autofree char *noun =
        g_ascii_strdown(field->control.title ? field->control.title : field->key, -1);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                at_start ? "there is a %s between them" : "they differ in their %s", noun);
    return FALSE;
}

gboolean track_join_sections(Track *track, guint index, GError **error)
{
    if (index + 1 >= track->sections->len)
        return refuse(error, "no section follows the last");
    Section *first = track_section(track, index);
    const Section *second = track_section(track, index + 1);
    for (const FieldSpec *field = section_table.fields; field->key; field++)
        if (!allows_join(field, track, first, second, error))
            return FALSE;
    for (const FieldSpec *field = section_table.fields; field->key; field++)
        if (field->type == FIELD_TEXT && record_field_is_usual(field, first))
            record_set_text(field, first, record_text(field, second));

    guint n_earlier = first->placements->len;
    for (guint i = 0; i < second->placements->len; i++) {
        Placement row = *section_placement(second, i);
        row.at += first->length;
        add_or_extend_row(first, n_earlier, &row);
    }
    /* With the eases added, curve and grade are averages, and so within their limits. */
    int a = full_strength_length(first), b = full_strength_length(second);
    first->curve = section_tidy((first->curve * a + second->curve * b) / (a + b));
    first->grade = section_tidy((first->grade * a + second->grade * b) / (a + b));
    first->length += second->length;
    set_ease(first, first->length - a - b);
    g_array_remove_index(track->sections, index + 1);
    return TRUE;
}
