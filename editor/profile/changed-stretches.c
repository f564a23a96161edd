#include "editor/profile/changed-stretches.h"

#include "engine/racer/layout.h"
#include "engine/track/track-fields.h"

#define SHORT_LAP 512
#define MOST_SEGMENTS 2048

static gboolean is_alike(const Track *earlier, guint old, const Track *track, guint new)
{
    return old < earlier->sections->len &&
           record_equal(&section_table, track_section(earlier, old), track_section(track, new));
}

/* It may have the same place from the lap's start, or from its end. */
static gboolean has_changed(const Track *earlier, const Track *track, guint index)
{
    guint from_end = index + earlier->sections->len - track->sections->len;
    return !is_alike(earlier, index, track, index) &&
           (from_end == index || !is_alike(earlier, from_end, track, index));
}

static void add_span(GArray *spans, guint first, guint end)
{
    Span *last = spans->len ? &g_array_index(spans, Span, spans->len - 1) : NULL;
    if (last && first >= last->first && first <= last->end)
        last->end = MAX(last->end, end);
    else
        g_array_append_vals(spans, &(Span){first, end}, 1);
}

GArray *changed_stretches(const Track *earlier, const Track *track, guint selected)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    guint n_segments = track_n_segments(track), start = track_section_start(track, selected);
    guint room = n_segments > SHORT_LAP ? MIN(n_segments / 2, MOST_SEGMENTS) : 0;
    for (guint i = 0; i < track->sections->len && room > 0; i++) {
        guint index = (selected + i) % track->sections->len;
        guint length = track_section(track, index)->length;
        /* What changed the whole track, or took a section away, is being watched here too. */
        if (i == 0 || has_changed(earlier, track, index)) {
            add_span(spans, start - MIN(start, VIEW_SEGMENTS), start + MIN(length, room));
            room -= MIN(length, room);
        }
        start = (start + length) % n_segments;
    }
    return spans;
}
