/*
 * What matters most is planted first, and nothing is planted where the view is already full. The
 * game is then built, and if it shows an object late or is too large, all is planted again with
 * less allowed.
 */
#include "export/generator/dress.h"

#include "engine/base/cancel.h"
#include "export/art/baked.h"
#include "export/generator/districts.h"
#include "export/generator/road-things.h"
#include "export/play/check.h"

#include <math.h>

#define MARKED_CURVE 2.5 /* degrees a segment */
#define CHEVRON_SPACING 6
#define RAILING_SPACING 2
#define WIDEST_RAILING_SPACING 6
#define SPARSEST 3.2 /* times the spacing of full density */
#define LESS_LOAD 0.9
#define LESS_MEMORY 0.9
#define GENTLE_ROUNDS 6 /* after which each round takes more */
#define MOST_ROUNDS 40
#define CELLS_A_BANK (2.0 * NEXT_PAGE_SIZE / BAKED_CELL_BYTES)
#define IMPORT_SEED 1

static void mark_course(Roadside *roadside)
{
    const Lap *lap = roadside->lap;
    const Prop *start = props_first(roadside->props, USE_START);
    const Prop *arch = props_first(roadside->props, USE_ARCH);
    if (!start && !arch)
        return;
    roadside_span(roadside, start ? start : arch, START_SEGMENT, TRUE);
    for (guint i = 0; lap->stage && i < lap->n_segments; i++)
        if (lap->segments[i].checkpoint || i == lap->n_segments - 1)
            roadside_span(roadside, arch ? arch : start, i, TRUE);
}

/* 1 for a section of a sharp right-hander, -1 for a left-hander's, and otherwise 0. */
static int sharp_hand(const Track *track, guint section)
{
    double curve = track_section(track, section)->curve;
    if (fabs(curve) < MARKED_CURVE || !planting_bend_is_sharp(track, section))
        return 0;
    return curve > 0 ? 1 : -1;
}

static void mark_bends(Roadside *roadside, const Prop *chevron)
{
    const Track *track = roadside->track;
    Stretch bend = {0};
    for (guint i = 0; i < track->sections->len; i++) {
        int hand = sharp_hand(track, i);
        bend.length += track_section(track, i)->length;
        if (i + 1 < track->sections->len && sharp_hand(track, i + 1) == hand)
            continue;
        if (hand != 0 && bend.length > CHEVRON_SPACING) {
            Side outside = hand > 0 ? SIDE_LEFT : SIDE_RIGHT;
            /* The way out needs no warning. */
            Stretch entry = {bend.start + 1, bend.length * 4 / 5};
            roadside_plant_row(roadside, chevron, entry, CHEVRON_SPACING, outside, 0);
            for (guint j = 0; j <= entry.length; j++)
                roadside->plots[bend.start + j].is_marked[outside] = TRUE;
        }
        bend = (Stretch){bend.start + bend.length, 0};
    }
}

static gboolean is_bridge(const Plot *plot)
{
    return plot->grounds[SIDE_LEFT] == GROUND_WATER && plot->grounds[SIDE_RIGHT] == GROUND_WATER;
}

/* Where the view is dear they stand further apart, so that both sides have them all along. */
static void fence_bridges(Roadside *roadside, const Prop *railing)
{
    guint n = roadside->lap->n_segments;
    for (guint start = 0, end = 0; start < n; start = end) {
        while (end < n && roadside_is_alike(roadside, start, end))
            end++;
        if (!is_bridge(&roadside->plots[start]))
            continue;
        Stretch bridge = {start, end - start};
        double every = ceil(2 * PROP_VIEW_LENGTH * railing->load / roadside_room(roadside, bridge));
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
            roadside_plant_row(roadside, railing, bridge,
                               (guint)CLAMP(every, RAILING_SPACING, WIDEST_RAILING_SPACING), side,
                               0);
    }
}

