/* Where things are in the profile: its bands, its axes and its handles. */
#pragma once

#include "editor/document/document.h"

#define PROFILE_GUTTER 58 /* pixels on the left, for the bands' names */
#define PROFILE_MARGIN 12 /* and on the right, so that the last handles can be reached */

/* From the top down. */
typedef enum {
    BAND_RULER,
    BAND_SECTIONS,
    BAND_PLACE,
    BAND_HEIGHT,
    BAND_CURVE,
    BAND_LANES,
    BAND_SPEED,
    BAND_COST,
    N_BANDS
} Band;

typedef struct {
    double first, span; /* the segments in view */
    double low, high;   /* units of height */
    double curve;       /* degrees either side of straight */
} ProfileAxes;

typedef struct {
    const Track *track;
    const Lap *lap;
    const Theme *theme;
    Selection selection;
    ProfileAxes axes;
    int width, height;
    int top[N_BANDS + 1];
} ProfileLayout;

typedef enum {
    HANDLE_NONE,
    HANDLE_GRADE,
    HANDLE_CURVE,
    HANDLE_LENGTH,
    HANDLE_EASE,
    HANDLE_LANES,
    N_HANDLE_KINDS
} HandleKind;

typedef struct {
    HandleKind kind; /* HANDLE_NONE where there is no room for it */
    guint section;
    double x, y;
} Handle;

/* Makes the vertical axes hold the whole lap, and keeps the horizontal one within it. */
void profile_axes_fit(ProfileAxes *axes, const Lap *lap);
/* Keeps `position` where it is on the screen. */
void profile_axes_zoom(ProfileAxes *axes, const Lap *lap, double factor, double position);
void profile_axes_pan(ProfileAxes *axes, const Lap *lap, double segments);

/* Lasts until the document changes. */
ProfileLayout profile_layout(EditorDocument *document, ProfileAxes axes, int width, int height);

/* Pixels to a segment. */
double profile_scale(const ProfileLayout *layout);
double profile_x(const ProfileLayout *layout, double position);
double profile_position(const ProfileLayout *layout, double x);
/* The nearest segment of the lap. */
guint profile_segment(const ProfileLayout *layout, double x);
Band profile_band(const ProfileLayout *layout, double y);
int profile_band_height(const ProfileLayout *layout, Band band);
double profile_band_middle(const ProfileLayout *layout, Band band);
double profile_height_y(const ProfileLayout *layout, double units);
double profile_curve_y(const ProfileLayout *layout, double degrees);
/* Units at a position, up to and including the lap's end. */
double profile_height_at(const Lap *lap, double position);

/* `start` is the section's first segment. */
Handle profile_handle(const ProfileLayout *layout, HandleKind kind, guint section, guint start);
Handle profile_pick_handle(const ProfileLayout *layout, double x, double y);
/* The object whose mark is under the pointer, or NULL. */
const LapObject *profile_pick_object(const ProfileLayout *layout, double x, double y);
