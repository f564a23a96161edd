#include "engine/track/section-ops.h"

#include "engine/track/track-fields.h"

#include <math.h>

#define TIDY_STEPS 1e5

gboolean section_is_part(const Section *section)
{
    return section->cut_before || section->cut_after;
}

double section_full_length(const Section *section)
{
    if (!section_is_part(section))
        return section->length - section_ease(section);
    double sum = 0;
    for (int i = 0; i < section->length; i++)
        sum += section_strength(section, i);
    return sum;
}

double section_turn(const Section *section)
{
    return section->curve * section_full_length(section);
}

double section_rise(const Section *section)
{
    return section->grade / 100 * LAP_SEGMENT_LENGTH * section_full_length(section);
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
    section->ease = MIN(section->ease, section_whole_length(section) / 2);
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
    }
}

Lap *section_compile(const Section *section)
{
    g_autoptr(Track) track = track_new();
    Section *alone = track_insert_section(track, 0, section->length);
    alone->curve = section->curve;
    alone->ease = section->ease;
    alone->cut_before = section->cut_before;
    alone->cut_after = section->cut_after;
    if (section->length < TRACK_MIN_SEGMENTS)
        track_insert_section(track, 1, TRACK_MIN_SEGMENTS - section->length);
    return lap_compile(track, NULL);
}

gboolean section_is_plain(const Section *section)
{
    return section->curve == 0 && section->grade == 0;
}

static void set_ease(Section *section, int ease)
{
    section->ease =
        section_is_plain(section) || ease == section->length / 4 ? SECTION_DEFAULT_EASE : ease;
}

void section_make_whole(Section *section)
{
    if (!section_is_part(section))
        return;
    double strength = section_full_length(section);
    int ease = MIN((int)(section->length - strength + 1e-6), section->length / 2);
    section->cut_before = section->cut_after = 0;
    section->curve = section_tidy(section->curve * strength / (section->length - ease));
    section->grade = section_tidy(section->grade * strength / (section->length - ease));
    set_ease(section, ease);
}

gboolean section_continues(const Section *first, const Section *second)
{
    return first->curve == second->curve && first->grade == second->grade &&
           first->ease == second->ease && first->cut_after == second->length + second->cut_after &&
           second->cut_before == first->cut_before + first->length;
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
    if (at < 1 || at >= track_section(track, index)->length)
        return refuse(error, "each part must have at least one segment");
    Section *second = track_insert_copy(track, index + 1, track_section(track, index));
    Section *first = track_section(track, index);
    first->length = at;
    second->length -= at;
    first->cut_after += second->length;
    second->cut_before += at;
    /* A level straight has no easing to share, and a bend made of a part of it needs its own. */
    if (section_is_plain(first)) {
        section_make_whole(first);
        section_make_whole(second);
    }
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

static void join_shapes(Section *first, Section *second)
{
    if (section_continues(first, second)) {
        first->length += second->length;
        first->cut_after = second->cut_after;
        return;
    }
    section_make_whole(first);
    section_make_whole(second);
    /* With the eases added, curve and grade are averages, and so within their limits. */
    int a = first->length - section_ease(first), b = second->length - section_ease(second);
    first->curve = section_tidy((first->curve * a + second->curve * b) / (a + b));
    first->grade = section_tidy((first->grade * a + second->grade * b) / (a + b));
    first->length += second->length;
    set_ease(first, first->length - a - b);
}

gboolean track_join_sections(Track *track, guint index, GError **error)
{
    if (index + 1 >= track->sections->len)
        return refuse(error, "no section follows the last");
    Section *first = track_section(track, index);
    Section *second = track_section(track, index + 1);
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
    join_shapes(first, second);
    g_array_remove_index(track->sections, index + 1);
    return TRUE;
}

static gboolean is_bridge(const Surroundings *surroundings)
{
    return g_str_equal(surroundings->left, BRIDGE_GROUND) &&
           g_str_equal(surroundings->right, BRIDGE_GROUND);
}

Section *track_insert_onward(Track *track, guint index, int length)
{
    Section *section = track_insert_section(track, index, length);
    if (index == 0)
        return section;
    Surroundings *own = &section->surroundings;
    const Surroundings next = index + 1 < track->sections->len ? section[1].surroundings : *own;
    *own = section[-1].surroundings;
    own->tunnel &= next.tunnel;
    if (is_bridge(own)) {
        own->left = next.left;
        own->right = next.right;
    }
    return section;
}