static void plant(Roadside *roadside, guint32 seed, guint density)
{
    const Prop *chevron = props_first(roadside->props, USE_CHEVRON);
    mark_course(roadside);
    if (chevron)
        mark_bends(roadside, chevron);
    /* The number of objects, not the gap between them, grows evenly with the density. */
    double share = (double)MIN(density, DRESS_MAX_DENSITY) / DRESS_MAX_DENSITY;
    if (density == 0)
        return;
    fence_bridges(roadside, props_find(roadside->props, RAILING_KIND));
    districts_plant(roadside, seed, SPARSEST / (1 + (SPARSEST - 1) * share));
}

/* Allows less in the views that lead up to a late object. Returns whether there was one. */
static gboolean ease_crowding(Allowance *allowance, const Roadside *roadside, const Game *game,
                              double share)
{
    const Lap *lap = game_lap(game);
    gboolean is_crowded = FALSE;
    for (guint i = 0; i < lap->n_objects; i++) {
        if (!check_object_is_late(game, i))
            continue;
        is_crowded = TRUE;
        guint segment = lap->objects[i].segment;
        double less = share * roadside->plots[segment].load;
        for (guint ahead = 0; ahead < PROP_VIEW_LENGTH / 2; ahead++) {
            double *load = &allowance->loads[(segment + ahead) % lap->n_segments];
            *load = MIN(*load, less);
        }
    }
    return is_crowded;
}

static gboolean bare_road_needs_2mb(const Track *track, Theme *theme)
{
    g_autoptr(Track) bare = track_copy(track);
    planting_clear(bare, (Stretch){0, track_n_segments(bare)}, NULL);
    g_autoptr(Game) game = game_build(bare, theme, NULL, NULL);
    return !game || game_needs_2mb(game);
}

/* `game` is too large, or NULL if its art would not even be built. */
static guint fewer_cells(guint n_cells, const Game *game)
{
    double excess = game ? game_n_banks(game) - NEXT_PAGES_1MB / 2.0 - 1 : 0;
    return (guint)CLAMP(n_cells - excess * CELLS_A_BANK, n_cells / 3.0, LESS_MEMORY * n_cells);
}

typedef struct {
    Track *track;
    Theme *theme;
    const Lap *lap;
    guint32 seed;
    Props props;
    Allowance allowance;
    Game *game; /* of the last round */
} Dresser;

static void plant_until_it_fits(Dresser *dresser, guint density)
{
    Track *track = dresser->track;
    for (guint round = 0; round < MOST_ROUNDS && !work_is_cancelled(); round++) {
        g_auto(Roadside) roadside;
        roadside_init(&roadside, track, dresser->lap, &dresser->props, &dresser->allowance);
        plant(&roadside, dresser->seed, density);
        g_autoptr(Game) earlier = dresser->game;
        const Game *game = dresser->game =
            game_build(track, dresser->theme, &(GameOptions){.earlier = earlier}, NULL);
        if (!game || (game_needs_2mb(game) && !bare_road_needs_2mb(track, dresser->theme))) {
            dresser->allowance.n_cells = fewer_cells(roadside.n_cells, game);
            continue;
        }
        guint haste = 1 + round / GENTLE_ROUNDS;
        if (!ease_crowding(&dresser->allowance, &roadside, game, pow(LESS_LOAD, haste)))
            return;
    }
}

void track_dress(Track *track, Theme *theme, guint32 seed, guint density)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_return_if_fail(lap != NULL);
    g_autofree double *loads = g_new(double, lap->n_segments);
    for (guint i = 0; i < lap->n_segments; i++)
        loads[i] = 1;
    Dresser dresser = {track, theme, lap, seed, .allowance = {loads, G_MAXUINT}};
    props_init(&dresser.props, theme, lap_has_ground(lap, theme, GROUND_SAND));

    /* A density is a share of what this road can afford, so that is found first. */
    if (density > 0 && density < DRESS_MAX_DENSITY)
        plant_until_it_fits(&dresser, DRESS_MAX_DENSITY);
    plant_until_it_fits(&dresser, density);
    g_clear_pointer(&dresser.game, game_unref);
}

void track_dress_import(Track *track, Theme *theme, const char *theme_name, guint density)
{
    g_free(track->theme);
    track->theme = g_strdup(theme_name);
    if (density == 0)
        return;
    road_things_place_clocks(track, theme, IMPORT_SEED);
    track_dress(track, theme, IMPORT_SEED, density);
}
