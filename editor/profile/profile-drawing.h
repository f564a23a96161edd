/* The parts of the profile that change only with the track, the selection and the axes. */
#pragma once

#include "editor/profile/profile-layout.h"

#include <gtk/gtk.h>

#define PROFILE_TEXT_PIXELS 10.5

typedef struct {
    GdkRGBA paper, ink, accent, good, bad;
} ProfileColours;

typedef struct {
    cairo_t *cr;
    PangoLayout *text;
    const ProfileLayout *layout;
    ProfileColours colours;
} ProfilePen;

void profile_pen_colour(const ProfilePen *pen, GdkRGBA colour, double alpha);
/* Fills whole pixels, so that it is crisp. */
void profile_pen_box(const ProfilePen *pen, double left, double top, double right, double bottom);
/* Centred on `y`. `align` is 0 to start at `x`, and 1 to end there. */
void profile_pen_text(const ProfilePen *pen, const char *text, double x, double y, double align);

void profile_draw(const ProfilePen *pen, EditorDocument *document);
/* Height, curve, lanes and objects. */
void profile_draw_graphs(const ProfilePen *pen);
/* The band of surroundings. */
void profile_draw_places(const ProfilePen *pen);
