/* A theme's kinds, sorted by their use and with what each costs. */
#pragma once

#include "export/art/theme.h"

/* The segments that are weighed together as one view. */
#define PROP_VIEW_LENGTH 18

typedef struct {
    const char *name;
    KindUse use;
    double load;    /* the share of a view's drawing that one of them takes */
    guint n_cells;  /* of memory */
    gboolean turns; /* is mirrored on the left, which lettering must not be */
} Prop;

typedef struct {
    const Theme *theme;
    Prop all[THEME_MAX_KINDS];
    /* In the theme's order. */
    const Prop *by_use[N_USES][THEME_MAX_KINDS];
    guint counts[N_USES];
} Props;

/* The theme must outlive them. Without sand, what belongs on a beach serves as furniture. */
void props_init(Props *props, const Theme *theme, gboolean has_sand);
/* NULL if the theme lacks it. */
const Prop *props_find(const Props *props, const char *name);
/* The theme's first kind of that use, or NULL. */
const Prop *props_first(const Props *props, KindUse use);
