#include "engine/track/generator/generate.h"

#include "engine/track/generator/dice.h"
#include "engine/track/generator/dress.h"
#include "engine/track/generator/hills.h"
#include "engine/track/generator/place-name.h"
#include "engine/track/generator/plan.h"

#include <math.h>

#define RACE_SEGMENTS 2600
#define FEWEST_LAPS 3
#define MOST_LAPS 8

#define SEGMENTS_A_NARROWING 300 /* at full difficulty */
#define SHORTEST_NARROWING 44
#define WIDE_AT_THE_LINE 48 /* segments on either side */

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

/* Whole sections, from the one that holds `from`. */
static void narrow_from(Track *track, guint from)
{
    guint limit = track_n_segments(track) - WIDE_AT_THE_LINE, start = 0, narrowed = 0;
    for (guint i = 0; i < track->sections->len && narrowed < SHORTEST_NARROWING; i++) {
        Section *section = track_section(track, i);
        start += section->length;
        if (i > 0 && start > from && start <= limit) {
            section->lanes = TRACK_MIN_LANES;
            narrowed += section->length;
        }
    }
}

static void add_narrowings(Track *track, const Recipe *recipe)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_LANES);
    int count =
        (int)lround(slider_mix(recipe->difficulty, 0, recipe->length) / SEGMENTS_A_NARROWING);
    for (int i = 0; i < count; i++) {
        int slot = ((int)recipe->length - 2 * WIDE_AT_THE_LINE) / count;
        narrow_from(track, WIDE_AT_THE_LINE + i * slot + dice_roll(dice, 0, slot / 2));
    }
}

Track *track_generate(const Recipe *recipe)
{
    Track *track = track_new();
    g_free(track->name);
    track->name = place_name(recipe->seed, recipe->theme);
    g_free(track->theme);
    track->theme = g_ascii_strdown(recipe->theme, -1);
    track->laps = CLAMP(RACE_SEGMENTS / (int)recipe->length, FEWEST_LAPS, MOST_LAPS);
    track->rivals = (int)lround(slider_mix(recipe->difficulty, 4, TRACK_MAX_RIVALS));
    track->skill = (int)lround(slider_mix(recipe->difficulty, 45, 95));

    plan_lay_out(track, recipe);
    hills_raise(track, recipe);
    add_narrowings(track, recipe);
    track_dress(track, recipe->seed, (int)recipe->scenery);
    return track;
}
