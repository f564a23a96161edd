#include "editor/document/selection.h"

#include <string.h>

Selection selection_of(guint section, int placement)
{
    return (Selection){.section = section, .placement = placement};
}

gboolean selection_has_section(const Selection *selection, guint section)
{
    return section == selection->section || selection->others[section / 8] >> section % 8 & 1;
}

gboolean selection_equal(const Selection *a, const Selection *b)
{
    return a->section == b->section && a->placement == b->placement &&
           memcmp(a->others, b->others, sizeof a->others) == 0 &&
           (a->placement != MANY_OBJECTS || memcmp(a->objects, b->objects, sizeof a->objects) == 0);
}

static void flip(Selection *selection, guint section)
{
    selection->others[section / 8] ^= 1U << section % 8;
}

static Selection toggled(Selection selection, guint section)
{
    selection.placement = NO_PLACEMENT;
    if (section != selection.section) {
        flip(&selection, section);
        return selection;
    }
    for (guint other = 0; other < TRACK_MAX_SEGMENTS; other++) {
        if (other != section && selection_has_section(&selection, other)) {
            flip(&selection, other);
            selection.section = other;
            break;
        }
    }
    return selection;
}

Selection selection_with_section(Selection selection, guint section, SelectMode mode)
{
    if (mode == SELECT_ONLY)
        return selection_of(section, NO_PLACEMENT);
    if (mode == SELECT_TOGGLE)
        return toggled(selection, section);
    Selection range = selection_of(selection.section, NO_PLACEMENT);
    for (guint i = MIN(section, range.section); i <= MAX(section, range.section); i++)
        if (i != range.section)
            flip(&range, i);
    return range;
}

Selection selection_of_run(guint first, guint count)
{
    /* An edit that is about to be refused may have more sections than there are bits. */
    guint last = MIN(first + count, TRACK_MAX_SEGMENTS) - 1;
    return selection_with_section(selection_of(MIN(first, last), NO_PLACEMENT), last, SELECT_UP_TO);
}

guint selection_n_sections(const Selection *selection)
{
    guint count = 0;
    for (guint i = 0; i < TRACK_MAX_SEGMENTS; i++)
        count += selection_has_section(selection, i);
    return count;
}

gboolean selection_has_object(const Selection *selection, const Lap *lap, guint object)
{
    if (selection->placement == MANY_OBJECTS)
        return selection->objects[object / 8] >> object % 8 & 1;
    return lap->objects[object].section == selection->section &&
           (int)lap->objects[object].placement == selection->placement;
}

Selection selection_with_objects(Selection selection, const Lap *lap, const GArray *objects,
                                 SelectMode mode)
{
    guint8 bits[sizeof selection.objects] = {0};
    for (guint i = 0; mode != SELECT_ONLY && i < lap->n_objects; i++)
        bits[i / 8] |= selection_has_object(&selection, lap, i) << i % 8;
    for (guint i = 0; i < objects->len; i++) {
        guint object = g_array_index(objects, guint, i), bit = 1U << object % 8;
        bits[object / 8] = mode == SELECT_TOGGLE ? bits[object / 8] ^ bit : bits[object / 8] | bit;
    }
    memcpy(selection.objects, bits, sizeof bits);
    selection.placement = NO_PLACEMENT;
    for (gsize i = 0; i < sizeof bits; i++)
        if (bits[i])
            selection.placement = MANY_OBJECTS;
    return selection;
}
