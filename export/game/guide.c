#include "export/game/guide.h"

#include <math.h>

#include "engine/racer/race/grip.h"
#include "export/game/aprons.h"

#define HALF_CAR 80.0

/* A little under what the car can do, so that a driver has some in hand. */
#define CORNERING 0.9 /* of full lock */
#define BRAKING 260.0
/* For each share of grip that the road lacks, it gives up this share of those and of its speed. */
#define CAUTION 0.25

/* In segments: how early a car heads for the lanes that remain, and how long a line takes to turn.
 */
#define NARROWING_NOTICE 28
#define LINE_SWEEP 10
#define LINE_NOTICE 30
#define FULL_LINE_CURVE 2.5 /* degrees a segment at which the line reaches the inside lane */

double guide_grip(const GuidedRoad *road, guint segment)
{
    static const guint8 grips[] = GRIPS;
    return (double)grips[road->surroundings[segment].road & GRIP_MASK] / FULL_GRIP;
}

static double caution(const GuidedRoad *road, guint segment)
{
    return 1 - CAUTION * (1 - guide_grip(road, segment));
}

double guide_bend_speed(const GuidedRoad *road, guint segment, double share)
{
    double lock = share * CAR_FULL_LOCK * road->handling->grip * guide_grip(road, segment) *
                  caution(road, segment);
    return 65536 * sqrt(lock / CAR_PULL / MAX(ABS(road->segments[segment].curve), 1));
}

void guide_write_speeds(const GuidedRoad *road, const double *caps, Guide *guides)
{
    const Lap *lap = road->lap;
    double speed = road->handling->top_speed;
    /* Backwards, and twice round a circuit, so that its first bend slows the end of the lap. */
    for (guint step = (lap->stage ? 1 : 2) * lap->n_segments; step-- > 0;) {
        guint i = step % lap->n_segments;
        speed = sqrt(speed * speed + 2 * BRAKING * guide_grip(road, i) * 65536);
        speed = fmin(speed, fmin(guide_bend_speed(road, i, CORNERING),
                                 road->handling->top_speed * caution(road, i)));
        speed = caps ? fmin(speed, caps[i]) : speed;
        guides[i].speed = (guint8)(speed / 256);
    }
}

/* Within LINE_SWEEP of each of so many places from the line on. Past a stage's ends it is straight.
 */
static double *list_mean_curves(const Lap *lap, gsize count)
{
    const gsize n_summed = 2 * LINE_SWEEP + 1;
    g_autofree double *curves = g_new0(double, count + n_summed);
    for (gsize i = 0; i < count + n_summed; i++) {
        int segment = segment_driven(lap, (int)i - LINE_SWEEP);
        curves[i] = segment < 0 ? 0 : lap->segments[segment].curve;
    }
    double *means = g_new0(double, count);
    for (gsize i = 0; i < count; i++) {
        double total = 0;
        for (gsize near = 0; near < n_summed; near++)
            total += curves[i + near];
        means[i] = total / (double)n_summed;
    }
    return means;
}

static double width_at(const Lap *lap, guint place)
{
    int segment = segment_driven(lap, (int)place);
    return segment < 0 ? G_MAXDOUBLE : lap->segments[segment].width;
}

/* From `segment` to NARROWING_NOTICE ahead. `before` is the answer for the segment before. */
static double narrowest_ahead(const Lap *lap, guint segment, double before)
{
    double newest = width_at(lap, segment + NARROWING_NOTICE);
    if (segment > 0 && (newest <= before || width_at(lap, segment - 1) > before))
        return MIN(before, newest);
    double width = G_MAXDOUBLE;
    for (guint ahead = 0; ahead <= NARROWING_NOTICE; ahead++)
        width = MIN(width, width_at(lap, segment + ahead));
    return width;
}

void guide_write(const GuidedRoad *road, Guide *guides)
{
    const Lap *lap = road->lap;
    g_autofree double *curves = list_mean_curves(lap, lap->n_segments + LINE_NOTICE);
    guide_write_speeds(road, NULL, guides);
    double width = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        width = narrowest_ahead(lap, i, width);
        double limit = floor((width / 2 - HALF_CAR) / GUIDE_STEP) - 1;
        /* Outside on the way in, inside through the bend. */
        double inwards = curves[i] - 0.4 * curves[i + LINE_NOTICE];
        guides[i].limit = (gint8)limit;
        guides[i].line = (gint8)lround(0.75 * limit * CLAMP(inwards / FULL_LINE_CURVE, -1, 1));
        guides[i].checkpoint = lap->stage ? lap->segments[i].checkpoint : 0;
    }
}

void guide_write_map(const Lap *lap, MapPoint *map)
{
    double low[2] = {0}, high[2] = {0};
    for (guint i = 0; i < lap->n_segments; i++) {
        const double point[] = {lap->segments[i].x, -lap->segments[i].y};
        for (guint axis = 0; axis < 2; axis++) {
            low[axis] = MIN(low[axis], point[axis]);
            high[axis] = MAX(high[axis], point[axis]);
        }
    }
    /* The panel is wide, so a tall plan is given a quarter turn. */
    gboolean turned = high[1] - low[1] > high[0] - low[0];
    const double room[] = {MAP_WIDTH - 6, MAP_HEIGHT - 3};
    double scale = MIN(room[0] / MAX(high[turned] - low[turned], 1),
                       room[1] / MAX(high[!turned] - low[!turned], 1));
    for (guint i = 0; i < lap->n_segments; i++) {
        double x = lap->segments[i].x - (low[0] + high[0]) / 2;
        double y = -lap->segments[i].y - (low[1] + high[1]) / 2;
        map[i].x = (guint8)lround(2 + room[0] / 2 + (turned ? -y : x) * scale);
        map[i].y = (guint8)lround(room[1] / 2 + (turned ? x : y) * scale);
    }
}

guint8 guide_pace(int skill)
{
    return (guint8)lround(256 * (0.68 + 0.0031 * skill));
}
