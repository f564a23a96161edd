#include "engine/track/planting.h"

#include <math.h>
#include <string.h>

#define SCATTER_DEPTH 600 /* units */

#define SHARP_CURVE 1.5 /* degrees a segment */
#define SHARP_TURN 25   /* degrees in all */
#define CHEVRON_SPACING 5

static gboolean is_chevron(const Placement *placement)
{
    return strcmp(placement->kind, CHEVRON_KIND) == 0;
}

Placement planting_object(const char *kind, Side side, int offset)
{
    Placement placement = {
        .every = 1, .count = 1, .side = side, .offset = CLAMP(offset, 0, TRACK_MAX_OFFSET)};
    placement_set_kind(&placement, kind);
    placement.mirror = is_chevron(&placement) && side == SIDE_RIGHT;
    return placement;
}

static guint section_at(const Track *track, guint segment, int *at)
{
    guint index = 0;
    for (*at = (int)(segment % track_n_segments(track)); *at >= track_section(track, index)->length;
         index++)
        *at -= track_section(track, index)->length;
    return index;
}

PlacementIndex planting_add(Track *track, Placement placement, guint segment)
{
    guint index = section_at(track, segment, &placement.at);
    GArray *placements = track_section(track, index)->placements;
    g_array_append_val(placements, placement);
    return (PlacementIndex){index, placements->len - 1};
}

PlacementIndex planting_row(Track *track, Stretch stretch, Placement pattern)
{
    pattern.count = ((int)stretch.length + pattern.every - 1) / pattern.every;
    if (pattern.count == 1)
        pattern.every = 1;
    guint index = section_at(track, stretch.start, &pattern.at);
    const Section *section = track_section(track, index);
    for (guint i = 0; i < section->placements->len; i++)
        if (placement_equal(section_placement(section, i), &pattern))
            return (PlacementIndex){index, i};
    return planting_add(track, pattern, stretch.start);
}

/* The segment of a row's object, or -1 if that lies past a stage's finish. */
static int row_segment(const Track *track, guint n_segments, guint first, int along)
{
    guint position = first + along;
    return track->stage_time && position >= n_segments ? -1 : (int)(position % n_segments);
}

typedef struct {
    gboolean taken[TRACK_MAX_SEGMENTS][2]; /* on the left and on the right */
} Roadside;

static void survey(const Track *track, Roadside *roadside)
{
    guint n_segments = track_n_segments(track), start = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            const Placement *row = section_placement(section, j);
            for (int k = 0; k < row->count; k++) {
                int segment = row_segment(track, n_segments, start + row->at, k * row->every);
                if (segment < 0)
                    break;
                roadside->taken[segment][SIDE_LEFT] |= row->side != SIDE_RIGHT;
                roadside->taken[segment][SIDE_RIGHT] |= row->side != SIDE_LEFT;
            }
        }
        start += section->length;
    }
}

/* Neighbouring inputs give unrelated outputs. */
static guint32 scramble(guint32 value)
{
    for (int round = 0; round < 3; round++)
        value = (value ^ value >> 15) * 0x9E3779B1U + 1;
    return value ^ value >> 16;
}

void planting_scatter(Track *track, Stretch stretch, Placement pattern, int percent, guint32 seed)
{
    Roadside roadside = {0};
    survey(track, &roadside);
    guint n_segments = track_n_segments(track);
    for (guint i = 0; i < MIN(stretch.length, n_segments); i++) {
        guint segment = (stretch.start + i) % n_segments;
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            guint32 luck = scramble(scramble(seed) + 2 * segment + side);
            if ((pattern.side != side && pattern.side != SIDE_BOTH) ||
                roadside.taken[segment][side] || (int)(luck % 100) >= percent)
                continue;
            int further = 10 * (int)(scramble(luck) % (SCATTER_DEPTH / 10));
            planting_add(track, planting_object(pattern.kind, side, pattern.offset + further),
                         segment);
        }
    }
}

/* A bend may be made of several short sections, none of which turns far by itself. */
static double turn_onwards(const Track *track, int index, int step, double curve)
{
    double turn = 0;
    for (; index >= 0 && index < (int)track->sections->len; index += step) {
        const Section *section = track_section(track, index);
        if (section->curve * curve <= 0 || fabs(section->curve) < SHARP_CURVE)
            break;
        turn += fabs(section->curve) * (section->length - section_ease(section));
    }
    return turn;
}

gboolean planting_bend_is_sharp(const Track *track, guint section)
{
    double curve = track_section(track, section)->curve;
    return fabs(curve) >= SHARP_CURVE && turn_onwards(track, (int)section, 1, curve) +
                                                 turn_onwards(track, (int)section - 1, -1, curve) >=
                                             SHARP_TURN;
}

void planting_chevrons(Track *track, guint section)
{
    if (!planting_bend_is_sharp(track, section))
        return;
    const Section *bend = track_section(track, section);
    Stretch whole = {track_section_start(track, section), bend->length};
    guint lead = section_ease(bend) / 4;
    Placement pattern = planting_object(CHEVRON_KIND, bend->curve > 0 ? SIDE_LEFT : SIDE_RIGHT, 0);
    pattern.every = CHEVRON_SPACING;
    planting_clear(track, whole, CHEVRON_KIND);
    planting_row(track, (Stretch){whole.start + lead, whole.length - 2 * lead}, pattern);
}

typedef struct {
    Placement placement;
    guint segment;
} Remnant;

/* Adds the runs of the row that lie outside the stretch. Returns FALSE, adding none, if all does.
 */
static gboolean cut_row(const Track *track, guint n_segments, Remnant row, Stretch stretch,
                        GArray *remnants)
{
    gboolean is_cut = FALSE;
    int run = 0, every = row.placement.every;
    for (int i = 0; i <= row.placement.count; i++) {
        int segment =
            i < row.placement.count ? row_segment(track, n_segments, row.segment, i * every) : -1;
        if (segment >= 0 &&
            (segment + n_segments - stretch.start % n_segments) % n_segments >= stretch.length) {
            run++;
            continue;
        }
        is_cut |= segment >= 0;
        if (is_cut && run > 0) {
            Remnant remnant = {row.placement, row.segment + (i - run) * every};
            remnant.placement.count = run;
            g_array_append_val(remnants, remnant);
        }
        run = 0;
    }
    return is_cut;
}

void planting_clear(Track *track, Stretch stretch, const char *kind)
{
    g_autoptr(GArray) remnants = g_array_new(FALSE, FALSE, sizeof(Remnant));
    guint n_segments = track_n_segments(track), start = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        guint n_kept = 0;
        for (guint j = 0; j < section->placements->len; j++) {
            Placement row = *section_placement(section, j);
            if ((kind && strcmp(row.kind, kind) != 0) ||
                !cut_row(track, n_segments, (Remnant){row, start + row.at}, stretch, remnants))
                *section_placement(section, n_kept++) = row;
        }
        g_array_set_size(section->placements, n_kept);
        start += section->length;
    }
    for (guint i = 0; i < remnants->len; i++) {
        const Remnant *remnant = &g_array_index(remnants, Remnant, i);
        planting_add(track, remnant->placement, remnant->segment);
    }
}
