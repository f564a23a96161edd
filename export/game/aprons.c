#include "export/game/aprons.h"

static Apron apron_beside(const SegmentRecord *end, Guide guide)
{
    Apron apron = {.guide = guide};
    for (guint i = 0; i < G_N_ELEMENTS(apron.segments); i++) {
        apron.segments[i] = (SegmentRecord){
            .width = end->width,
            .flags = (end->flags & ~SEGMENT_DARK) | (i % 2 ? SEGMENT_DARK : 0),
            .first_object = SEGMENT_NO_OBJECTS,
        };
    }
    return apron;
}

void aprons_write(const GuidedRoad *road, const Guide *guides, Aprons *aprons)
{
    const Lap *lap = road->lap;
    const SegmentRecord *segments = road->segments;
    guint8 top = (guint8)(road->handling->top_speed / 256);
    if (!lap->stage)
        return;
    guint last = lap->n_segments - 1;
    aprons->run_up = apron_beside(segments, (Guide){guides->speed, guides->line, guides->limit, 0});
    aprons->run_off = apron_beside(&segments[last], (Guide){top, 0, guides[last].limit, 0});
}

int segment_driven(const Lap *lap, int place)
{
    int n_segments = (int)lap->n_segments;
    if (place >= 0 && place < n_segments)
        return place;
    return lap->stage ? -1 : (place % n_segments + n_segments) % n_segments;
}
