#include "editor/profile/profile-layout.h"

#include "engine/track/section-ops.h"

#include <math.h>

#define RULER_HEIGHT 17
#define SECTIONS_HEIGHT 17
#define PLACE_HEIGHT 19
#define LANES_HEIGHT 24
#define HEIGHT_SHARE 0.30 /* of what those four leave */
#define CURVE_SHARE 0.23
#define SPEED_SHARE 0.26
#define BAND_PADDING 6

#define LEAST_SPAN 16.0
/* A level lap, or a straight one, still needs axes to drag along. */
#define LEAST_HEIGHT_RANGE 1500.0
#define LEAST_CURVE_RANGE 2.0

#define HANDLE_REACH 8
#define HANDLE_ROOM 12 /* pixels of section, below which only a selected one has handles */
#define OBJECT_REACH 3
#define ROAD_HALF_WIDTH 6

void profile_axes_pan(ProfileAxes *axes, const Lap *lap, double segments)
{
    axes->span = CLAMP(axes->span, LEAST_SPAN, lap->n_segments);
    axes->first = CLAMP(axes->first + segments, 0, lap->n_segments - axes->span);
}

void profile_axes_zoom(ProfileAxes *axes, const Lap *lap, double factor, double position)
{
    double share = (position - axes->first) / axes->span;
    axes->span = CLAMP(axes->span / factor, LEAST_SPAN, lap->n_segments);
    profile_axes_pan(axes, lap, position - share * axes->span - axes->first);
}

void profile_axes_fit(ProfileAxes *axes, const Lap *lap)
{
    double low = 0, high = 0, curve = LEAST_CURVE_RANGE;
    for (guint i = 0; i < lap->n_segments; i++) {
        double height = profile_height_at(lap, i + 1);
        low = MIN(low, height);
        high = MAX(high, height);
        curve = MAX(curve, fabs(lap->segments[i].curve));
    }
    double spare = MAX(0, LEAST_HEIGHT_RANGE - (high - low)) / 2;
    axes->low = low - spare;
    axes->high = high + spare;
    axes->curve = ceil(curve);
    profile_axes_pan(axes, lap, 0);
}

ProfileLayout profile_layout(EditorDocument *document, ProfileAxes axes, int width, int height)
{
    ProfileLayout layout = {
        .track = editor_document_track(document),
        .lap = editor_document_lap(document),
        .theme = editor_document_theme(document),
        .selection = editor_document_selection(document),
        .axes = axes,
        .width = width,
        .height = height,
    };
    int rest = height - RULER_HEIGHT - SECTIONS_HEIGHT - PLACE_HEIGHT - LANES_HEIGHT;
    const int heights[] = {RULER_HEIGHT,
                           SECTIONS_HEIGHT,
                           PLACE_HEIGHT,
                           (int)(rest * HEIGHT_SHARE),
                           (int)(rest * CURVE_SHARE),
                           LANES_HEIGHT,
                           (int)(rest * SPEED_SHARE)};
    for (Band band = 0; band < BAND_COST; band++)
        layout.top[band + 1] = layout.top[band] + heights[band];
    layout.top[N_BANDS] = height;
    return layout;
}

double profile_scale(const ProfileLayout *layout)
{
    return MAX(1, layout->width - PROFILE_GUTTER - PROFILE_MARGIN) / layout->axes.span;
}

double profile_x(const ProfileLayout *layout, double position)
{
    return PROFILE_GUTTER + (position - layout->axes.first) * profile_scale(layout);
}

double profile_position(const ProfileLayout *layout, double x)
{
    return layout->axes.first + (x - PROFILE_GUTTER) / profile_scale(layout);
}

guint profile_segment(const ProfileLayout *layout, double x)
{
    double position = profile_position(layout, x);
    return (guint)CLAMP(position, 0, layout->lap->n_segments - 1);
}

Band profile_band(const ProfileLayout *layout, double y)
{
    Band band = BAND_RULER;
    while (band < BAND_COST && y >= layout->top[band + 1])
        band++;
    return band;
}

int profile_band_height(const ProfileLayout *layout, Band band)
{
    return layout->top[band + 1] - layout->top[band];
}

