/* A first draft of a circuit from a seed and a few sliders. See docs/generate.md. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

#define RECIPE_MIN_LENGTH 200 /* a shorter lap could not turn full circle and hold the grid */
#define RECIPE_MAX_LENGTH TRACK_MAX_SEGMENTS
#define RECIPE_MAX_SLIDER 100

typedef struct {
    guint32 seed;
    guint length;                            /* segments */
    guint bends, hills, scenery, difficulty; /* 0 to RECIPE_MAX_SLIDER */
    const char *theme;                       /* as the track is to name it */
} Recipe;

extern const Recipe default_recipe;

/* One that is short enough to remember. */
guint32 recipe_random_seed(void);

/* A valid track with a closed plan. The recipe must be within its limits. */
Track *track_generate_road(const Recipe *recipe);
/*
 * The same with a name, surroundings, hazards, traffic and scenery, from the theme that the recipe
 * names. Safe on any thread.
 */
Track *track_generate(const Recipe *recipe, Theme *theme);

/* From `least` to `most` as a slider goes from one end to the other. */
static inline double slider_mix(guint slider, double least, double most)
{
    return least + (most - least) * slider / RECIPE_MAX_SLIDER;
}
