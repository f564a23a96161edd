/*
 * A set piece is a few things in and beside one lane. It goes only where all of it is seen in good
 * time and the road after it is straight, and pieces keep well apart, so most lanes are always
 * open.
 */
#include "export/generator/road-things.h"

#include "engine/track/patterns.h"
#include "export/art/baked.h"
#include "export/art/theme-effect.h"
#include "export/generator/dice.h"
#include "export/generator/generate.h"
#include "export/generator/sight.h"

#include <math.h>

/* In segments */
#define CLEAR_AFTER_START 60
#define CLEAR_BEFORE_FINISH 24
#define TUNNEL_MARGIN 10
#define HAZARD_GAP 24
#define PICKUP_GAP 8
#define PICKUP_SIGHT 10
#define EASY_NOTICE 26
#define HARD_NOTICE 18
#define SEGMENTS_A_HAZARD 130 /* at full difficulty */
#define SEGMENTS_A_JUMP 900
#define SEGMENTS_A_NITRO 550
#define SEGMENTS_A_CLOCK 500

#define WIDEST_THING (LAP_LANE_WIDTH + 8)
#define MOST_THINGS 4

typedef struct {
    KindEffect effect;
    guint at;
    double inwards; /* lanes from the middle of the piece's own, which is an outer one */
} Thing;

typedef struct {
    guint easiest; /* difficulty at which it appears */
    gboolean takes_any_lane;
    guint run;      /* segments from its start that must be */
    float sharpest; /* no sharper than this, in degrees a segment */
    guint n_things;
    Thing things[MOST_THINGS];
} SetPiece;

/* A taper of cones, a slick, a closed lane, roadworks, two slicks, and a chicane. */
static const SetPiece hazards[] = {
    {1, FALSE, 8, 2.5, 3, {{KIND_KNOCK, 0, -0.25}, {KIND_KNOCK, 2, 0.05}, {KIND_KNOCK, 4, 0.35}}},
    {1, TRUE, 14, 1.2, 1, {{KIND_SLIP, 0, 0}}},
    {30, FALSE, 10, 1.5, 2, {{KIND_SOLID, 0, 0}, {KIND_SOLID, 4, 0}}},
    {35,
     FALSE,
     14,
     1.5,
     4,
     {{KIND_KNOCK, 0, -0.25}, {KIND_KNOCK, 2, 0.05}, {KIND_KNOCK, 4, 0.35}, {KIND_SOLID, 7, 0}}},
    {60, FALSE, 20, 1.2, 2, {{KIND_SLIP, 0, 0}, {KIND_SLIP, 7, 2}}},
    {75, FALSE, 24, 1.2, 2, {{KIND_SOLID, 0, 0}, {KIND_SOLID, 14, 2}}},
};
/* A car at 150 km/h clears what follows the ramp, and one flat out lands within the run. */
static const SetPiece jumps[] = {
    {20, TRUE, 24, 1, 3, {{KIND_JUMP, 0, 0}, {KIND_KNOCK, 3, 0}, {KIND_KNOCK, 5, 0}}},
    {20, TRUE, 24, 1, 2, {{KIND_JUMP, 0, 0}, {KIND_SLIP, 4, 0}}},
    {40, TRUE, 24, 1, 2, {{KIND_JUMP, 0, 0}, {KIND_SOLID, 4, 0}}},
};
static const SetPiece nitro = {0, TRUE, 24, 1, 1, {{KIND_NITRO, 0, 0}}};
static const SetPiece stopwatch = {0, TRUE, 6, 1.5, 1, {{KIND_TIME, 0, 0}}};

typedef struct {
    Track *track;
    guint difficulty;
    const char *kinds[KIND_NO_EFFECT]; /* by effect; NULL for one that is not to be had */
    Lap *lap;
    GRand *dice;
    guint notice;   /* segments from which a hazard must be seen */
    guint8 *sights; /* by segment, up to that */
    gboolean *is_taken;
} Marshal;

/* The theme's first that fits a lane and is not scenery; NULL if it has none. */
static const char *kind_for(const Theme *theme, KindEffect effect)
{
    for (guint i = 0; i < theme_n_kinds(theme); i++) {
        const BakedKind *baked = &theme_baked_art(theme)->kinds[i];
        const char *name = theme_kind_name(theme, i);
        KindUse use = theme_kind_use(theme, i);
        /* Most kinds are solid without being meant for the road. */
        gboolean is_meant = effect == KIND_SOLID ? g_str_equal(name, BARRIER_KIND)
                                                 : use == USE_NONE || use == USE_UNSTATED;
        if (is_meant && theme_kind_effect(theme, i) == effect && !baked->spans_road &&
            baked->width <= WIDEST_THING)
            return name;
    }
    return NULL;
}

static void marshal_init(Marshal *marshal, Track *track, const Theme *theme, guint32 seed,
                         guint difficulty)
{
    Lap *lap = lap_compile(track, NULL);
    *marshal = (Marshal){.track = track,
                         .difficulty = difficulty,
                         .lap = lap,
                         .dice = dice_new(seed, DICE_HAZARDS),
                         .notice = (guint)lround(slider_mix(difficulty, EASY_NOTICE, HARD_NOTICE)),
                         .sights = g_new(guint8, lap->n_segments),
                         .is_taken = g_new0(gboolean, lap->n_segments)};
    for (KindEffect effect = 0; effect < KIND_NO_EFFECT; effect++)
        marshal->kinds[effect] = kind_for(theme, effect);
    for (guint i = 0; i < lap->n_segments; i++)
        marshal->sights[i] = sight_distance(lap, i, marshal->notice);
}

