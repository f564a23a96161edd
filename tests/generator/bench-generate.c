/* How long a draft takes, by processor time. */
#include "export/generator/generate.h"

#include <time.h>

#define N_SEEDS 10

static double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void measure(Theme *theme, guint length)
{
    Recipe recipe = default_recipe;
    recipe.length = length;
    double roads = 0, total = 0, worst = 0;
    for (recipe.seed = 0; recipe.seed < N_SEEDS; recipe.seed++) {
        clock_t start = clock();
        track_free(track_generate_road(&recipe));
        roads += milliseconds_since(start);
        start = clock();
        track_free(track_generate(&recipe, theme));
        double whole = milliseconds_since(start);
        total += whole;
        worst = MAX(worst, whole);
    }
    g_print("%4u segments: road %.1f ms; with scenery, mean %.0f ms, worst %.0f ms\n", length,
            roads / N_SEEDS, total / N_SEEDS, worst);
}

int main(void)
{
    g_autoptr(Theme) theme = theme_load(default_recipe.theme, NULL, NULL);
    measure(theme, default_recipe.length);
    for (guint length = RECIPE_MAX_LENGTH / 4; length <= RECIPE_MAX_LENGTH; length *= 2)
        measure(theme, length);
    return 0;
}
