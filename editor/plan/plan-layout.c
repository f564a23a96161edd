#include "editor/plan/plan-layout.h"

#include "engine/track/close-loop.h"
#include "export/art/baked.h"

#include <math.h>

/* In pixels */
#define MARGIN 40
#define PLAIN_ROAD 12.0
#define NARROWEST_ROAD 4.0
#define VERGE 3
#define LARGEST_ICON 40
#define FINEST_GRID 48
/* In units */
#define WIDEST_ROAD (12 * LAP_SEGMENT_LENGTH) /* any wider would fill its own hairpins */
#define ORDINARY_OBJECT 400.0
#define FULL_WIDTH (TRACK_MAX_LANES * LAP_LANE_WIDTH)
#define ROOM_TO_DRAW (40 * LAP_SEGMENT_LENGTH) /* round a loose end */
#define OFFSET_STEP 10

PlanCamera plan_camera_fit(const Lap *lap, double width, double height)
{
    const LapSegment *last = &lap->segments[lap->n_segments - 1];
    double room = fmin(lap_gap(lap).distance, ROOM_TO_DRAW);
    double left = last->x - room, right = last->x + room;
    double south = last->y - room, north = last->y + room;
    for (guint i = 0; i < lap->n_segments; i++) {
        left = MIN(left, lap->segments[i].x);
        right = MAX(right, lap->segments[i].x);
        south = MIN(south, lap->segments[i].y);
        north = MAX(north, lap->segments[i].y);
    }
    /* The handle beyond a loose end must not lie under the buttons. */
    double tools = lap_is_closed(lap) ? 0 : PLAN_TOOLS_WIDTH;
    double scale = MIN(MAX(width - 2 * MARGIN - tools, 1) / (right - left + FULL_WIDTH),
                       MAX(height - 2 * MARGIN, 1) / (north - south + FULL_WIDTH));
    return (PlanCamera){(left + right + tools / scale) / 2, (south + north) / 2, scale};
}

PlanLayout plan_layout_new(const Lap *lap, Theme *theme, double width, double height,
                           PlanCamera camera)
{
    double road = CLAMP(WIDEST_ROAD * camera.scale, NARROWEST_ROAD, PLAIN_ROAD);
    double road_scale = MAX(camera.scale, road / FULL_WIDTH);
    return (PlanLayout){
        .lap = lap,
        .theme = theme,
        .width = width,
        .height = height,
        .origin = {width / 2 - camera.x * camera.scale, height / 2 + camera.y * camera.scale},
        .scale = camera.scale,
        .road_scale = road_scale,
        .icon_size = MIN(round(road_scale * FULL_WIDTH), LARGEST_ICON),
    };
}

gboolean plan_shows(const PlanLayout *layout, PlanPoint point, double reach)
{
    return point.x > -reach && point.x < layout->width + reach && point.y > -reach &&
           point.y < layout->height + reach;
}

