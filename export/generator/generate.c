#include "export/generator/generate.h"

#include "export/art/theme-landscape.h"
#include "export/game/game.h"
#include "export/generator/dice.h"
#include "export/generator/dress.h"
#include "export/generator/hills.h"
#include "export/generator/place-name.h"
#include "export/generator/plan.h"
#include "export/generator/road-things.h"
#include "export/generator/setting.h"

#include <math.h>

#define RACE_SEGMENTS 2600
#define LONGEST_RACE 6000 /* segments, unless one lap is longer */
#define FEWEST_LAPS 3     /* in a race that is no longer */
#define MOST_LAPS 8

#define SEGMENTS_A_NARROWING 300 /* at full difficulty */
#define SHORTEST_NARROWING 44
#define WIDE_AT_THE_LINE 48 /* segments on either side */

#define SCENERY_BANKS 5 /* for about half of a stock theme's kinds */

#define EASIEST_TRAFFIC 20 /* difficulties */
#define EASIEST_ONCOMING 60

const Recipe default_recipe = {.length = 800,
                               .bends = 50,
                               .hills = 50,
                               .scenery = DRESS_DEFAULT_DENSITY,
                               .difficulty = 50,
                               .theme = "coast"};

guint32 recipe_random_seed(void)
{
    return g_random_int_range(1, 100000);
}

/* Each takes whole sections, from the one that holds its place. */
static void add_narrowings(Track *track, const Recipe *recipe)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_LANES);
    int length = (int)recipe->length, start = track_section(track, 0)->length;
    int count = (int)lround(slider_mix(recipe->difficulty, 0, length) / SEGMENTS_A_NARROWING);
    guint first = 1;
    for (int i = 0; i < count; i++) {
        int slot = (length - 2 * WIDE_AT_THE_LINE) / count;
        int from = WIDE_AT_THE_LINE + i * slot + dice_roll(dice, 0, slot / 2);
        while (start + track_section(track, first)->length <= from)
            start += track_section(track, first++)->length;
        int end = start;
        for (guint j = first; end - start < SHORTEST_NARROWING; j++) {
            end += track_section(track, j)->length;
            if (end > length - WIDE_AT_THE_LINE)
                break;
            track_section(track, j)->lanes = TRACK_MIN_LANES;
        }
    }
}

static int count_laps(int length)
{
    int fewest = CLAMP(LONGEST_RACE / length, 1, FEWEST_LAPS);
    return CLAMP(RACE_SEGMENTS / length, fewest, MOST_LAPS);
}

Track *track_generate_road(const Recipe *recipe)
{
    Track *track = track_new();
    g_free(track->theme);
    track->theme = g_strdup(recipe->theme);
    track->laps = count_laps((int)recipe->length);
    track->rivals = (int)lround(slider_mix(recipe->difficulty, 4, TRACK_MAX_RIVALS));
    track->skill = (int)lround(slider_mix(recipe->difficulty, 45, 95));

    plan_lay_out(track, recipe);
    hills_raise(track, recipe);
    add_narrowings(track, recipe);
    return track;
}

static gboolean has_weather(const Track *track)
{
    for (guint i = 0; i < track->sections->len; i++)
        if (track_surroundings(track, i).weather != WEATHER_CLEAR)
            return TRUE;
    return FALSE;
}

static void add_traffic(Track *track, const Recipe *recipe, const Theme *theme)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_TRAFFIC);
    if (recipe->difficulty < EASIEST_TRAFFIC ||
        !dice_chance(dice, theme_landscape(theme)->percents[LAND_TRAFFIC]))
        return;
    track->traffic =
        (int)lround(slider_mix(recipe->difficulty, 5, 55) * g_rand_double_range(dice, 0.8, 1.2));
    track->oncoming = recipe->difficulty >= EASIEST_ONCOMING && g_rand_boolean(dice);
}

/* What a draft does without, each in turn, until memory is left for its scenery. */
typedef enum {
    SPARES_NOTHING,
    SPARES_TRAFFIC,
    SPARES_WALLS,
    SPARES_HAZARDS,
    SPARES_SURROUNDINGS,
} Economy;

static Track *furnish(const Track *road, const Recipe *recipe, const Theme *theme, Economy economy)
{
    Track *track = track_copy(road);
    Landscape landscape = *theme_landscape(theme);
    if (economy < SPARES_TRAFFIC)
        add_traffic(track, recipe, theme);
    /* Traffic among walls would drop frames, and any two of it, weather and cones starve the
     * scenery. */
    if (track->traffic || economy >= SPARES_WALLS)
        landscape.percents[LAND_TUNNEL] = landscape.percents[LAND_CUTTING] = 0;
    if (track->traffic)
        landscape.percents[LAND_RAIN] = landscape.percents[LAND_SNOW] = 0;
    if (economy < SPARES_SURROUNDINGS)
        setting_choose(track, theme, &landscape, recipe->seed);
    if (economy < SPARES_HAZARDS)
        road_things_place(track, theme, recipe->seed, recipe->difficulty,
                          !has_weather(track) && !track->traffic);
    return track;
}

static gboolean leaves_memory(const Track *track, Theme *theme)
{
    g_autoptr(Game) game = game_build(track, theme, NULL, NULL);
    return game && game_n_banks(game) + SCENERY_BANKS <= NEXT_PAGES_1MB / 2;
}

Track *track_generate(const Recipe *recipe, Theme *theme)
{
    g_autoptr(Track) road = track_generate_road(recipe);
    g_free(road->name);
    road->name = place_name(recipe->seed, theme);
    Track *track = furnish(road, recipe, theme, SPARES_NOTHING);
    for (Economy economy = SPARES_TRAFFIC;
         economy <= SPARES_SURROUNDINGS && !leaves_memory(track, theme); economy++) {
        track_free(track);
        track = furnish(road, recipe, theme, economy);
    }
    track_dress(track, theme, recipe->seed, recipe->scenery);
    return track;
}
