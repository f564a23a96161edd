/* A tune's parts, for storing it in a game. */
#pragma once

#include "export/music/module.h"
#include "export/music/tune.h"

struct Tune {
    char *title, *author;
    guint n_modules;
    Module modules[TUNE_CHIPS];
    gboolean is_mirrored;      /* both chips play one module, the second its other patterns */
    GBytes *stored;            /* each module from PT3_SAMPLES_AT on */
    guint offsets[TUNE_CHIPS]; /* of each in those */
    guint ticks;
};
