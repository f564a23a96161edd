#include "export/generator/districts.h"

#include "export/generator/dice.h"

#include <math.h>

#define SHORTEST_DISTRICT 44
#define LONGEST_DISTRICT 90
#define FINISH_DISTRICT 30
#define SHORTEST_BEAT 4
#define LONGEST_BEAT 60
#define MOST_ROWS 4
#define LANDMARK_CHANCE 35 /* percent */

/* Which of the kinds of a use a row takes. */
typedef enum {
    CAST_NEXT,  /* they take turns */
    CAST_FIRST, /* the theme's first, which the place is known by */
    CAST_AGAIN, /* the same as the row before */
} Casting;

typedef struct {
    KindUse use;
    Casting casting;
    int side;      /* 0 or 1; which is the left changes from one district to the next */
    int at, every; /* in half beats; the fuller the scenery, the shorter a beat */
    int offset;
} Row;

/* A theme that has no kind for the first row has no such district. */
typedef struct {
    KindUse feature; /* stands once */
    Row rows[MOST_ROWS];
} District;

static const District home = {USE_NONE,
                              {{USE_SIGN, CAST_NEXT, 0, 0, 4, 0},
                               {USE_TREE, CAST_FIRST, 1, 0, 2, 20},
                               {USE_FURNITURE, CAST_NEXT, 0, 2, 4, 0}}};

static const District districts[] = {
    /* The great avenue, a lane and a mixed wood. */
    {USE_NONE, {{USE_TREE, CAST_FIRST, 0, 0, 2, 20}, {USE_TREE, CAST_AGAIN, 1, 0, 2, 20}}},
    {USE_ARCH, {{USE_TREE, CAST_NEXT, 0, 0, 2, 0}, {USE_TREE, CAST_AGAIN, 1, 0, 2, 0}}},
    {USE_NONE,
     {{USE_TREE, CAST_NEXT, 0, 0, 2, 0},
      {USE_TREE, CAST_AGAIN, 1, 1, 4, 20},
      {USE_TREE, CAST_NEXT, 1, 3, 4, 80}}},
    /* A village, a promenade and a parade. */
    {USE_LANDMARK,
     {{USE_BUILDING, CAST_NEXT, 0, 0, 4, 0},
      {USE_BUILDING, CAST_NEXT, 1, 2, 4, 0},
      {USE_TREE, CAST_NEXT, 0, 2, 4, 0},
      {USE_FURNITURE, CAST_NEXT, 1, 0, 4, 0}}},
    {USE_LANDMARK,
     {{USE_FURNITURE, CAST_NEXT, 0, 0, 2, 0},
      {USE_TREE, CAST_FIRST, 1, 0, 2, 20},
      {USE_TREE, CAST_AGAIN, 0, 1, 4, 120}}},
    {USE_NONE,
     {{USE_FURNITURE, CAST_NEXT, 0, 0, 2, 0},
      {USE_FURNITURE, CAST_AGAIN, 1, 0, 2, 0},
      {USE_BUILDING, CAST_NEXT, 0, 1, 4, 100},
      {USE_TREE, CAST_NEXT, 1, 3, 4, 100}}},
    /* A gorge, a cliff road and scrub. */
    {USE_ARCH, {{USE_ROCK, CAST_NEXT, 0, 0, 2, 0}, {USE_ROCK, CAST_AGAIN, 1, 1, 2, 0}}},
    {USE_NONE, {{USE_ROCK, CAST_NEXT, 0, 0, 2, 0}, {USE_TREE, CAST_NEXT, 1, 1, 2, 20}}},
    {USE_NONE,
     {{USE_BUSH, CAST_NEXT, 0, 0, 4, 0},
      {USE_TREE, CAST_NEXT, 1, 0, 2, 20},
      {USE_TREE, CAST_FIRST, 0, 2, 4, 60}}},
    /* The edge of a town. */
    {USE_LANDMARK,
     {{USE_SIGN, CAST_NEXT, 0, 0, 4, 0},
      {USE_FURNITURE, CAST_NEXT, 1, 0, 2, 0},
      {USE_BUILDING, CAST_NEXT, 0, 2, 4, 40}}},
};

