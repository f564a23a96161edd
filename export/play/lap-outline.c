#include "export/play/lap-outline.h"

typedef struct {
    const guint *starts;
    guint n_sections;
} Outline;

GBytes *lap_outline(const Lap *lap)
{
    guint n_sections = lap->segments[lap->n_segments - 1].section + 1;
    guint *starts = g_new0(guint, n_sections + 1);
    for (guint i = 0; i < lap->n_segments; i++)
        starts[lap->segments[i].section + 1] = i + 1;
    return g_bytes_new_take(starts, (n_sections + 1) * sizeof *starts);
}

static Outline read_outline(GBytes *bytes)
{
    gsize size = 0;
    const guint *starts = g_bytes_get_data(bytes, &size);
    return (Outline){starts, size / sizeof *starts - 1};
}

static guint end_of(Outline outline)
{
    return outline.starts[outline.n_sections];
}

guint lap_outline_length(GBytes *outline)
{
    return end_of(read_outline(outline));
}

static guint section_at(Outline outline, double position)
{
    guint low = 0, high = outline.n_sections;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (outline.starts[middle] <= position)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static double stretch(double position, const guint from[2], const guint to[2])
{
    if (position < from[0])
        return position - from[0] + to[0];
    if (position >= from[1])
        return position - from[1] + to[1];
    return to[0] + (position - from[0]) * (to[1] - to[0]) / (from[1] - from[0]);
}

static guint start_from_end(Outline outline, guint n_sections)
{
    return outline.starts[outline.n_sections - n_sections];
}

double lap_outline_map(GBytes *from, GBytes *to, double position)
{
    Outline old = read_outline(from), new = read_outline(to);
    if (old.n_sections == new.n_sections) {
        guint section = section_at(old, position);
        return stretch(position, old.starts + section, new.starts + section);
    }
    /* At least one section of each is left between, so that nothing is mapped off the lap. */
    guint most_alike = MIN(old.n_sections, new.n_sections) - 1, head = 0, tail = 0;
    while (head < most_alike && old.starts[head + 1] == new.starts[head + 1])
        head++;
    while (head + tail < most_alike && end_of(old) - start_from_end(old, tail + 1) ==
                                           end_of(new) - start_from_end(new, tail + 1))
        tail++;
    /* A section that only came or went leaves the one after it whole. */
    guint old_end = start_from_end(old, tail), new_end = start_from_end(new, tail);
    guint last = old_end - start_from_end(old, tail + 1);
    if (last == new_end - start_from_end(new, tail + 1)) {
        old_end -= last;
        new_end -= last;
    }
    return stretch(position, (guint[]){old.starts[head], old_end},
                   (guint[]){new.starts[head], new_end});
}
