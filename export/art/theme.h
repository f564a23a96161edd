/* A theme: the colours and art of a place, read from its folder. Immutable, so threads share it. */
#pragma once

#include "engine/track/look.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define THEME_MAX_SKY_COLOURS 16
#define THEME_MAX_OWN_KINDS 64
#define THEME_COMMON_KINDS 9 /* which every theme has, after its own */
#define THEME_MAX_KINDS (THEME_MAX_OWN_KINDS + THEME_COMMON_KINDS)

typedef struct {
    guint8 red, green, blue;
} Rgb;

typedef enum {
    SURFACE_GRASS,
    SURFACE_GRAVEL,
    SURFACE_KERB,
    SURFACE_EDGE,
    SURFACE_ASPHALT,
    SURFACE_TYRE_MARKS,
    SURFACE_LANE_LINE,
    N_SURFACES
} Surface;

typedef struct {
    Rgb light[N_SURFACES], dark[N_SURFACES]; /* the road's alternating stripes */
    Rgb fog;
    Rgb sky[THEME_MAX_SKY_COLOURS]; /* evenly spaced from the top down to the horizon */
    guint n_sky;
} ThemeColours;

/* What a kind is for, to whatever dresses a track. */
typedef enum {
    USE_TREE,
    USE_BUSH,
    USE_ROCK,
    USE_BUILDING,
    USE_FURNITURE,
    USE_SIGN,
    USE_LANDMARK,
    USE_BEACH,
    USE_BOAT,
    USE_CHEVRON,
    USE_START,
    USE_ARCH,
    USE_NONE,
    N_USES,
    USE_UNSTATED = N_USES,
} KindUse;

typedef struct Theme Theme;

/* `name` is a stock theme, or a path relative to `base_dir`. */
Theme *theme_load(const char *name, const char *base_dir, GError **error);
Theme *theme_ref(Theme *theme);
void theme_unref(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_unref)

/*
 * The theme as its files give it, with a track's colours and sizes in place of any that it had.
 * It bakes only for another fog, dust or size, and remembers the last few such bakes.
 */
Theme *theme_with_look(Theme *theme, const Look *look);
/* Whether theme_with_look() would return without baking. */
gboolean theme_is_baked_for(Theme *theme, const Look *look);
/* The theme without any look. It lasts as long as `theme`. */
Theme *theme_plain(Theme *theme);

const char *const *theme_stock_names(void);
/* In any letter case; -1 if it is not one of them. */
int theme_stock_index(const char *name);
const ThemeColours *theme_colours(const Theme *theme);

guint theme_n_kinds(const Theme *theme);
/* Those that its files name. They come first. */
guint theme_n_own_kinds(const Theme *theme);
const char *theme_kind_name(const Theme *theme, guint kind);
KindUse theme_kind_use(const Theme *theme, guint kind);
/* The first or the last words of made-up places, or NULL if the theme gives none. */
const char *const *theme_place_words(const Theme *theme, gboolean last);
/* An unknown name fails with the nearest known one. */
gboolean theme_find_kind(const Theme *theme, const char *name, guint *kind, GError **error);
/*
 * Fails at the first size for a kind that the theme lacks, or else at a texture that its art had to
 * do without. These are warnings: the theme and the look can still be used.
 */
gboolean theme_check_warnings(const Theme *theme, const Look *look, GError **error);
/* A picture with alpha that fits a square of `size` pixels. */
GdkPixbuf *theme_kind_picture(const Theme *theme, guint kind, int size);
/* The panorama's far or near band as shown, with alpha. Owned by the theme. */
GdkPixbuf *theme_band_picture(const Theme *theme, gboolean far);
