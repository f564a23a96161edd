#include "engine/track/ground-paint.h"

#include "engine/track/section-ops.h"

static const char **ground_of(const Track *track, guint index, Side side)
{
    Surroundings *surroundings = &track_section(track, index)->surroundings;
    return side == SIDE_LEFT ? &surroundings->left : &surroundings->right;
}

/* Joins a section to the next if that loses nothing. */
static gboolean heal(Track *track, guint index)
{
    const Section *first = track_section(track, index), *second = track_section(track, index + 1);
    gboolean keeps_shape =
        section_continues(first, second) || (section_is_plain(first) && section_is_plain(second));
    return keeps_shape && !second->checkpoint && g_str_equal(first->name, second->name) &&
           track_join_sections(track, index, NULL);
}

static void paint_between(Track *track, int start, int end, Side side, const char *ground)
{
    /* Sections that were alike before the stroke are apart because the user wants them so. */
    gboolean follows_new_paint = FALSE;
    int first = 0;
    for (guint i = 0; i < track->sections->len && first < end;
         first += track_section(track, i++)->length) {
        int length = track_section(track, i)->length;
        if (first + length <= start || *ground_of(track, i, side) == ground) {
            follows_new_paint = FALSE;
            continue;
        }
        if (first < start) {
            track_split_section(track, i, start - first, NULL);
            continue;
        }
        if (first + length > end)
            track_split_section(track, i, end - first, NULL);
        *ground_of(track, i, side) = ground;
        int before = i > 0 ? track_section(track, i - 1)->length : 0;
        if (i > 0 && !follows_new_paint && heal(track, i - 1)) {
            first -= before;
            i--;
        }
        follows_new_paint = !(i + 1 < track->sections->len && heal(track, i));
    }
}

void track_paint_ground(Track *track, Stretch stretch, Side side, const char *ground)
{
    int n_segments = (int)track_n_segments(track), start = (int)stretch.start % n_segments;
    int end = start + MIN((int)stretch.length, n_segments);
    ground = record_intern_name(ground);
    paint_between(track, start, end, side, ground);
    paint_between(track, 0, end - n_segments, side, ground);
}