/* For a theme that has none of those. */
static const District monuments = {
    USE_NONE, {{USE_LANDMARK, CAST_NEXT, 0, 0, 4, 40}, {USE_LANDMARK, CAST_NEXT, 1, 2, 4, 40}}};

/* What lines one side of the road, unless both are grass. */
typedef struct {
    GroundType ground;
    gboolean is_beach;
    Row rows[MOST_ROWS / 2];
} Frontage;

static const Frontage frontages[] = {
    {GROUND_GRASS, FALSE, {{USE_TREE, CAST_FIRST, 0, 0, 2, 20}}},
    {GROUND_GRASS, FALSE, {{USE_TREE, CAST_NEXT, 0, 0, 2, 20}, {USE_BUSH, CAST_NEXT, 0, 1, 4, 0}}},
    {GROUND_GRASS, FALSE, {{USE_ROCK, CAST_NEXT, 0, 0, 4, 0}, {USE_TREE, CAST_NEXT, 0, 2, 4, 40}}},
    {GROUND_SAND,
     TRUE,
     {{USE_BEACH, CAST_NEXT, 0, 0, 2, 60}, {USE_TREE, CAST_FIRST, 0, 1, 4, 240}}},
    {GROUND_SAND, FALSE, {{USE_ROCK, CAST_NEXT, 0, 0, 4, 60}, {USE_BUSH, CAST_NEXT, 0, 2, 4, 0}}},
    {GROUND_SAND, FALSE, {{USE_TREE, CAST_NEXT, 0, 0, 4, 160}, {USE_BUSH, CAST_NEXT, 0, 2, 4, 20}}},
    {GROUND_WATER,
     FALSE,
     {{USE_BOAT, CAST_NEXT, 0, 1, 10, 300}, {USE_BOAT, CAST_NEXT, 0, 5, 14, 1100}}},
    {GROUND_PAVEMENT,
     FALSE,
     {{USE_BUILDING, CAST_NEXT, 0, 0, 2, 70}, {USE_FURNITURE, CAST_FIRST, 0, 1, 4, 0}}},
    {GROUND_PAVEMENT,
     FALSE,
     {{USE_BUILDING, CAST_NEXT, 0, 0, 4, 40}, {USE_BUILDING, CAST_NEXT, 0, 2, 4, 60}}},
    {GROUND_PAVEMENT,
     FALSE,
     {{USE_BUILDING, CAST_NEXT, 0, 0, 2, 90}, {USE_SIGN, CAST_NEXT, 0, 1, 6, 0}}},
    {GROUND_PAVEMENT,
     FALSE,
     {{USE_BUILDING, CAST_NEXT, 0, 0, 2, 90}, {USE_FURNITURE, CAST_NEXT, 0, 1, 4, 0}}},
};

/* What stands in a row when the theme has nothing of its use, the best first. */
static const KindUse understudies[] = {USE_TREE, USE_ROCK,     USE_FURNITURE, USE_BUILDING,
                                       USE_BUSH, USE_LANDMARK, USE_SIGN};

typedef struct {
    Roadside *roadside;
    double spacing;
    GRand *dice;
    guint decks[N_USES][THEME_MAX_KINDS]; /* the order in which the kinds of a use take turns */
    guint turns[N_USES];
    Side home_side;
    GQueue tour; /* of the districts still to come */
} Planner;

/* NULL if there is no such kind, or no memory for any. */
static const Prop *cast(Planner *planner, KindUse use, Casting casting)
{
    const Props *props = planner->roadside->props;
    const Prop *prop = props_first(props, use);
    if (prop && casting == CAST_FIRST && roadside_admit(planner->roadside, prop))
        return prop;
    for (guint i = 0; i < props->counts[use]; i++) {
        prop = props->by_use[use][planner->decks[use][planner->turns[use]++ % props->counts[use]]];
        if (roadside_admit(planner->roadside, prop))
            return prop;
    }
    return NULL;
}

