/* Draws a model, flat-shaded and in perspective, as the large picture that sprites are made from.
 */
#pragma once

#include "engine/solid/model.h"

typedef struct {
    double turn;       /* degrees; positive swings the far end to the right */
    double tilt;       /* degrees by which the viewer looks down */
    double distance;   /* from the eye to the model's near end, in longest sides; at least 1.5 */
    int size;          /* pixels along the picture's longer side */
    gboolean is_unlit; /* every face is lit as one that faces the viewer */
} SolidView;

typedef struct {
    int width, height;
    double pixels_per_unit; /* at the model's near end */
    guint8 *pixels;         /* RGBA; the caller frees them */
} SolidPicture;

/* The picture just holds the model. Returns FALSE if no face looks towards the viewer. */
gboolean solid_render(const SolidModel *model, const SolidView *view, SolidPicture *picture);

/* How much light falls on a face, from 0 to 1. It comes from above and behind the viewer's left. */
double solid_light(Vector normal);
