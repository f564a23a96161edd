#include "editor/preview/pacer.h"

guint pacer_advance(Pacer *pacer, gint64 now, double frame_rate)
{
    if (pacer->last_time && now > pacer->last_time)
        pacer->owed += (double)(now - pacer->last_time) * frame_rate / G_USEC_PER_SEC;
    pacer->last_time = now;
    pacer->owed = MIN(pacer->owed, PACER_MAX_FRAMES);
    guint frames = (guint)pacer->owed;
    pacer->owed -= frames;
    return frames;
}

gint64 pacer_next_time(const Pacer *pacer, double frame_rate)
{
    if (!pacer->last_time)
        return 0;
    return pacer->last_time + (gint64)((1 - pacer->owed) * G_USEC_PER_SEC / frame_rate) + 1;
}
