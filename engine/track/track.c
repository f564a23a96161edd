#include "engine/track/track.h"

#include <string.h>

const char *const side_words[] = {"left", "right", "both", NULL};

static void clear_section(gpointer section)
{
    g_array_unref(((Section *)section)->placements);
}

Track *track_new(void)
{
    Track *track = g_new(Track, 1);
    *track = (Track){.name = g_strdup("Untitled"),
                     .theme = g_strdup("coast"),
                     .laps = 3,
                     .skill = TRACK_DEFAULT_SKILL,
                     .sections = g_array_new(FALSE, FALSE, sizeof(Section))};
    g_array_set_clear_func(track->sections, clear_section);
    return track;
}

Track *track_copy(const Track *track)
{
    Track *copy = g_memdup2(track, sizeof *track);
    copy->name = g_strdup(track->name);
    copy->theme = g_strdup(track->theme);
    copy->sections = g_array_sized_new(FALSE, FALSE, sizeof(Section), track->sections->len);
    g_array_set_clear_func(copy->sections, clear_section);
    for (guint i = 0; i < track->sections->len; i++)
        track_insert_copy(copy, i, track_section(track, i));
    return copy;
}

void track_free(Track *track)
{
    if (!track)
        return;
    g_free(track->name);
    g_free(track->theme);
    g_array_unref(track->sections);
    g_free(track);
}

gboolean placement_equal(const Placement *a, const Placement *b)
{
    return a->kind == b->kind && a->at == b->at && a->every == b->every && a->count == b->count &&
           a->side == b->side && a->offset == b->offset && !a->mirror == !b->mirror;
}

static gboolean section_equal(const Section *a, const Section *b)
{
    if (a->length != b->length || a->curve != b->curve || a->grade != b->grade ||
        a->ease != b->ease || a->lanes != b->lanes || a->checkpoint != b->checkpoint ||
        a->placements->len != b->placements->len)
        return FALSE;
    for (guint i = 0; i < a->placements->len; i++)
        if (!placement_equal(section_placement(a, i), section_placement(b, i)))
            return FALSE;
    return TRUE;
}

gboolean track_equal(const Track *a, const Track *b)
{
    if (strcmp(a->name, b->name) != 0 || strcmp(a->theme, b->theme) != 0 || a->laps != b->laps ||
        a->rivals != b->rivals || a->skill != b->skill || a->stage_time != b->stage_time ||
        a->n_waves != b->n_waves || a->sections->len != b->sections->len ||
        !look_equal(&a->look, &b->look))
        return FALSE;
    for (guint i = 0; i < a->n_waves; i++)
        if (a->waves[i].amplitude != b->waves[i].amplitude ||
            a->waves[i].period != b->waves[i].period)
            return FALSE;
    for (guint i = 0; i < a->sections->len; i++)
        if (!section_equal(track_section(a, i), track_section(b, i)))
            return FALSE;
    return TRUE;
}

Section *track_section(const Track *track, guint index)
{
    g_assert(index < track->sections->len);
    return &g_array_index(track->sections, Section, index);
}

Section *track_insert_section(Track *track, guint index, int length)
{
    Section section = {.length = length,
                       .ease = SECTION_DEFAULT_EASE,
                       .lanes = TRACK_MAX_LANES,
                       .placements = g_array_new(FALSE, FALSE, sizeof(Placement))};
    g_array_insert_val(track->sections, index, section);
    return track_section(track, index);
}

Section *track_insert_copy(Track *track, guint index, const Section *section)
{
    Section copy = *section;
    copy.placements = g_array_copy(section->placements);
    g_array_insert_val(track->sections, index, copy);
    return track_section(track, index);
}

void track_move_section(Track *track, guint from, guint to)
{
    Section moved = *track_section(track, from);
    g_array_ref(moved.placements);
    g_array_remove_index(track->sections, from);
    g_array_insert_val(track->sections, to, moved);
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

int section_ease(const Section *section)
{
    return section->ease == SECTION_DEFAULT_EASE ? section->length / 4 : section->ease;
}

Placement *section_placement(const Section *section, guint index)
{
    g_assert(index < section->placements->len);
    return &g_array_index(section->placements, Placement, index);
}

Placement *section_add_placement(Section *section, const char *kind)
{
    Placement placement = {.every = 1, .count = 1, .side = SIDE_RIGHT};
    placement_set_kind(&placement, kind);
    g_array_append_val(section->placements, placement);
    return section_placement(section, section->placements->len - 1);
}

void placement_set_kind(Placement *placement, const char *kind)
{
    g_autofree char *word = g_strstrip(g_ascii_strdown(kind, -1));
    placement->kind = g_intern_string(word);
}
