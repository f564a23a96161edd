#include "engine/track/lap.h"

#include <math.h>

static double smooth_step(double t)
{
    t = CLAMP(t, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Taken at the segment's middle, so that an uncut section turns by curve * (length - ease). */
double section_strength(const Section *section, int segment)
{
    int ease = section_ease(section);
    double from_end =
        MIN(section->cut_before + segment, section->length + section->cut_after - 1 - segment) +
        0.5;
    return ease ? smooth_step(from_end / ease) : 1;
}

/* Towards the line, a wave fades into the one that the next lap starts with, so the two meet in
 * height and slope whatever the period. */
static double wave_height(const Wave *wave, double segment, const Lap *lap)
{
    double n_segments = lap->n_segments;
    double fade_length = MIN(wave->period, n_segments);
    double next_share = lap->stage ? 0 : smooth_step(1 - (n_segments - segment) / fade_length);
    double this_lap = sin(2 * G_PI * segment / wave->period);
    double next_lap = next_share > 0 ? sin(2 * G_PI * (segment - n_segments) / wave->period) : 0;
    return wave->amplitude * (this_lap + (next_lap - this_lap) * next_share);
}

static void shape_road(Lap *lap, const Track *track)
{
    LapSegment next = {0};
    LapSegment *segment = lap->segments;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        Surroundings surroundings = track_surroundings(track, i);
        for (int j = 0; j < section->length; j++, segment++) {
            double strength = section_strength(section, j);
            *segment = next;
            segment->section = i;
            segment->surroundings = surroundings;
            segment->checkpoint = lap->stage && j == 0 ? section->checkpoint : 0;
            segment->curve = section->curve * strength;
            lap_segment_point(segment, 1, 0, &next.x, &next.y);
            next.heading += segment->curve;
            next.height += section->grade / 100 * strength * LAP_SEGMENT_LENGTH;
        }
    }
    double step_at_line = lap->stage ? 0 : next.height;
    for (guint i = 0; i < lap->n_segments; i++) {
        lap->segments[i].height -= step_at_line * i / lap->n_segments;
        for (guint j = 0; j < track->n_waves; j++)
            lap->segments[i].height += wave_height(&track->waves[j], i, lap);
    }
}

static int lanes_at(const Lap *lap, const Track *track, guint segment)
{
    return track_section(track, lap->segments[segment].section)->lanes;
}

/* Every change of lanes adds its own eased step, so changes close together overlap smoothly. */
static void shape_widths(Lap *lap, const Track *track)
{
    guint n = lap->n_segments;
    g_autofree int *changes = g_new0(int, n);
    for (guint i = 0; i < n; i++)
        changes[i] = lanes_at(lap, track, i) - lanes_at(lap, track, (i + n - 1) % n);
    for (guint i = 0, unchanged = 0; i < n; i++) {
        double width = lanes_at(lap, track, i);
        guint reach = lap->stage ? MIN(i, LAP_WIDTH_CHANGE) : LAP_WIDTH_CHANGE;
        unchanged = changes[i] ? 0 : unchanged + 1;
        for (guint ago = unchanged; ago < reach; ago++) {
            int change = changes[i >= ago ? i - ago : i + n - ago];
            if (change)
                width -= change * (1 - smooth_step((double)ago / LAP_WIDTH_CHANGE));
        }
        lap->segments[i].width = CLAMP(width, TRACK_MIN_LANES, TRACK_MAX_LANES) * LAP_LANE_WIDTH;
    }
}

/* Objects of one segment keep the file's order. */
static LapObject *sort_by_segment(const LapObject *objects, guint n_objects, guint n_segments)
{
    g_autofree guint *places = g_new0(guint, n_segments + 1);
    for (guint i = 0; i < n_objects; i++)
        places[objects[i].segment + 1]++;
    for (guint segment = 0; segment < n_segments; segment++)
        places[segment + 1] += places[segment];
    LapObject *sorted = g_new(LapObject, n_objects);
    for (guint i = 0; i < n_objects; i++)
        sorted[places[objects[i].segment]++] = objects[i];
    return sorted;
}

static void append_row(GArray *objects, const Placement *row, LapObject object, const Lap *lap)
{
    guint first = object.segment;
    for (int i = 0; i < row->count; i++) {
        guint position = first + i * row->every;
        if (lap->stage && position >= lap->n_segments)
            break;
        object.segment = position % lap->n_segments;
        object.left = TRUE;
        if (row->side == SIDE_LEFT || row->side == SIDE_BOTH)
            g_array_append_val(objects, object);
        object.left = FALSE;
        if (row->side != SIDE_LEFT)
            g_array_append_val(objects, object);
    }
}

static void count_out_objects(Lap *lap, const Track *track)
{
    g_autoptr(GArray) objects =
        g_array_sized_new(FALSE, FALSE, sizeof(LapObject), track_n_objects(track));
    guint start = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            const Placement *row = section_placement(section, j);
            LapObject first = {.kind = row->kind,
                               .segment = start + row->at,
                               .on_road = row->side == SIDE_ROAD,
                               .x = row->x,
                               .mirror = row->mirror,
                               .offset = row->offset,
                               .section = i,
                               .placement = j};
            append_row(objects, row, first, lap);
        }
        start += section->length;
    }
    lap->n_objects = objects->len;
    lap->objects = sort_by_segment((void *)objects->data, objects->len, lap->n_segments);
}

Lap *lap_compile(const Track *track, GError **error)
{
    if (!track_validate(track, error))
        return NULL;
    Lap *lap = g_new0(Lap, 1);
    lap->stage = track->stage_time > 0;
    lap->n_segments = track_n_segments(track);
    lap->segments = g_new0(LapSegment, lap->n_segments);
    shape_road(lap, track);
    shape_widths(lap, track);
    count_out_objects(lap, track);
    return lap;
}

void lap_free(Lap *lap)
{
    if (!lap)
        return;
    g_free(lap->segments);
    g_free(lap->objects);
    g_free(lap);
}

guint lap_segment_at(const Lap *lap, double position)
{
    double segment = fmod(floor(position), lap->n_segments);
    return (guint)(segment < 0 ? segment + lap->n_segments : segment);
}

void lap_segment_point(const LapSegment *segment, double along, double right, double *x, double *y)
{
    double chord = (segment->heading + segment->curve * along / 2) * G_PI / 180;
    double facing = (segment->heading + segment->curve * along) * G_PI / 180;
    *x = segment->x;
    *y = segment->y;
    /* Most callers ask for only one of the two, and for thousands of segments. */
    if (along != 0) {
        *x += along * LAP_SEGMENT_LENGTH * sin(chord);
        *y += along * LAP_SEGMENT_LENGTH * cos(chord);
    }
    if (right != 0) {
        *x += right * cos(facing);
        *y -= right * sin(facing);
    }
}

double lap_rise(const Lap *lap, guint segment)
{
    segment = MIN(segment % lap->n_segments, lap->n_segments - (lap->stage ? 2 : 1));
    return lap->segments[(segment + 1) % lap->n_segments].height - lap->segments[segment].height;
}

int lap_nearest_lane(const Lap *lap, guint segment, double x)
{
    double outermost = (round(lap->segments[segment].width / LAP_LANE_WIDTH) - 1) / 2;
    double lane = round(CLAMP(x / LAP_LANE_WIDTH, -outermost, outermost) + outermost) - outermost;
    return (int)(lane * LAP_LANE_WIDTH);
}