double plan_grid_metres(const PlanLayout *layout)
{
    double least = FINEST_GRID / layout->scale / PLAN_UNITS_A_METRE;
    double decade = pow(10, floor(log10(least)));
    return decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

PlanSpan plan_span_from(const Lap *lap, guint first)
{
    PlanSpan span = {first, first};
    while (span.end < lap->n_segments &&
           lap->segments[span.end].section == lap->segments[first].section)
        span.end++;
    return span;
}

PlanSpan plan_run_from(const PlanLayout *layout, guint first, guint end, PlanTrait trait,
                       gsize *value)
{
    const LapSegment *segments = layout->lap->segments;
    guint step = (guint)CLAMP(1 / (LAP_SEGMENT_LENGTH * layout->scale), 1, TRACK_MAX_SEGMENTS);
    guint at = first, section = segments[first].section;
    *value = trait(layout, &segments[first].surroundings);
    for (; at < end; at += step) {
        if (segments[at].section != section && trait(layout, &segments[at].surroundings) != *value)
            break;
        section = segments[at].section;
    }
    return (PlanSpan){first, MIN(at, end)};
}

/* The end of the lap belongs to the last segment: on the plan it need not meet the start. */
static const LapSegment *segment_under(const PlanLayout *layout, double position, double *along)
{
    guint index = (guint)CLAMP(position, 0, layout->lap->n_segments - 1);
    *along = position - index;
    return &layout->lap->segments[index];
}

PlanPoint plan_point(const PlanLayout *layout, double position, double right)
{
    double along, x, y;
    const LapSegment *segment = segment_under(layout, position, &along);
    lap_segment_point(segment, along, right / layout->scale, &x, &y);
    return (PlanPoint){layout->origin.x + x * layout->scale, layout->origin.y - y * layout->scale};
}

double plan_heading(const PlanLayout *layout, double position)
{
    double along;
    const LapSegment *segment = segment_under(layout, position, &along);
    return (segment->heading + segment->curve * along) * G_PI / 180;
}

double plan_half_width(const PlanLayout *layout, double position)
{
    double along;
    return segment_under(layout, position, &along)->width * layout->road_scale / 2;
}

PlanLook plan_look(const PlanLayout *layout, const char *kind)
{
    guint index;
    if (!theme_find_kind(layout->theme, kind, &index, NULL))
        return (PlanLook){.size = layout->icon_size};
    const BakedKind *baked = &theme_baked_art(layout->theme)->kinds[index];
    double relative = sqrt(MAX(baked->width, baked->height) / ORDINARY_OBJECT);
    return (PlanLook){
        .size = round(layout->icon_size * (baked->spans_road ? 2 : CLAMP(relative, 0.6, 1.6))),
        .spans_road = baked->spans_road,
        .known = TRUE,
    };
}

static double nearest_standing(const PlanLayout *layout, PlanLook look)
{
    return FULL_WIDTH / 2 * layout->road_scale + VERGE + look.size / 2;
}

PlanPoint plan_place_point(const PlanLayout *layout, PlanLook look, ObjectPlace place)
{
    if (place.side == SIDE_ROAD)
        return plan_point(layout, place.segment, place.offset * layout->road_scale);
    double out =
        look.spans_road ? 0 : nearest_standing(layout, look) + place.offset * layout->road_scale;
    return plan_point(layout, place.segment, place.side == SIDE_LEFT ? -out : out);
}

PlanPoint plan_object_point(const PlanLayout *layout, const LapObject *object)
{
    return plan_place_point(layout, plan_look(layout, object->kind), object_place_of(object));
}

double plan_distance(PlanPoint a, PlanPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

AimPoint plan_seen_from_spot(double scale, PlanPoint from, double heading, PlanPoint point)
{
    double segment = LAP_SEGMENT_LENGTH * scale;
    double east = (point.x - from.x) / segment, north = (from.y - point.y) / segment;
    return (AimPoint){east * sin(heading) + north * cos(heading),
                      east * cos(heading) - north * sin(heading)};
}

AimPoint plan_seen_from(const PlanLayout *layout, double position, PlanPoint point)
{
    return plan_seen_from_spot(layout->scale, plan_point(layout, position, 0),
                               plan_heading(layout, position), point);
}

guint plan_pick_segment(const PlanLayout *layout, PlanPoint point, double *distance)
{
    const Lap *lap = layout->lap;
    double x = (point.x - layout->origin.x) / layout->scale;
    double y = (layout->origin.y - point.y) / layout->scale;
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < lap->n_segments; i++) {
        const LapSegment *from = &lap->segments[i], *to = from + (i + 1 < lap->n_segments);
        double east = (from->x + to->x) / 2 - x, north = (from->y + to->y) / 2 - y;
        if (east * east + north * north <= least) {
            least = east * east + north * north;
            nearest = i;
        }
    }
    *distance = sqrt(least) * layout->scale - plan_half_width(layout, nearest);
    return nearest;
}

ObjectPlace plan_pick_place(const PlanLayout *layout, PlanLook look, PlanPoint point)
{
    double distance;
    guint segment = plan_pick_segment(layout, point, &distance);
    if (segment + 1 < layout->lap->n_segments &&
        plan_seen_from(layout, segment + 0.5, point).ahead > 0)
        segment++;
    double right =
        plan_seen_from(layout, segment, point).right * LAP_SEGMENT_LENGTH * layout->scale;
    if (!look.spans_road && fabs(right) <= plan_half_width(layout, segment) + 1) {
        double edge = layout->lap->segments[segment].width / 2;
        return (ObjectPlace){segment, SIDE_ROAD,
                             (int)CLAMP(right / layout->road_scale, -edge, edge)};
    }
    double offset = (fabs(right) - nearest_standing(layout, look)) / layout->road_scale;
    offset = look.spans_road ? 0 : round(offset / OFFSET_STEP) * OFFSET_STEP;
    return (ObjectPlace){segment, right < 0 ? SIDE_LEFT : SIDE_RIGHT,
                         (int)CLAMP(offset, 0, TRACK_MAX_OFFSET)};
}

ObjectPlace plan_pick_side(const PlanLayout *layout, PlanPoint point)
{
    double distance;
    guint segment = plan_pick_segment(layout, point, &distance);
    return (ObjectPlace){
        segment, plan_seen_from(layout, segment, point).right < 0 ? SIDE_LEFT : SIDE_RIGHT, 0};
}

const LapObject *plan_pick_object(const PlanLayout *layout, PlanPoint point)
{
    const LapObject *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < layout->lap->n_objects; i++) {
        const LapObject *object = &layout->lap->objects[i];
        const LapSegment *segment = &layout->lap->segments[object->segment];
        double reach =
            (FULL_WIDTH + object->offset) * layout->road_scale + VERGE + 2 * layout->icon_size;
        if (fabs(layout->origin.x + segment->x * layout->scale - point.x) > reach ||
            fabs(layout->origin.y - segment->y * layout->scale - point.y) > reach)
            continue;
        PlanLook look = plan_look(layout, object->kind);
        double away = plan_distance(point, plan_place_point(layout, look, object_place_of(object)));
        if (away <= least && away <= look.size / 2 + 1) {
            least = away;
            nearest = object;
        }
    }
    return nearest;
}
