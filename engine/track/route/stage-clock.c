#include "engine/track/route/stage-clock.h"

#include "engine/track/lap.h"

#include <math.h>

/* The racer's handling, roughly: see docs/playing.md. Speeds are in segments a second. */
#define TOP_SPEED 25.0
#define FLAT_OUT_CURVE 2.2
#define SLOWER_UPHILL 1.0 /* share of the speed, for a slope of 1 */
#define STANDING_START 4.0
#define ALLOWANCE 1.25
#define LEG 250 /* segments between checkpoints */

static double seconds_for(const Lap *lap, guint segment)
{
    double curve = MAX(fabs(lap->segments[segment].curve), FLAT_OUT_CURVE);
    double climb = MAX(lap_rise(lap, segment), 0) / LAP_SEGMENT_LENGTH;
    return ALLOWANCE / (TOP_SPEED * sqrt(FLAT_OUT_CURVE / curve) * (1 - SLOWER_UPHILL * climb));
}

void track_set_clock(Track *track)
{
    track->stage_time = TRACK_MAX_STAGE_TIME;
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    int *allowed = &track->stage_time, most = TRACK_MAX_STAGE_TIME;
    double seconds = STANDING_START;
    for (guint i = 0, leg_start = 0; i < lap->n_segments; i++) {
        guint section = lap->segments[i].section;
        if (i >= leg_start + LEG && i + LEG / 2 <= lap->n_segments &&
            section != lap->segments[i - 1].section) {
            allowed = &track_section(track, section)->checkpoint;
            most = TRACK_MAX_CHECKPOINT;
            leg_start = i;
            seconds = 0;
        }
        seconds += seconds_for(lap, i);
        *allowed = MIN(ceil(seconds), most);
    }
}
