#include "export/generator/sight.h"

#include <math.h>

#define EYE_HEIGHT 130    /* units; a little under the camera's */
#define TARGET_HEIGHT 16  /* of the lowest hazard's middle */
#define WIDEST_BEARING 12 /* degrees; any wider, scenery or a wall inside the bend may hide it */

static const LapSegment *behind(const Lap *lap, guint segment, guint distance)
{
    return &lap->segments[lap_segment_at(lap, (double)segment - distance)];
}

static gboolean is_behind_crest(const Lap *lap, guint segment, guint distance)
{
    double target = lap->segments[segment].height + TARGET_HEIGHT;
    double slope = (behind(lap, segment, distance)->height + EYE_HEIGHT - target) / distance;
    for (guint i = 1; i < distance; i++)
        if (behind(lap, segment, i)->height > target + slope * i)
            return TRUE;
    return FALSE;
}

guint sight_distance(const Lap *lap, guint segment, guint most)
{
    double aside = 0; /* the headings of the segments between, added up */
    for (guint distance = 1; distance <= most; distance++) {
        aside += distance * behind(lap, segment, distance)->curve;
        if (fabs(aside) > WIDEST_BEARING * distance || is_behind_crest(lap, segment, distance))
            return distance - 1;
    }
    return most;
}
