/*
 * A model as seen flat on from each side of its box, in a few inks. Only what shows counts, so it
 * does not matter how the faces are wound, joined or parted. Places are in cells of the box.
 */
#pragma once

#include "engine/solid/model.h"

#define SURVEY_SIDE 64
#define SURVEY_CELLS (SURVEY_SIDE * SURVEY_SIDE)
#define SURVEY_INKS 12
#define NO_INK (-1)

/* Twice the axis, and one more from its far end. Rows run along the next axis, columns the last. */
typedef enum {
    FROM_LEFT,
    FROM_RIGHT,
    FROM_BELOW,
    FROM_ABOVE,
    FROM_BEHIND,
    FROM_AHEAD,
    N_SIGHTS
} Sight;

typedef struct {
    float depth; /* along the sight's axis */
    int ink;
} Glimpse;

typedef struct {
    Vector low, cell; /* in units */
    Glimpse sights[N_SIGHTS][SURVEY_CELLS];
    int n_inks;
    SolidColour inks[SURVEY_INKS];           /* without names */
    double unlike[SURVEY_INKS][SURVEY_INKS]; /* from 0 to 1 */
} Survey;

/* Convex, and clockwise as seen from outside. */
typedef struct {
    guint n_corners;
    Vector corners[SOLID_FACE_MAX_CORNERS];
    int ink;
} Facet;

/* The cells of a sight that a facet covers, each as its row times SURVEY_SIDE plus its column. */
typedef struct {
    guint count;
    guint16 cells[SURVEY_CELLS];
    Vector slope; /* the depth is the column times x, the row times y, and z */
} Cover;

/* NULL if the model is flat, or nothing of it shows. */
Survey *survey_new(const SolidModel *model);

Vector sight_point(Sight sight, double column, double row, double depth);
/* Whether the first depth is the nearer, or as near. */
gboolean sight_is_nearer(Sight sight, double depth, double other);

/* The sight that has the best view of it. */
Sight facet_sight(const Facet *facet);
/* The same on the other side of the box, across x. */
Facet facet_mirrored(const Facet *facet);
void facet_cover(const Facet *facet, Sight sight, Cover *cover);
double cover_depth(const Cover *cover, double column, double row);
/* Gives it the ink that best suits what shows there, and returns how ill that does. */
double facet_paint(Facet *facet, const Survey *survey);