double profile_band_middle(const ProfileLayout *layout, Band band)
{
    return (layout->top[band] + layout->top[band + 1]) / 2.0;
}

/* `share` runs from -1 at the foot of the band to 1 at its head. */
static double band_y(const ProfileLayout *layout, Band band, double share)
{
    double half = profile_band_height(layout, band) / 2.0 - BAND_PADDING;
    return profile_band_middle(layout, band) - share * half;
}

double profile_height_y(const ProfileLayout *layout, double units)
{
    const ProfileAxes *axes = &layout->axes;
    return band_y(layout, BAND_HEIGHT, 2 * (units - axes->low) / (axes->high - axes->low) - 1);
}

double profile_curve_y(const ProfileLayout *layout, double degrees)
{
    return band_y(layout, BAND_CURVE, degrees / layout->axes.curve);
}

double profile_height_at(const Lap *lap, double position)
{
    guint segment = MIN((guint)position, lap->n_segments - 1);
    return lap->segments[segment].height + (position - segment) * lap_rise(lap, segment);
}

Handle profile_handle(const ProfileLayout *layout, HandleKind kind, guint section, guint start)
{
    const Section *shape = track_section(layout->track, section);
    gboolean selected = section == layout->selection.section;
    double left = profile_x(layout, start), right = profile_x(layout, start + shape->length);
    Handle handle = {kind, section, (left + right) / 2, profile_curve_y(layout, shape->curve)};
    gboolean shown = selected || right - left >= HANDLE_ROOM;
    if (kind == HANDLE_GRADE) {
        handle.x = right;
        handle.y = profile_height_y(layout, profile_height_at(layout->lap, start + shape->length));
    } else if (kind == HANDLE_LENGTH) {
        handle.x = right;
        handle.y = profile_band_middle(layout, BAND_SECTIONS);
    } else if (kind == HANDLE_LANES) {
        handle.y = profile_band_middle(layout, BAND_LANES);
        shown = selected;
    } else if (kind == HANDLE_EASE) {
        /* Clear of the curve's handle, even at the longest ease. */
        handle.x = MIN(profile_x(layout, start + section_ease(shape)), handle.x - HANDLE_REACH);
        shown = selected && right - left >= 2 * HANDLE_ROOM && !section_is_plain(shape) &&
                !section_is_part(shape);
    }
    if (!shown || handle.x < PROFILE_GUTTER || handle.x > layout->width)
        handle.kind = HANDLE_NONE;
    return handle;
}

Handle profile_pick_handle(const ProfileLayout *layout, double x, double y)
{
    Handle nearest = {HANDLE_NONE};
    double least = HANDLE_REACH;
    for (guint i = 0, start = 0; i < layout->track->sections->len; i++) {
        for (HandleKind kind = HANDLE_GRADE; kind < N_HANDLE_KINDS; kind++) {
            Handle handle = profile_handle(layout, kind, i, start);
            double distance = hypot(handle.x - x, handle.y - y);
            /* A boundary is a line, and must leave room to click a narrow section. */
            if (kind == HANDLE_LENGTH && profile_band(layout, y) == BAND_SECTIONS)
                distance = 2 * fabs(handle.x - x);
            if (handle.kind && distance < least) {
                nearest = handle;
                least = distance;
            }
        }
        start += track_section(layout->track, i)->length;
    }
    return nearest;
}

const LapObject *profile_pick_object(const ProfileLayout *layout, double x, double y)
{
    double below = y - profile_band_middle(layout, BAND_LANES);
    if (profile_band(layout, y) != BAND_LANES)
        return NULL;
    const LapObject *nearest = NULL;
    double least = OBJECT_REACH;
    for (guint i = 0; i < layout->lap->n_objects; i++) {
        const LapObject *object = &layout->lap->objects[i];
        double distance = fabs(profile_x(layout, object->segment + 0.5) - x);
        gboolean is_level = fabs(below) < ROAD_HALF_WIDTH
                                ? object->on_road
                                : !object->on_road && !object->left == (below > 0);
        if (is_level && distance < least) {
            nearest = object;
            least = distance;
        }
    }
    return nearest;
}
