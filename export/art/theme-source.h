/* A theme as read from its files, before baking. */
#pragma once

#include "export/art/baked.h"
#include "export/art/glow.h"
#include "export/art/theme-chain.h"
#include "export/art/theme-effect.h"
#include "export/art/theme-ground.h"
#include "export/art/theme-landscape.h"

#define THEME_MAX_FORMER_NAMES 16

/* As files spell them, then NULL. */
extern const char *const kind_use_words[N_USES + 1];

typedef struct {
    guint n_views, n_drawings; /* the player's has each view again, with the brake lights lit */
    Drawing drawings[2 * BAKED_CAR_VIEWS];
    gboolean is_sized; /* by its entry */
    double scale;      /* below 1 if it had to shrink */
} CarSource;

typedef struct {
    Drawing views[N_VEHICLE_VIEWS]; /* without pixels if it has no such view */
} VehicleSource;

typedef struct {
    char *name;         /* in lower case */
    GStrv former_names; /* likewise, by which tracks may still know it; or NULL */
    Drawing drawing;
    gboolean spans_road;
    int importance, max_cells;
    KindUse use;
    KindEffect effect;
} KindSource;

typedef struct {
    ThemeChain chain;
    ThemeColours colours;
    ThemeGrounds grounds;
    Landscape landscape;
    GArray *kinds; /* of KindSource */
    guint n_own_kinds;
    CarSource player, rival;
    gboolean
        hosts_cars; /* a game will change the cars' palettes, so scenery must not borrow them */
    guint n_vehicles;
    VehicleSource vehicles[BAKED_MAX_VEHICLES];
    SolidModel *title;
    GdkPixbuf *far_band, *near_band; /* RGBA */
    Glow band_glow;
    GStrv first_words, last_words; /* of made-up places; may be NULL */
    char *warning;                 /* the first thing that had to be left out, or NULL */
} ThemeSource;

/* `name` and `base_dir` are as for theme_load(). Clear `source` even after a failure. */
gboolean theme_source_read(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error);
void theme_source_clear(ThemeSource *source);

/* Without any look. Owned by the theme. */
const ThemeSource *theme_source(const Theme *theme);