static const Prop *cast_row(Planner *planner, const Row *row)
{
    const Prop *prop = cast(planner, row->use, row->casting);
    for (gsize i = 0; !prop && row->use != USE_BOAT && i < G_N_ELEMENTS(understudies); i++)
        prop = cast(planner, understudies[i], CAST_NEXT);
    return prop;
}

/* Returns how many rows there are. One that nothing can fill gets NULL. */
static guint cast_rows(Planner *planner, const District *district, const Prop **props)
{
    guint n = 0;
    for (const Row *row = district->rows; n < MOST_ROWS && row->every; row++, n++)
        props[n] = n > 0 && row->casting == CAST_AGAIN ? props[n - 1] : cast_row(planner, row);
    return n;
}

static void plant_rows(Planner *planner, const District *district, Stretch stretch, Side first)
{
    const Prop *props[MOST_ROWS];
    guint n_rows = cast_rows(planner, district, props);
    double load = 0; /* of a view, if a beat were one segment */
    for (guint i = 0; i < n_rows; i++)
        load += props[i] ? 2 * PROP_VIEW_LENGTH * props[i]->load / district->rows[i].every : 0;
    double room = roadside_room(planner->roadside, stretch);
    double fullest = fmin(fmax(load / room, SHORTEST_BEAT), LONGEST_BEAT);
    guint beat = (guint)fmax(ceil(fullest), round(fullest * planner->spacing));
    for (guint i = 0; i < n_rows; i++) {
        const Row *row = &district->rows[i];
        Side side = row->side == (first == SIDE_LEFT) ? SIDE_RIGHT : SIDE_LEFT;
        guint lead = 2 + row->at * beat / 2;
        if (props[i] && lead < stretch.length)
            roadside_plant_row(planner->roadside, props[i],
                               (Stretch){stretch.start + lead, stretch.length - lead},
                               row->every * beat / 2, side, row->offset);
    }
}

/* On a bend it takes the outside, where the driver looks. On a stage, arches mean checkpoints. */
static void plant_feature(Planner *planner, KindUse use, guint at, Side side)
{
    Roadside *roadside = planner->roadside;
    const gboolean *is_marked = roadside->plots[at].is_marked;
    if (use == USE_NONE || (use == USE_ARCH && (roadside->lap->stage || is_marked[SIDE_LEFT] ||
                                                is_marked[SIDE_RIGHT])))
        return;
    const Prop *prop = cast(planner, use, CAST_NEXT);
    double curve = roadside->lap->segments[at].curve;
    if (curve != 0)
        side = curve > 0 ? SIDE_LEFT : SIDE_RIGHT;
    if (prop && use == USE_ARCH)
        roadside_span(roadside, prop, at, FALSE);
    else if (prop)
        roadside_plant_landmark(roadside, prop, at, side);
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

static gboolean has_buildings(const District *district)
{
    for (const Row *row = district->rows; row < district->rows + MOST_ROWS; row++)
        if (row->use == USE_BUILDING)
            return TRUE;
    return FALSE;
}

/*
 * Every district that the theme can cast comes once, before any comes again. Where the lap has
 * pavement, buildings keep to that.
 */
static const District *next_district(Planner *planner)
{
    if (!g_queue_is_empty(&planner->tour))
        return g_queue_pop_head(&planner->tour);
    const Roadside *roadside = planner->roadside;
    gboolean has_town = lap_has_ground(roadside->lap, roadside->props->theme, GROUND_PAVEMENT);
    guint order[G_N_ELEMENTS(districts)];
    dice_shuffle(planner->dice, order, G_N_ELEMENTS(order));
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        const District *district = &districts[order[i]];
        if (props_first(roadside->props, district->rows->use) &&
            !(has_town && has_buildings(district)))
            g_queue_push_tail(&planner->tour, (gpointer)district);
    }
    return g_queue_is_empty(&planner->tour) ? &monuments : g_queue_pop_head(&planner->tour);
}

