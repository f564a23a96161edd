/* A first draft of a circuit from a seed and a few sliders. See docs/generate.md. */
#pragma once

#include "engine/track/track.h"

#define RECIPE_MIN_LENGTH 200 /* a shorter lap could not turn full circle and hold the grid */
#define RECIPE_MAX_LENGTH 1024
#define RECIPE_MAX_SLIDER 100

typedef struct {
    guint32 seed;
    guint length;                            /* segments */
    guint bends, hills, scenery, difficulty; /* 0 to RECIPE_MAX_SLIDER */
    const char *theme;                       /* a stock one */
} Recipe;

extern const Recipe default_recipe;

/* One that is short enough to remember. */
guint32 recipe_random_seed(void);

/* A valid track with a closed plan. The recipe must be within its limits. */
Track *track_generate(const Recipe *recipe);

/* From `least` to `most` as a slider goes from one end to the other. */
static inline double slider_mix(guint slider, double least, double most)
{
    return least + (most - least) * slider / RECIPE_MAX_SLIDER;
}
