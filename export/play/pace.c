#include "export/play/pace.h"

/* Of speed in a tick: more than coasting up a hill loses, and less than braking on ice. */
#define LEAST_BRAKING 120

Pace pace_now(const Control *control, const Pace *before)
{
    int speed = control->cars->place.speed, ticks = (int)(control->ticks - before->ticks);
    return (Pace){
        .ticks = control->ticks,
        .speed = speed,
        .clock = MAX(control->time_left - control->seconds_lent * TICKS_A_SECOND, 0),
        .brakes = ticks > 0 ? before->speed - speed >= LEAST_BRAKING * ticks : before->brakes,
    };
}
