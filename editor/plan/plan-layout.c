#include "editor/plan/plan-layout.h"

#include "export/art/baked.h"

#include <math.h>

/* In pixels */
#define MARGIN 40
#define NARROWEST_ROAD 12.0
#define VERGE 3
/* In units */
#define ORDINARY_OBJECT 400.0
#define FULL_WIDTH (TRACK_MAX_LANES * LAP_LANE_WIDTH)

PlanLayout plan_layout_fit(const Lap *lap, Theme *theme, double width, double height)
{
    double left = 0, right = 0, south = 0, north = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        left = MIN(left, lap->segments[i].x);
        right = MAX(right, lap->segments[i].x);
        south = MIN(south, lap->segments[i].y);
        north = MAX(north, lap->segments[i].y);
    }
    double scale = MIN(MAX(width - 2 * MARGIN, 1) / (right - left + FULL_WIDTH),
                       MAX(height - 2 * MARGIN, 1) / (north - south + FULL_WIDTH));
    double road_scale = MAX(scale, NARROWEST_ROAD / FULL_WIDTH);
    return (PlanLayout){
        .lap = lap,
        .theme = theme,
        .width = width,
        .height = height,
        .origin = {(width - (left + right) * scale) / 2, (height + (south + north) * scale) / 2},
        .scale = scale,
        .road_scale = road_scale,
        .icon_size = CLAMP(round(road_scale * FULL_WIDTH), 12, 24),
    };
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

static const BakedKind *kind_of(const PlanLayout *layout, const LapObject *object)
{
    guint kind = 0;
    theme_find_kind(layout->theme, object->kind, &kind, NULL);
    return &theme_baked_art(layout->theme)->kinds[kind];
}

double plan_object_size(const PlanLayout *layout, const LapObject *object)
{
    const BakedKind *kind = kind_of(layout, object);
    double relative = sqrt(MAX(kind->width, kind->height) / ORDINARY_OBJECT);
    return round(layout->icon_size * (kind->spans_road ? 2 : CLAMP(relative, 0.6, 1.6)));
}

PlanPoint plan_object_point(const PlanLayout *layout, const LapObject *object)
{
    if (kind_of(layout, object)->spans_road)
        return plan_point(layout, object->segment, 0);
    double out = (FULL_WIDTH / 2 + object->offset) * layout->road_scale + VERGE +
                 plan_object_size(layout, object) / 2;
    return plan_point(layout, object->segment, object->left ? -out : out);
}

static double distance_between(PlanPoint a, PlanPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

guint plan_pick_segment(const PlanLayout *layout, PlanPoint point, double *distance)
{
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < layout->lap->n_segments; i++) {
        double away = distance_between(point, plan_point(layout, i + 0.5, 0));
        if (away <= least) {
            least = away;
            nearest = i;
        }
    }
    *distance = least - plan_half_width(layout, nearest);
    return nearest;
}

const LapObject *plan_pick_object(const PlanLayout *layout, PlanPoint point)
{
    const LapObject *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < layout->lap->n_objects; i++) {
        const LapObject *object = &layout->lap->objects[i];
        double away = distance_between(point, plan_object_point(layout, object));
        if (away <= least && away <= plan_object_size(layout, object) / 2 + 1) {
            least = away;
            nearest = object;
        }
    }
    return nearest;
}
