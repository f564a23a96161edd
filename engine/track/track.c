#include "engine/track/track.h"

#include "engine/track/track-fields.h"

#include <string.h>

Track *track_new(void)
{
    Track *track = g_new(Track, 1);
    record_init(&track_table, track);
    return track;
}

Track *track_copy(const Track *track)
{
    Track *copy = g_new(Track, 1);
    record_copy(&track_table, copy, track);
    return copy;
}

void track_free(Track *track)
{
    if (track)
        record_clear(&track_table, track);
    g_free(track);
}

gboolean track_equal(const Track *a, const Track *b)
{
    return record_equal(&track_table, a, b);
}

gboolean track_validate(const Track *track, GError **error)
{
    return record_validate(&track_table, track, error);
}

Section *track_section(const Track *track, guint index)
{
    g_assert(index < track->sections->len);
    return &g_array_index(track->sections, Section, index);
}

Section *track_insert_section(Track *track, guint index, int length)
{
    Section section;
    record_init(&section_table, &section);
    section.length = length;
    g_array_insert_val(track->sections, index, section);
    return track_section(track, index);
}

Section *track_insert_copy(Track *track, guint index, const Section *section)
{
    Section copy;
    record_copy(&section_table, &copy, section);
    g_array_insert_val(track->sections, index, copy);
    return track_section(track, index);
}

void track_move_section(Track *track, guint from, guint to)
{
    Section moved = *track_section(track, from);
    Section *source = track_section(track, from), *target = track_section(track, to);
    if (from < to)
        memmove(source, source + 1, (to - from) * sizeof moved);
    else
        memmove(target + 1, target, (from - to) * sizeof moved);
    *target = moved;
}

guint track_section_start(const Track *track, guint index)
{
    guint start = 0;
    for (guint i = 0; i < index; i++)
        start += track_section(track, i)->length;
    return start;
}

guint track_n_segments(const Track *track)
{
    return track_section_start(track, track->sections->len);
}

guint track_n_objects(const Track *track)
{
    guint64 total = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            const Placement *placement = section_placement(section, j);
            total += (guint64)placement->count * (placement->side == SIDE_BOTH ? 2 : 1);
        }
    }
    return MIN(total, G_MAXUINT);
}

Surroundings track_surroundings(const Track *track, guint index)
{
    Surroundings surroundings = track_section(track, index)->surroundings;
    if (surroundings.light == SECTION_AS_TRACK)
        surroundings.light = track->light;
    if (surroundings.weather == SECTION_AS_TRACK)
        surroundings.weather = track->weather;
    return surroundings;
}

int section_whole_length(const Section *section)
{
    return section->cut_before + section->length + section->cut_after;
}

int section_ease(const Section *section)
{
    return section->ease == SECTION_DEFAULT_EASE ? section_whole_length(section) / 4
                                                 : section->ease;
}

Placement *section_placement(const Section *section, guint index)
{
    g_assert(index < section->placements->len);
    return &g_array_index(section->placements, Placement, index);
}

Placement *section_add_placement(Section *section, const char *kind)
{
    Placement placement = placement_of(kind);
    g_array_append_val(section->placements, placement);
    return section_placement(section, section->placements->len - 1);
}

Placement placement_of(const char *kind)
{
    Placement placement;
    record_init(&placement_table, &placement);
    placement_set_kind(&placement, kind);
    return placement;
}

void placement_set_kind(Placement *placement, const char *kind)
{
    placement->kind = record_intern_name(kind);
}

gboolean placement_equal(const Placement *a, const Placement *b)
{
    return record_equal(&placement_table, a, b);
}
