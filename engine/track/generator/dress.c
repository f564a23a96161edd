/* What matters most is planted first, and nothing is planted where the view is already full. */
#include "engine/track/generator/dress.h"

#include "engine/track/generator/countryside.h"
#include "engine/track/generator/dice.h"
#include "engine/track/lap.h"
#include "engine/track/planting.h"

#include <math.h>

/* The racer can draw this much bulk within that many segments, with every rival in sight. */
#define VIEW_BULK 98
#define VIEW_LENGTH 18
#define CHEVRON_LEAD 10 /* it keeps chevrons in view from this much further */
/* Objects that a crest cuts cost more: this much for each percent by which the grade falls. */
#define CREST_BULK 0.8
#define MOST_CREST_BULK 30

#define GANTRY_SEGMENT 5
#define MARKED_CURVE 2.5 /* degrees a segment */
#define CHEVRON_SPACING 6
#define BEHIND_CHEVRONS 260 /* units */
#define LANDMARK_OFFSET 60
#define LANDMARK_CLEARING 7 /* segments before it, so that it is seen */
#define SHORTEST_DISTRICT 44
#define LONGEST_DISTRICT 90
#define FINISH_DISTRICT 30
#define SHORTEST_BEAT 4
#define SPARSEST 3.2 /* times the spacing of full density */

typedef struct {
    Track *track;
    const Countryside *countryside;
    guint n_segments;
    double spacing;
    guint32 kinds_used;           /* a bit for each species */
    int bulk[TRACK_MAX_SEGMENTS]; /* in the view that ends at each segment */
    gboolean taken[TRACK_MAX_SEGMENTS][2];
    gboolean marked[TRACK_MAX_SEGMENTS][2]; /* the outside of a sharp bend */
} Dresser;

