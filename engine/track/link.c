#include "engine/track/link.h"

#include "engine/track/plane.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define STEEPENING 4.0  /* percent, at most, when a slope is shortened */
#define FENCE_SPACING 2 /* a row as close as this is one unbroken thing, such as a railing */

/* So many segments that each turn alike. Their chords make part of a regular polygon. */
static void go_round(Pose *pose, double turn, int n_segments)
{
    double half = turn * n_segments / 2;
    double reach = n_segments > 1 && turn != 0 ? sin(half) / sin(turn / 2) : n_segments;
    pose->place += reach * plane_point(cos(pose->heading + half), sin(pose->heading + half));
    pose->heading += 2 * half;
}

Pose pose_after(const Section *sections, guint n)
{
    Pose pose = {0};
    for (const Section *section = sections; section < sections + n; section++) {
        int ease = section->curve == 0 ? 0 : section_ease(section);
        int eased_in = ease - section->cut_before;
        int easing_out = MIN(section->length + section->cut_after - ease, section->length);
        for (int i = 0, run; i < section->length; i += run) {
            run = i >= eased_in && i < easing_out ? easing_out - i : 1;
            go_round(&pose, section->curve * RADIANS * section_strength(section, i), run);
        }
    }
    return pose;
}

Link link_at(const Track *track, guint first, guint end)
{
    const Section *part = track_section(track, first);
    Link link = {.first = first, .n = 1, .shape = *part};
    for (; first + link.n < end && section_continues(part, part + 1) &&
           part->pinned == part[1].pinned;
         link.n++) {
        link.shape.length += (++part)->length;
        link.shape.cut_after = part->cut_after;
    }
    return link;
}

static int scaled(int value, double scale)
{
    return (int)MIN(round(value * scale), TRACK_MAX_SEGMENTS);
}

void link_set_length(Link *link, int length)
{
    Section *shape = &link->shape;
    double scale = (double)length / shape->length, full = section_full_length(shape);
    shape->length = length;
    shape->cut_before = scaled(shape->cut_before, scale);
    shape->cut_after = scaled(shape->cut_after, scale);
    if (shape->ease != SECTION_DEFAULT_EASE)
        shape->ease = MIN(scaled(shape->ease, scale), section_whole_length(shape) / 2);
    double grade = section_tidy(shape->grade * full / section_full_length(shape));
    double steepest = MIN(fabs(shape->grade) + STEEPENING, TRACK_MAX_GRADE);
    shape->grade = CLAMP(grade, -steepest, steepest);
}

/* A row that ended within its section still does. */
static void stretch_row(Placement *row, int old_length, int length)
{
    int extent = (row->count - 1) * row->every, spare = old_length - 1 - row->at - extent;
    row->at = MIN(scaled(row->at, (double)length / old_length), length - 1);
    if (row->count == 1 || spare < 0)
        return;
    if (row->every <= FENCE_SPACING && spare < row->every) {
        row->count = (length - 1 - row->at) / row->every + 1;
        return;
    }
    int spread = MAX(row->every * length / old_length, row->every);
    row->every = CLAMP((length - 1) / (row->count - 1), 1, spread);
    row->at = CLAMP(length - 1 - (row->count - 1) * row->every, 0, row->at);
}

void link_store(const Link *link, Track *track)
{
    const Section *shape = &link->shape;
    int old_length = 0, old_end = 0, start = 0;
    for (guint i = 0; i < link->n; i++)
        old_length += track_section(track, link->first + i)->length;
    for (guint i = 0; i < link->n; i++) {
        Section *part = track_section(track, link->first + i);
        old_end += part->length;
        int end = scaled(old_end, (double)shape->length / old_length);
        end = CLAMP(end, start + 1, shape->length - (int)(link->n - 1 - i));
        for (guint j = 0; end - start != part->length && j < part->placements->len; j++)
            stretch_row(section_placement(part, j), part->length, end - start);
        part->length = end - start;
        part->curve = shape->curve;
        part->grade = shape->grade;
        part->ease = shape->ease;
        part->cut_before = MIN(shape->cut_before + start, TRACK_MAX_SEGMENTS);
        part->cut_after = MIN(shape->cut_after + shape->length - end, TRACK_MAX_SEGMENTS);
        start = end;
    }
}
