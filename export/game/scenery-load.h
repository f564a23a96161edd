/* What one object takes of a view's sprites, line time and cycles. */
#pragma once

#include "export/game/outlook.h"
#include "export/game/scenery.h"

/*
 * The camera is tried early and late in its segment, and each time on the road's left edge, middle
 * and right edge. A lane is a moment and a place; a spare one for each moment lets the compiler
 * add loads as vectors.
 */
#define LOAD_MOMENTS 2
#define LOAD_PLACES 3
#define LANES_A_MOMENT 4
#define LOAD_LANES (LOAD_MOMENTS * LANES_A_MOMENT)

typedef struct {
    float sprites[LOAD_LANES];
    float cycles[LOAD_LANES];
    float line[LOAD_LANES]; /* pixels on its widest row */
} Load;

/* The pixels of sprite on each band of the screen's rows, as changes from the band above. */
#define LINE_BAND 4
typedef struct {
    int changes[VIEW_ROWS / LINE_BAND + 1][LOAD_LANES];
} LineLoad;

/* An object in a view. */
typedef struct {
    const SceneryItem *item;
    const Milestone *milestone;
    guint distance;
    guint coarseness;
    gboolean has_twin; /* of its kind on its segment, which has loaded the same cells */
} Sighting;

/* Remembers the measures of the images that it meets. */
typedef struct Weigher Weigher;

Weigher *weigher_new(const BakedArt *art, const CostModel *costs);
void weigher_free(Weigher *weigher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Weigher, weigher_free)

/* Adds `times` its load, which is 1 or -1. */
void weigher_add(Weigher *weigher, const Sighting *sighting, float times, Load *load);
void weigher_add_lines(Weigher *weigher, const Sighting *sighting, int times, LineLoad *lines);
gboolean line_load_fits(const LineLoad *lines, int most);
/* The least coarseness that gives the same images there. */
guint weigher_least_coarseness(const Weigher *weigher, const Sighting *sighting);
