/* A theme as read from its files, before baking. */
#pragma once

#include "export/art/baked.h"
#include "export/art/drawing.h"

/* Each angle, then each again with the brake lights lit. */
#define N_PLAYER_DRAWINGS (2 * BAKED_CAR_ANGLES)

typedef struct {
    char *name; /* in lower case */
    Drawing drawing;
    gboolean spans_road;
    int importance, max_cells;
} KindSource;

typedef struct {
    ThemeColours colours;
    GArray *kinds; /* of KindSource */
    Drawing player[N_PLAYER_DRAWINGS], rival[BAKED_CAR_ANGLES];
    SolidModel *title;
    GdkPixbuf *far_band, *near_band; /* RGBA */
} ThemeSource;

/* `name` and `base_dir` are as for theme_load(). Clear `source` even after a failure. */
gboolean theme_source_read(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error);
void theme_source_clear(ThemeSource *source);
