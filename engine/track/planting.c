#include "engine/track/planting.h"

#include "engine/track/section-ops.h"

#include <math.h>
#include <string.h>

#define SCATTER_DEPTH 600  /* units */
#define ROAD_SCATTER_GAP 6 /* segments, so that a car can weave between them */

#define SHARP_CURVE 1.5 /* degrees a segment */
#define SHARP_TURN 25   /* degrees in all */
#define CHEVRON_SPACING 5

static gboolean is_chevron(const Placement *placement)
{
    return strcmp(placement->kind, CHEVRON_KIND) == 0;
}

Placement planting_object(const char *kind, Side side, int offset)
{
    Placement placement = placement_of(kind);
    placement.side = side;
    if (side == SIDE_ROAD)
        placement.x = CLAMP(offset, -TRACK_MAX_ROAD_X, TRACK_MAX_ROAD_X);
    else
        placement.offset = CLAMP(offset, 0, TRACK_MAX_OFFSET);
    placement.mirror = side == SIDE_RIGHT
                           ? is_chevron(&placement)
                           : side == SIDE_LEFT && g_str_equal(placement.kind, RAILING_KIND);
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

guint planting_section_at(const Track *track, guint segment)
{
    int at = 0;
    return section_at(track, segment, &at);
}

static PlacementIndex append(Track *track, guint section, Placement placement)
{
    GArray *placements = track_section(track, section)->placements;
    g_array_append_val(placements, placement);
    return (PlacementIndex){section, placements->len - 1};
}

PlacementIndex planting_add(Track *track, Placement placement, guint segment)
{
    guint section = section_at(track, segment, &placement.at);
    return append(track, section, placement);
}

/* A segment, for work that touches many. */
typedef struct {
    guint section;
    int at;
    gboolean is_taken[SIDE_ROAD + 1]; /* by Side */
    gboolean is_cleared;
} Spot;

static Spot *list_spots(const Track *track)
{
    Spot *spots = g_new0(Spot, track_n_segments(track)), *next = spots;
    for (guint i = 0; i < track->sections->len; i++)
        for (int at = 0; at < track_section(track, i)->length; at++)
            *next++ = (Spot){i, .at = at};
    return spots;
}

static void add_at(Track *track, const Spot *spot, Placement placement)
{
    placement.at = spot->at;
    append(track, spot->section, placement);
}

static Placement row_along(Placement pattern, guint length)
{
    pattern.count = ((int)length + pattern.every - 1) / pattern.every;
    if (pattern.count == 1)
        pattern.every = 1;
    return pattern;
}

PlacementIndex planting_row(Track *track, Stretch stretch, Placement pattern)
{
    pattern = row_along(pattern, stretch.length);
    guint index = section_at(track, stretch.start, &pattern.at);
    const Section *section = track_section(track, index);
    for (guint i = 0; i < section->placements->len; i++)
        if (placement_equal(section_placement(section, i), &pattern))
            return (PlacementIndex){index, i};
    return append(track, index, pattern);
}

/* The segment of a row's object, or -1 if that lies past a stage's finish. */
static int row_segment(const Track *track, guint n_segments, guint first, int along)
{
    guint position = first + along;
    return track->stage_time && position >= n_segments ? -1 : (int)(position % n_segments);
}

static void survey(const Track *track, Spot *spots)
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
                spots[segment].is_taken[row->side] = TRUE;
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

/* One at most in each gap, and none near what is there already. */
static void scatter_on_road(Track *track, const Spot *spots, guint n_segments, guint segment,
                            const char *kind, guint32 luck)
{
    if (segment % ROAD_SCATTER_GAP || segment + ROAD_SCATTER_GAP > n_segments)
        return;
    for (int ahead = 1 - ROAD_SCATTER_GAP; ahead < ROAD_SCATTER_GAP; ahead++)
        if (spots[(segment + n_segments + ahead) % n_segments].is_taken[SIDE_ROAD])
            return;
    int lanes = track_section(track, spots[segment].section)->lanes;
    double lane = luck % lanes - (lanes - 1) / 2.0;
    add_at(track, &spots[segment], planting_object(kind, SIDE_ROAD, (int)(lane * LAP_LANE_WIDTH)));
}

void planting_scatter(Track *track, Stretch stretch, Placement pattern, int percent, guint32 seed)
{
    g_autofree Spot *spots = list_spots(track);
    survey(track, spots);
    guint n_segments = track_n_segments(track);
    for (guint i = 0; i < MIN(stretch.length, n_segments); i++) {
        guint segment = (stretch.start + i) % n_segments;
        guint32 road_luck = scramble(scramble(seed) + segment);
        if (pattern.side == SIDE_ROAD && (int)(road_luck % 100) < percent)
            scatter_on_road(track, spots, n_segments, segment, pattern.kind, scramble(road_luck));
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            guint32 luck = scramble(scramble(seed) + 2 * segment + side);
            if ((pattern.side != side && pattern.side != SIDE_BOTH) ||
                spots[segment].is_taken[side] || spots[segment].is_taken[SIDE_BOTH] ||
                (int)(luck % 100) >= percent)
                continue;
            int further = 10 * (int)(scramble(luck) % (SCATTER_DEPTH / 10));
            add_at(track, &spots[segment],
                   planting_object(pattern.kind, side, pattern.offset + further));
        }
    }
}

