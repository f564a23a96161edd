/* One picture of a playback, with all that is known of it. It never changes. */
#pragma once

#include "export/play/playback.h"

typedef struct {
    guint32 screen[NEXT_SCREEN_HEIGHT * NEXT_SCREEN_WIDTH];
    Game *game; /* that it is of, which may be an edit behind the document's */
    DrawnFrame drawn;
    Xray *xray;     /* NULL unless it is asked for */
    double place;   /* see playback_place_on_lap() */
    guint n_orders; /* that its runner had obeyed */
    gboolean is_under_way, can_rewind;
    gboolean is_last;     /* no other will follow unless something changes */
    gboolean is_streamed; /* edits are being taken in passing, and show in the shots to come */
    gboolean is_heard;    /* there would be sound with it */
} Shot;

Shot *shot_new(Playback *playback);
void shot_free(Shot *shot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shot, shot_free)
