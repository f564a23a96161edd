#include "export/generator/roadside.h"

#define CHEVRON_LEAD 10     /* the racer keeps chevrons in view from this much further */
#define BEHIND_CHEVRONS 260 /* units */
#define LANDMARK_OFFSET 60
#define LANDMARK_CLEARING 7 /* segments */
#define SPAN_CLEARING 3

void roadside_init(Roadside *roadside, Track *track, const Lap *lap, const Props *props,
                   const Allowance *allowance)
{
    Plot *plots = g_new0(Plot, lap->n_segments);
    *roadside = (Roadside){track, lap, props, allowance, .plots = plots};
    for (guint i = 1; i < lap->n_segments; i++) {
        gboolean is_start = lap->segments[i].section != lap->segments[i - 1].section;
        plots[i].section_start = is_start ? i : plots[i - 1].section_start;
    }
    for (guint i = 0; i < track->sections->len; i++)
        g_array_set_size(track_section(track, i)->placements, 0);
}

void roadside_clear(Roadside *roadside)
{
    g_clear_pointer(&roadside->plots, g_free);
}

gboolean roadside_admit(Roadside *roadside, const Prop *prop)
{
    gboolean *is_admitted = &roadside->is_admitted[prop - roadside->props->all];
    if (!*is_admitted && roadside->n_cells + prop->n_cells <= roadside->allowance->n_cells) {
        roadside->n_cells += prop->n_cells;
        *is_admitted = TRUE;
    }
    return *is_admitted;
}

double roadside_room(const Roadside *roadside, Stretch stretch)
{
    double sum = 0;
    for (guint i = 0; i < stretch.length; i++)
        sum += roadside->allowance->loads[stretch.start + i];
    return sum / MAX(stretch.length, 1);
}

/* Takes the room for an object, if there is any. */
static gboolean claim(Roadside *roadside, const Prop *prop, guint segment, Side side,
                      gboolean insists)
{
    guint n = roadside->lap->n_segments, lead = prop->use == USE_CHEVRON ? CHEVRON_LEAD : 0;
    guint first = segment + n - lead, end = segment + n + PROP_VIEW_LENGTH;
    if (!insists && roadside->plots[segment].is_taken[side])
        return FALSE;
    for (guint view = first; view < end && !insists; view++)
        if (roadside->plots[view % n].load + prop->load > roadside->allowance->loads[view % n])
            return FALSE;
    if (!roadside_admit(roadside, prop))
        return FALSE;
    for (guint view = first; view < end; view++)
        roadside->plots[view % n].load += prop->load;
    roadside->plots[segment].is_taken[side] = TRUE;
    return TRUE;
}

static void keep_clear(Roadside *roadside, guint segment, Side side, guint before, guint after)
{
    guint n = roadside->lap->n_segments;
    for (guint i = 0; i <= before + after; i++)
        roadside->plots[(segment + n - before + i) % n].is_taken[side] = TRUE;
}

static Placement *put(Roadside *roadside, const Prop *prop, guint segment, Side side, int offset)
{
    Section *section = track_section(roadside->track, roadside->lap->segments[segment].section);
    Placement *object = section_add_placement(section, prop->name);
    object->at = (int)(segment - roadside->plots[segment].section_start);
    object->side = side;
    object->offset = offset;
    /* A chevron is drawn pointing right, and must point at the road. */
    object->mirror =
        prop->use == USE_CHEVRON ? side == SIDE_RIGHT : prop->turns && side == SIDE_LEFT;
    return object;
}

static int offset_at(const Roadside *roadside, guint segment, Side side, int wanted)
{
    return roadside->plots[segment].is_marked[side] ? MAX(BEHIND_CHEVRONS, wanted) : wanted;
}

/* Where it has to leave a gap or step back, a new row begins. */
void roadside_plant_row(Roadside *roadside, const Prop *prop, Stretch stretch, guint every,
                        Side side, int offset)
{
    Placement *row = NULL;
    for (guint at = stretch.start; at < stretch.start + stretch.length; at += every) {
        if (!claim(roadside, prop, at, side, FALSE)) {
            row = NULL;
        } else if (row && row->offset == offset_at(roadside, at, side, offset)) {
            row->every = (int)every;
            row->count++;
        } else {
            row = put(roadside, prop, at, side, offset_at(roadside, at, side, offset));
        }
    }
}

void roadside_plant_landmark(Roadside *roadside, const Prop *prop, guint segment, Side side)
{
    segment += roadside->plots[segment].is_taken[side];
    if (!claim(roadside, prop, segment, side, FALSE))
        return;
    put(roadside, prop, segment, side, offset_at(roadside, segment, side, LANDMARK_OFFSET));
    keep_clear(roadside, segment, side, LANDMARK_CLEARING, 2);
}

void roadside_span(Roadside *roadside, const Prop *prop, guint segment, gboolean marks_course)
{
    if (!claim(roadside, prop, segment, SIDE_RIGHT, marks_course))
        return;
    put(roadside, prop, segment, SIDE_RIGHT, 0);
    keep_clear(roadside, segment, SIDE_LEFT, SPAN_CLEARING, SPAN_CLEARING);
    keep_clear(roadside, segment, SIDE_RIGHT, SPAN_CLEARING, SPAN_CLEARING);
}