/* A bend may be made of several short sections, none of which turns far by itself. */
static double turn_onwards(const Track *track, int index, int step, double curve)
{
    double turn = 0;
    for (; index >= 0 && index < (int)track->sections->len && turn < SHARP_TURN; index += step) {
        const Section *section = track_section(track, index);
        if (section->curve * curve <= 0 || fabs(section->curve) < SHARP_CURVE)
            break;
        turn += fabs(section_turn(section));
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

typedef struct {
    Placement placement;
    guint segment;
} Remnant;

/* Adds the runs of the row that are not cleared. Returns FALSE, adding none, if it is whole. */
static gboolean cut_row(const Track *track, guint n_segments, Remnant row, const Spot *spots,
                        GArray *remnants)
{
    gboolean is_cut = FALSE;
    int run = 0, every = row.placement.every;
    for (int i = 0; i <= row.placement.count; i++) {
        int segment =
            i < row.placement.count ? row_segment(track, n_segments, row.segment, i * every) : -1;
        if (segment >= 0 && !spots[segment].is_cleared) {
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

static void clear_spots(Track *track, const Spot *spots, const char *kind, gboolean only_road)
{
    g_autoptr(GArray) remnants = g_array_new(FALSE, FALSE, sizeof(Remnant));
    guint n_segments = track_n_segments(track), start = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        guint n_kept = 0;
        for (guint j = 0; j < section->placements->len; j++) {
            Placement row = *section_placement(section, j);
            if ((kind && strcmp(row.kind, kind) != 0) || (only_road && row.side != SIDE_ROAD) ||
                !cut_row(track, n_segments, (Remnant){row, start + row.at}, spots, remnants))
                *section_placement(section, n_kept++) = row;
        }
        g_array_set_size(section->placements, n_kept);
        start += section->length;
    }
    for (guint i = 0; i < remnants->len; i++) {
        const Remnant *remnant = &g_array_index(remnants, Remnant, i);
        add_at(track, &spots[remnant->segment % n_segments], remnant->placement);
    }
}

static void clear_stretch(Track *track, Stretch stretch, const char *kind, gboolean only_road)
{
    g_autofree Spot *spots = list_spots(track);
    guint n_segments = track_n_segments(track);
    for (guint i = 0; i < MIN(stretch.length, n_segments); i++)
        spots[(stretch.start + i) % n_segments].is_cleared = TRUE;
    clear_spots(track, spots, kind, only_road);
}

void planting_clear(Track *track, Stretch stretch, const char *kind)
{
    clear_stretch(track, stretch, kind, FALSE);
}

void planting_clear_road(Track *track, Stretch stretch)
{
    clear_stretch(track, stretch, NULL, TRUE);
}

static void add_chevrons(Track *track, guint section, const char *kind)
{
    const Section *bend = track_section(track, section);
    Placement pattern = planting_object(CHEVRON_KIND, bend->curve > 0 ? SIDE_LEFT : SIDE_RIGHT, 0);
    placement_set_kind(&pattern, kind);
    pattern.every = CHEVRON_SPACING;
    pattern.at = section_is_part(bend) ? 0 : section_ease(bend) / 4;
    append(track, section, row_along(pattern, bend->length - 2 * pattern.at));
}

gboolean planting_chevrons(Track *track, const gboolean *is_chosen, const char *kind)
{
    g_autofree Spot *spots = list_spots(track);
    guint n_segments = track_n_segments(track);
    gboolean is_sharp = FALSE, found = FALSE;
    for (Spot *spot = spots; spot < spots + n_segments; spot++) {
        if (spot->at == 0)
            is_sharp = is_chosen[spot->section] && planting_bend_is_sharp(track, spot->section);
        found |= spot->is_cleared = is_sharp;
    }
    clear_spots(track, spots, kind, FALSE);
    for (const Spot *spot = spots; spot < spots + n_segments; spot++)
        if (spot->at == 0 && spot->is_cleared)
            add_chevrons(track, spot->section, kind);
    return found;
}