static void marshal_clear(Marshal *marshal)
{
    lap_free(marshal->lap);
    g_rand_free(marshal->dice);
    g_free(marshal->sights);
    g_free(marshal->is_taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marshal, marshal_clear)

static gboolean is_pickup(const SetPiece *piece)
{
    return piece->things->effect == KIND_NITRO || piece->things->effect == KIND_TIME;
}

/* A driver has enough to do in fog, on ice, and going into a tunnel or out of it. */
static gboolean is_calm(const Lap *lap, guint start, guint end)
{
    for (guint i = start - TUNNEL_MARGIN; i < end; i++) {
        const Surroundings *place = &lap->segments[i].surroundings;
        if (place->tunnel || place->paving == PAVING_ICE || place->light == LIGHT_FOG)
            return FALSE;
    }
    return TRUE;
}

static gboolean suits(const Marshal *marshal, const SetPiece *piece, guint start)
{
    const LapSegment *segments = marshal->lap->segments;
    guint end = start + piece->run, last = start + piece->things[piece->n_things - 1].at;
    if (end + CLEAR_BEFORE_FINISH > marshal->lap->n_segments)
        return FALSE;
    for (guint i = start; i < end; i++)
        if (fabs(segments[i].curve) > piece->sharpest)
            return FALSE;
    guint gap = is_pickup(piece) ? PICKUP_GAP : HAZARD_GAP;
    for (guint i = start - gap; i < MIN(last + gap, marshal->lap->n_segments); i++)
        if (marshal->is_taken[i])
            return FALSE;
    for (const Thing *thing = piece->things; thing < piece->things + piece->n_things; thing++) {
        guint at = start + thing->at;
        if (marshal->sights[at] < (is_pickup(piece) ? PICKUP_SIGHT : marshal->notice) ||
            segments[at].width != segments[start].width ||
            fmod(segments[at].width, LAP_LANE_WIDTH) != 0)
            return FALSE;
    }
    return is_pickup(piece) || is_calm(marshal->lap, start, end);
}

static void put(Marshal *marshal, const SetPiece *piece, guint start)
{
    int lanes = (int)(marshal->lap->segments[start].width / LAP_LANE_WIDTH);
    int sign = g_rand_boolean(marshal->dice) ? 1 : -1;
    double lane = (lanes - 1) / 2.0 - (piece->takes_any_lane ? dice_roll(marshal->dice, 0, 1) : 0);
    for (const Thing *thing = piece->things; thing < piece->things + piece->n_things; thing++) {
        int x = sign * (int)lround((lane - thing->inwards) * LAP_LANE_WIDTH);
        planting_add(marshal->track, planting_object(marshal->kinds[thing->effect], SIDE_ROAD, x),
                     start + thing->at);
    }
    /* A flight must end before anything else begins. */
    guint length = piece->things->effect == KIND_JUMP ? piece->run - PICKUP_GAP
                                                      : piece->things[piece->n_things - 1].at + 1;
    for (guint i = 0; i < length; i++)
        marshal->is_taken[start + i] = TRUE;
}

/* At the first place that suits it, from `wanted` on and round the lap. */
static gboolean place(Marshal *marshal, const SetPiece *piece, guint wanted)
{
    for (guint i = 0; i < marshal->lap->n_segments; i++) {
        guint start = (wanted + i) % marshal->lap->n_segments;
        if (start >= CLEAR_AFTER_START && suits(marshal, piece, start)) {
            put(marshal, piece, start);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_allowed(const Marshal *marshal, const SetPiece *piece)
{
    for (guint i = 0; i < piece->n_things; i++)
        if (!marshal->kinds[piece->things[i].effect])
            return FALSE;
    return piece->easiest <= marshal->difficulty;
}

/* One in each equal part of the lap. Pieces take turns, and one with no room yields to the next. */
static void spread(Marshal *marshal, const SetPiece *pieces, guint n_pieces, double count)
{
    double part = marshal->lap->n_segments / fmax(1, ceil(count));
    guint turn = dice_roll(marshal->dice, 0, (int)n_pieces - 1);
    for (int i = 0; i < count; i++) {
        guint wanted = (guint)(part * (i + g_rand_double(marshal->dice) / 2));
        for (guint tries = 0; tries < n_pieces; tries++) {
            const SetPiece *piece = &pieces[turn++ % n_pieces];
            if (is_allowed(marshal, piece) && place(marshal, piece, wanted))
                break;
        }
    }
}

void road_things_place(Track *track, const Theme *theme, guint32 seed, guint difficulty,
                       gboolean has_cones)
{
    g_auto(Marshal) marshal;
    marshal_init(&marshal, track, theme, seed, difficulty);
    if (!has_cones)
        marshal.kinds[KIND_KNOCK] = NULL;
    double length = marshal.lap->n_segments;
    spread(&marshal, jumps, G_N_ELEMENTS(jumps), length / SEGMENTS_A_JUMP);
    spread(&marshal, &nitro, 1, fmax(1, round(length / SEGMENTS_A_NITRO)));
    spread(&marshal, hazards, G_N_ELEMENTS(hazards),
           slider_mix(difficulty, 0, length) / SEGMENTS_A_HAZARD);
}

void road_things_place_clocks(Track *track, const Theme *theme, guint32 seed)
{
    if (!track->stage_time)
        return;
    g_auto(Marshal) marshal;
    marshal_init(&marshal, track, theme, seed, 0);
    spread(&marshal, &stopwatch, 1, (double)marshal.lap->n_segments / SEGMENTS_A_CLOCK);
}
