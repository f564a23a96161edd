#include "export/generator/roadside.h"

#define CHEVRON_LEAD 10     /* the racer keeps chevrons in view from this much further */
#define BEHIND_CHEVRONS 260 /* units */
#define LANDMARK_OFFSET 60
#define LANDMARK_CLEARING 7 /* segments */
#define SPAN_CLEARING 3
#define SHORE_MARGIN 2 /* segments that an object keeps from where its ground ends */

static GroundType ground_type(const Theme *theme, const Surroundings *surroundings, Side side)
{
    guint ground = GROUND_GRASS;
    theme_find_ground(theme, side == SIDE_LEFT ? surroundings->left : surroundings->right, &ground,
                      NULL);
    return surroundings->tunnel ? GROUND_WALL : theme_ground(theme, ground).type;
}

gboolean lap_has_ground(const Lap *lap, const Theme *theme, GroundType type)
{
    for (guint i = 0; i < lap->n_segments; i++) {
        const LapSegment *segment = &lap->segments[i];
        if ((i == 0 || segment->section != segment[-1].section) &&
            (ground_type(theme, &segment->surroundings, SIDE_LEFT) == type ||
             ground_type(theme, &segment->surroundings, SIDE_RIGHT) == type))
            return TRUE;
    }
    return FALSE;
}

static void clear_verges(Section *section, const Props *props)
{
    for (guint i = section->placements->len; i-- > 0;) {
        const Placement *placement = section_placement(section, i);
        if (placement->side != SIDE_ROAD || !props_find(props, placement->kind))
            g_array_remove_index(section->placements, i);
    }
}

void roadside_init(Roadside *roadside, Track *track, const Lap *lap, const Props *props,
                   const Allowance *allowance)
{
    Plot *plot = g_new0(Plot, lap->n_segments);
    *roadside = (Roadside){track, lap, props, allowance, .plots = plot};
    for (guint i = 0; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        const Surroundings *surroundings = &section->surroundings;
        const Plot bare = {.grounds = {ground_type(props->theme, surroundings, SIDE_LEFT),
                                       ground_type(props->theme, surroundings, SIDE_RIGHT)},
                           .is_tunnel = surroundings->tunnel,
                           .section_start = plot - roadside->plots};
        for (int at = 0; at < section->length; at++)
            *plot++ = bare;
        clear_verges(section, props);
    }
}

void roadside_clear(Roadside *roadside)
{
    g_clear_pointer(&roadside->plots, g_free);
}

gboolean roadside_is_alike(const Roadside *roadside, guint a, guint b)
{
    return memcmp(roadside->plots[a].grounds, roadside->plots[b].grounds,
                  sizeof roadside->plots->grounds) == 0;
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

/* Chevrons and railings stand at the road's very edge, and so may have water behind them. */
static gboolean bears(GroundType ground, const Prop *prop)
{
    if (prop->use == USE_BOAT)
        return ground == GROUND_WATER;
    if (ground == GROUND_WATER)
        return prop->use == USE_CHEVRON || g_str_equal(prop->name, RAILING_KIND);
    return ground != GROUND_WALL;
}

static gboolean has_ground_for(const Roadside *roadside, const Prop *prop, guint segment, Side side)
{
    guint n = roadside->lap->n_segments;
    for (guint i = segment + n - SHORE_MARGIN; i <= segment + n + SHORE_MARGIN; i++)
        if (!bears(roadside->plots[i % n].grounds[side], prop))
            return FALSE;
    return TRUE;
}

/* Takes the room for an object, if there is any. */
static gboolean claim(Roadside *roadside, const Prop *prop, guint segment, Side side,
                      gboolean insists)
{
    guint n = roadside->lap->n_segments, lead = prop->use == USE_CHEVRON ? CHEVRON_LEAD : 0;
    guint first = segment + n - lead, end = segment + n + PROP_VIEW_LENGTH;
    if (!insists &&
        (roadside->plots[segment].is_taken[side] || !has_ground_for(roadside, prop, segment, side)))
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
    gboolean has_footing = marks_course ? !roadside->plots[segment].is_tunnel
                                        : has_ground_for(roadside, prop, segment, SIDE_LEFT);
    if (!has_footing || !claim(roadside, prop, segment, SIDE_RIGHT, marks_course))
        return;
    put(roadside, prop, segment, SIDE_RIGHT, 0);
    keep_clear(roadside, segment, SIDE_LEFT, SPAN_CLEARING, SPAN_CLEARING);
    keep_clear(roadside, segment, SIDE_RIGHT, SPAN_CLEARING, SPAN_CLEARING);
}
