/* How long a draft takes, by processor time. */
#include "engine/track/generator/generate.h"

#include <time.h>

#define N_SEEDS 1000

static void measure(const char *title, Recipe recipe)
{
    double total = 0, worst = 0;
    for (recipe.seed = 0; recipe.seed < N_SEEDS; recipe.seed++) {
        clock_t start = clock();
        track_free(track_generate(&recipe));
        double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        total += milliseconds;
        worst = MAX(worst, milliseconds);
    }
    g_print("%-26s mean %.1f ms, worst %.1f ms\n", title, total / N_SEEDS, worst);
}

int main(void)
{
    measure("default sliders", default_recipe);
    measure("every slider at its top", (Recipe){0, RECIPE_MAX_LENGTH, 100, 100, 100, 100, "coast"});
    measure("the same, shortest lap", (Recipe){0, RECIPE_MIN_LENGTH, 100, 100, 100, 100, "coast"});
    return 0;
}
