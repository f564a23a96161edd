#include "engine/track/section-aim.h"

#include "engine/track/section-ops.h"

#include <math.h>

/* Nearer to a full circle, the least move of the end would ask for an endless road. */
#define WIDEST_TURN 300.0
#define CURVE_STEPS 1000
#define BISECTIONS 16

AimPoint section_point(const Section *section, double along)
{
    g_autoptr(Lap) lap = section_compile(section);
    int segment = MIN((int)along, section->length - 1);
    double x, y;
    lap_segment_point(&lap->segments[segment], along - segment, 0, &x, &y);
    return (AimPoint){y / LAP_SEGMENT_LENGTH, x / LAP_SEGMENT_LENGTH};
}

AimLimit section_set_turn(Section *section, double degrees)
{
    double curve = degrees / section_full_length(section);
    curve = section_tidy(round(curve * CURVE_STEPS) / CURVE_STEPS);
    section->curve = CLAMP(curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
    return section->curve == curve ? AIM_REACHED : AIM_TOO_SHARP;
}

static double bearing(AimPoint point)
{
    return atan2(point.right, point.ahead) * 180 / G_PI;
}

/* A section is the same from either end, so its chord lies halfway through its turn. */
double aim_turn_of_end(AimPoint end)
{
    return CLAMP(2 * bearing(end), -WIDEST_TURN, WIDEST_TURN);
}

double aim_turn_of_middle(const Section *section, AimPoint middle)
{
    Section trial = *section;
    double low = -360, high = 360;
    for (int i = 0; i < BISECTIONS; i++) {
        double turn = (low + high) / 2;
        section_set_turn(&trial, turn);
        if (bearing(section_point(&trial, trial.length / 2.0)) < bearing(middle))
            low = turn;
        else
            high = turn;
    }
    return (low + high) / 2;
}

/* It shares the section's placements, and leaves them alone. */
static Section trial_of(const Section *section, int length, double degrees, AimLimit *limit)
{
    Section trial = *section;
    trial.length = length;
    trial.ease = MIN(trial.ease, section_whole_length(&trial) / 2);
    *limit = section_set_turn(&trial, degrees);
    return trial;
}

static double miss(const Section *section, int length, double degrees, AimPoint end)
{
    AimLimit limit;
    Section trial = trial_of(section, length, degrees, &limit);
    AimPoint reached = section_point(&trial, length);
    return hypot(reached.ahead - end.ahead, reached.right - end.right);
}

/* The least length in the range that makes the turn and spans the distance, or one past it. */
static int length_to_span(const Section *section, double distance, double degrees, int low,
                          int high)
{
    for (high++; low < high;) {
        int length = (low + high) / 2;
        AimLimit limit;
        Section trial = trial_of(section, length, degrees, &limit);
        AimPoint end = section_point(&trial, length);
        if (limit != AIM_REACHED || hypot(end.ahead, end.right) < distance)
            low = length + 1;
        else
            high = length;
    }
    return low;
}

AimLimit section_aim_end(Section *section, AimPoint end, double degrees, int shortest, int longest)
{
    double distance = end.ahead < 0 && degrees == 0 ? 0 : hypot(end.ahead, end.right);
    int wanted = length_to_span(section, distance, degrees, 1, longest);
    int length = CLAMP(wanted, shortest, longest);
    while (length > shortest &&
           miss(section, length - 1, degrees, end) < miss(section, length, degrees, end))
        length--;

    gboolean close = miss(section, length, degrees, end) < 1;
    AimLimit limit;
    if (length > 1 && length == wanted)
        trial_of(section, length - 1, degrees, &limit);
    else
        trial_of(section, length, degrees, &limit);
    section_set_length(section, length);
    section_set_turn(section, degrees);
    if (close)
        return AIM_REACHED;
    if (limit != AIM_REACHED)
        return limit;
    return wanted > longest ? AIM_TOO_LONG : wanted < shortest ? AIM_TOO_SHORT : AIM_REACHED;
}