static Side opposite(Side side)
{
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

static guint32 kind_bit(const Dresser *dresser, const char *kind)
{
    return 1U << (countryside_species(dresser->countryside, kind) - dresser->countryside->species);
}

/* Takes the memory for these kinds, if there is enough. */
static gboolean admit(Dresser *dresser, guint32 kinds)
{
    const Species *species = dresser->countryside->species;
    int bulk = 0;
    kinds |= dresser->kinds_used;
    for (guint i = 0; species[i].kind; i++)
        bulk += kinds >> i & 1 ? species[i].bulk : 0;
    if (bulk > dresser->countryside->memory)
        return FALSE;
    dresser->kinds_used = kinds;
    return TRUE;
}

/* Takes the room for an object, if there is any. */
static gboolean claim(Dresser *dresser, const char *kind, guint segment, Side side)
{
    int bulk = countryside_species(dresser->countryside, kind)->bulk;
    if (dresser->taken[segment][side] || !admit(dresser, kind_bit(dresser, kind)))
        return FALSE;
    guint lead = g_str_equal(kind, CHEVRON_KIND) ? CHEVRON_LEAD : 0;
    guint first_view = segment + dresser->n_segments - lead;
    for (guint i = 0; i < lead + VIEW_LENGTH; i++)
        if (dresser->bulk[(first_view + i) % dresser->n_segments] + bulk > VIEW_BULK)
            return FALSE;
    for (guint i = 0; i < lead + VIEW_LENGTH; i++)
        dresser->bulk[(first_view + i) % dresser->n_segments] += bulk;
    dresser->taken[segment][side] = TRUE;
    return TRUE;
}

static void keep_clear(Dresser *dresser, guint segment, Side side, guint before, guint after)
{
    for (guint i = 0; i <= before + after; i++)
        dresser->taken[(segment + dresser->n_segments - before + i) % dresser->n_segments][side] =
            TRUE;
}

static Placement object_of(const Dresser *dresser, const char *kind, Side side, int offset)
{
    Placement object = planting_object(kind, side, offset);
    object.mirror |= side == SIDE_LEFT && countryside_species(dresser->countryside, kind)->turns;
    return object;
}

static void span_road(Dresser *dresser, const char *kind, guint segment)
{
    if (!claim(dresser, kind, segment, SIDE_RIGHT))
        return;
    planting_add(dresser->track, planting_object(kind, SIDE_RIGHT, 0), segment);
    keep_clear(dresser, segment, SIDE_LEFT, 3, 3);
    keep_clear(dresser, segment, SIDE_RIGHT, 3, 3);
}

/* Where it has to leave a gap or step back, a new row begins. */
static void plant_row(Dresser *dresser, Stretch stretch, Placement pattern)
{
    gboolean is_chevron = g_str_equal(pattern.kind, CHEVRON_KIND);
    Placement *row = NULL;
    for (guint at = stretch.start; at < stretch.start + stretch.length; at += pattern.every) {
        if (!claim(dresser, pattern.kind, at, pattern.side)) {
            row = NULL;
            continue;
        }
        int offset =
            dresser->marked[at][pattern.side] && !is_chevron ? BEHIND_CHEVRONS : pattern.offset;
        if (row && row->offset == offset) {
            row->every = pattern.every;
            row->count++;
            continue;
        }
        PlacementIndex added = planting_add(
            dresser->track, object_of(dresser, pattern.kind, pattern.side, offset), at);
        row = section_placement(track_section(dresser->track, added.section), added.placement);
    }
}

static void allow_for_crests(Dresser *dresser, const Lap *lap)
{
    for (guint end = 0; end < lap->n_segments; end++) {
        double steepest = -G_MAXDOUBLE, fall = 0;
        for (guint i = 0; i < VIEW_LENGTH; i++) {
            double rise = lap_rise(lap, end + lap->n_segments - VIEW_LENGTH + i);
            steepest = MAX(steepest, rise);
            fall = MAX(fall, steepest - rise);
        }
        dresser->bulk[end] =
            (int)MIN(CREST_BULK * 100 * fall / LAP_SEGMENT_LENGTH, MOST_CREST_BULK);
    }
}

static void mark_course(Dresser *dresser, const Lap *lap)
{
    span_road(dresser, GANTRY_KIND, GANTRY_SEGMENT);
    if (lap->stage)
        span_road(dresser, ARCH_KIND, lap->n_segments - 1);
    for (guint i = 0; i < lap->n_segments; i++)
        if (lap->segments[i].checkpoint)
            span_road(dresser, ARCH_KIND, i);
}

/* 1 for a section of a sharp right-hander, -1 for a left-hander's, and otherwise 0. */
static int sharp_hand(const Track *track, guint section)
{
    double curve = track_section(track, section)->curve;
    if (fabs(curve) < MARKED_CURVE || !planting_bend_is_sharp(track, section))
        return 0;
    return curve > 0 ? 1 : -1;
}

static void mark_bends(Dresser *dresser)
{
    const Track *track = dresser->track;
    Stretch bend = {0};
    for (guint i = 0; i < track->sections->len; i++) {
        int hand = sharp_hand(track, i);
        bend.length += track_section(track, i)->length;
        if (i + 1 < track->sections->len && sharp_hand(track, i + 1) == hand)
            continue;
        if (hand != 0 && bend.length > CHEVRON_SPACING) {
            Placement pattern = planting_object(CHEVRON_KIND, hand > 0 ? SIDE_LEFT : SIDE_RIGHT, 0);
            pattern.every = CHEVRON_SPACING;
            /* The way out needs no warning. */
            Stretch entry = {bend.start + 1, bend.length * 4 / 5};
            plant_row(dresser, entry, pattern);
            for (guint j = 0; j <= entry.length; j++)
                dresser->marked[bend.start + j][pattern.side] = TRUE;
        }
        bend = (Stretch){bend.start + bend.length, 0};
    }
}

static gboolean is_open_road(const Dresser *dresser, guint segment)
{
    return !dresser->marked[segment][SIDE_LEFT] && !dresser->marked[segment][SIDE_RIGHT];
}

/* On a bend it takes the outside, where the driver looks. On a stage, arches mean checkpoints. */
static void plant_landmark(Dresser *dresser, const Lap *lap, const char *kind, guint at, Side side)
{
    double curve = lap->segments[at].curve;
    if (g_str_equal(kind, ARCH_KIND)) {
        if (!lap->stage && is_open_road(dresser, at))
            span_road(dresser, kind, at);
        return;
    }
    if (curve != 0)
        side = curve > 0 ? SIDE_LEFT : SIDE_RIGHT;
    at += dresser->taken[at][side];
    if (!claim(dresser, kind, at, side))
        return;
    int offset = dresser->marked[at][side] ? BEHIND_CHEVRONS : LANDMARK_OFFSET;
    planting_add(dresser->track, object_of(dresser, kind, side, offset), at);
    keep_clear(dresser, at, side, LANDMARK_CLEARING, 2);
}

static gboolean admit_district(Dresser *dresser, const District *district)
{
    guint32 kinds = 0;
    for (guint i = 0; i < DISTRICT_MAX_ROWS && district->rows[i].kind; i++)
        kinds |= kind_bit(dresser, district->rows[i].kind);
    return admit(dresser, kinds);
}

/* The shortest at which the district's rows just fill the view. */
static int fullest_beat(const Dresser *dresser, const District *district)
{
    int bulk = 0;
    for (guint i = 0; i < DISTRICT_MAX_ROWS && district->rows[i].kind; i++)
        bulk += 2 * VIEW_LENGTH *
                countryside_species(dresser->countryside, district->rows[i].kind)->bulk /
                district->rows[i].every;
    return MAX(SHORTEST_BEAT, bulk / VIEW_BULK + 1);
}

static void plant_district(Dresser *dresser, const District *district, Stretch stretch, Side first)
{
    int beat = (int)lround(fullest_beat(dresser, district) * dresser->spacing);
    for (guint i = 0; i < DISTRICT_MAX_ROWS && district->rows[i].kind; i++) {
        const DistrictRow *row = &district->rows[i];
        Placement pattern =
            planting_object(row->kind, row->side ? opposite(first) : first, row->offset);
        pattern.every = row->every * beat / 2;
        guint lead = 2 + row->at * beat / 2;
        if (lead < stretch.length)
            plant_row(dresser, (Stretch){stretch.start + lead, stretch.length - lead}, pattern);
    }
}

/* A district ends with a section if one ends near by, so that its rows move with their road. */
static guint district_end(const Lap *lap, guint start, guint limit, GRand *dice)
{
    guint wanted = start + dice_roll(dice, SHORTEST_DISTRICT, LONGEST_DISTRICT - 20);
    if (wanted + SHORTEST_DISTRICT / 2 > limit)
        return limit;
    for (guint end = wanted; end < start + LONGEST_DISTRICT && end + 20 < limit; end++)
        if (lap->segments[end].section != lap->segments[end - 1].section)
            return end;
    return wanted;
}

static void plant_districts(Dresser *dresser, const Lap *lap, GRand *dice)
{
    const District *home = dresser->countryside->districts;
    guint n_others = dresser->countryside->n_districts - 1;
    g_autofree guint *order = g_new(guint, n_others);
    dice_shuffle(dice, order, n_others);

    guint finish = lap->n_segments - FINISH_DISTRICT;
    guint start = MIN(SHORTEST_DISTRICT, finish);
    Side home_side = dice_roll(dice, SIDE_LEFT, SIDE_RIGHT);
    admit_district(dresser, home);
    admit(dresser, kind_bit(dresser, dresser->countryside->emblem));
    plant_district(dresser, home, (Stretch){finish, FINISH_DISTRICT}, home_side);
    plant_district(dresser, home, (Stretch){2 * GANTRY_SEGMENT, start - 2 * GANTRY_SEGMENT},
                   home_side);
    for (guint i = 0; start < finish; i++) {
        const District *district = &home[1 + order[i % n_others]];
        if (!admit_district(dresser, district))
            continue;
        Stretch stretch = {start, district_end(lap, start, finish, dice) - start};
        Side side = dice_roll(dice, SIDE_LEFT, SIDE_RIGHT);
        if (district->landmark)
            plant_landmark(dresser, lap, district->landmark, start + stretch.length * 2 / 3, side);
        plant_district(dresser, district, stretch, side);
        start += stretch.length;
    }
}

void track_dress(Track *track, guint32 seed, int density)
{
    const Countryside *countryside = countryside_find(track->theme);
    if (!countryside)
        return;
    planting_clear(track, (Stretch){0, track_n_segments(track)}, NULL);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_return_if_fail(lap != NULL);

    /* The number of objects, not the gap between them, grows evenly with the density. */
    double share = (double)CLAMP(density, 0, DRESS_MAX_DENSITY) / DRESS_MAX_DENSITY;
    Dresser dresser = {.track = track,
                       .countryside = countryside,
                       .n_segments = lap->n_segments,
                       .spacing = SPARSEST / (1 + (SPARSEST - 1) * share)};
    allow_for_crests(&dresser, lap);
    mark_course(&dresser, lap);
    mark_bends(&dresser);
    g_autoptr(GRand) dice = dice_new(seed, DICE_SCENERY);
    if (density > 0)
        plant_districts(&dresser, lap, dice);
}
