/* The room beside a lap's road, and the objects that are put there. */
#pragma once

#include "engine/track/lap.h"
#include "engine/track/planting.h"
#include "export/art/theme-ground.h"
#include "export/generator/props.h"

/* What the objects may take. */
typedef struct {
    double *loads; /* in the view that ends at each segment; 1 is a full view */
    guint n_cells;
} Allowance;

typedef struct {
    GroundType grounds[2]; /* by Side; a tunnel has walls */
    gboolean is_tunnel;
    gboolean is_taken[2];
    gboolean is_marked[2]; /* the outside of a sharp bend */
    double load;           /* in the view that ends here */
    guint section_start;
} Plot;

typedef struct {
    Track *track;
    const Lap *lap;
    const Props *props;
    const Allowance *allowance;
    Plot *plots; /* by segment */
    gboolean is_admitted[THEME_MAX_KINDS];
    guint n_cells;
} Roadside;

gboolean lap_has_ground(const Lap *lap, const Theme *theme, GroundType type);

/* Removes the track's objects, but for the theme's kinds on the road. `lap` is the track's. */
void roadside_init(Roadside *roadside, Track *track, const Lap *lap, const Props *props,
                   const Allowance *allowance);
void roadside_clear(Roadside *roadside);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roadside, roadside_clear)

/* Whether these two segments lie between the same sorts of ground. */
gboolean roadside_is_alike(const Roadside *roadside, guint a, guint b);
/* Takes the memory for a kind's art, if there is enough. */
gboolean roadside_admit(Roadside *roadside, const Prop *prop);
/* The mean allowance of the views along a stretch. */
double roadside_room(const Roadside *roadside, Stretch stretch);

/*
 * These leave out what there is no room for, and what the ground would not bear. Behind chevrons,
 * objects step back.
 */
void roadside_plant_row(Roadside *roadside, const Prop *prop, Stretch stretch, guint every,
                        Side side, int offset);
/* With a clearing before it, so that it is seen. */
void roadside_plant_landmark(Roadside *roadside, const Prop *prop, guint segment, Side side);
/* A mark of the course stands however full the view is, but not in a tunnel. */
void roadside_span(Roadside *roadside, const Prop *prop, guint segment, gboolean marks_course);
