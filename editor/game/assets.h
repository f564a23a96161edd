/* What the window shows of each file that a game names. Any thread may read one. */
#pragma once

#include "export/game/lineup.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* It never changes. Of the three, it has the one that the file holds, if that can be read. */
typedef struct {
    Track *track;
    Tune *tune;
    GdkPixbuf *thumbnail;
    gboolean is_missing;
    GPtrArray *inputs; /* its path, and those of its theme or materials */
    char *state;       /* of those */
} Asset;

/* Gives `earlier`, which may be NULL, if its files have not changed. */
Asset *asset_load(const char *path, Asset *earlier);
Asset *asset_ref(Asset *asset);
void asset_unref(Asset *asset);

/* A ThemeLoader that keeps the last few, for as long as their files stay the same. */
Theme *asset_load_theme(const char *name, const char *base, GError **error);