/* NULL for a wall. Sand is a beach in a theme that has something to put on one. */
static const Frontage *choose_frontage(Planner *planner, GroundType ground)
{
    const Frontage *suited[G_N_ELEMENTS(frontages)];
    int n = 0;
    gboolean is_beach = ground == GROUND_SAND && props_first(planner->roadside->props, USE_BEACH);
    for (const Frontage *each = frontages; each < frontages + G_N_ELEMENTS(frontages); each++)
        if (each->ground == ground && each->is_beach == is_beach)
            suited[n++] = each;
    return n > 0 ? suited[dice_roll(planner->dice, 0, n - 1)] : NULL;
}

/* Its side 0 is the left. The right's rows come half a beat later. */
static District district_of_frontages(Planner *planner, const Plot *plot)
{
    District district = {dice_chance(planner->dice, LANDMARK_CHANCE) ? USE_LANDMARK : USE_NONE,
                         {{0}}};
    Row *next = district.rows;
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Frontage *frontage = choose_frontage(planner, plot->grounds[side]);
        for (guint i = 0; frontage && i < G_N_ELEMENTS(frontage->rows) && frontage->rows[i].every;
             i++) {
            *next = frontage->rows[i];
            next->side = side;
            if (next->use == USE_BUILDING && !props_first(planner->roadside->props, USE_BUILDING))
                next->use = USE_LANDMARK;
            next++->at += side;
        }
    }
    return district;
}

/* The stretch lies between the same grounds throughout. */
static void plant_district(Planner *planner, Stretch stretch, gboolean is_home)
{
    const Plot *plot = &planner->roadside->plots[stretch.start];
    gboolean is_plain =
        plot->grounds[SIDE_LEFT] == GROUND_GRASS && plot->grounds[SIDE_RIGHT] == GROUND_GRASS;
    if (is_plain && is_home) {
        plant_rows(planner, &home, stretch, planner->home_side);
        return;
    }
    District district = is_plain ? *next_district(planner) : district_of_frontages(planner, plot);
    Side side = dice_roll(planner->dice, SIDE_LEFT, SIDE_RIGHT);
    plant_feature(planner, district.feature, stretch.start + stretch.length * 2 / 3, side);
    plant_rows(planner, &district, stretch, is_plain ? side : SIDE_LEFT);
}

static void plant_between(Planner *planner, guint start, guint end, gboolean is_home)
{
    const Roadside *roadside = planner->roadside;
    for (guint change = start; start < end;) {
        while (change < end && roadside_is_alike(roadside, start, change))
            change++;
        guint next = is_home ? change : district_end(roadside->lap, start, change, planner->dice);
        plant_district(planner, (Stretch){start, next - start}, is_home);
        start = next;
    }
}

void districts_plant(Roadside *roadside, guint32 seed, double spacing)
{
    g_autoptr(GRand) dice = dice_new(seed, DICE_SCENERY);
    const Props *props = roadside->props;
    Planner planner = {roadside, spacing, .dice = dice};
    for (KindUse use = 0; use < N_USES; use++)
        dice_shuffle(dice, planner.decks[use], props->counts[use]);
    planner.home_side = dice_roll(dice, SIDE_LEFT, SIDE_RIGHT);

    guint n = roadside->lap->n_segments, finish = n - FINISH_DISTRICT;
    guint start = MIN(SHORTEST_DISTRICT, finish);
    plant_between(&planner, finish, n, TRUE);
    plant_between(&planner, 2 * START_SEGMENT, start, TRUE);
    /* Memory is kept for one landmark, and a boat. */
    cast(&planner, USE_LANDMARK, CAST_FIRST);
    if (lap_has_ground(roadside->lap, props->theme, GROUND_WATER))
        cast(&planner, USE_BOAT, CAST_FIRST);
    plant_between(&planner, start, finish, FALSE);
    g_queue_clear(&planner.tour);
}
