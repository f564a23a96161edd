/* The frame of the profile: names, ruler, sections and handles. */
#include "editor/profile/profile-drawing.h"

#include "editor/profile/profile-words.h"

#include <math.h>

#define RULER_SPACING 56 /* pixels between numbers, at least */
#define DIGIT_WIDTH 7
#define HIDDEN_BOUNDARY 3 /* sections narrower than this would be all line */

void profile_pen_colour(const ProfilePen *pen, GdkRGBA colour, double alpha)
{
    cairo_set_source_rgba(pen->cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

void profile_pen_box(const ProfilePen *pen, double left, double top, double right, double bottom)
{
    cairo_rectangle(pen->cr, round(left), round(top), MAX(1, round(right) - round(left)),
                    round(bottom) - round(top));
    cairo_fill(pen->cr);
}

void profile_pen_text(const ProfilePen *pen, const char *text, double x, double y, double align)
{
    int width, height;
    pango_layout_set_text(pen->text, text, -1);
    pango_layout_get_pixel_size(pen->text, &width, &height);
    cairo_move_to(pen->cr, round(x - width * align), round(y - height / 2.0));
    pango_cairo_show_layout(pen->cr, pen->text);
    cairo_new_path(pen->cr);
}

static void draw_number(const ProfilePen *pen, guint number, double x, double y, double align)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    profile_pen_text(pen, text, x, y, align);
}

static void draw_gutter(const ProfilePen *pen)
{
    const ProfileLayout *layout = pen->layout;
    g_autofree char *height =
        g_strdup_printf("%.0f m", (layout->axes.high - layout->axes.low) * METRES_A_UNIT);
    g_autofree char *curve = g_strdup_printf("±%.0f°", layout->axes.curve);
    const char *names[] = {"Segment", "Section", "Place", "Height",
                           "Curve",   "Lanes",   "Speed", "Cost"};
    /* The last two bands write their own. */
    const char *units[] = {NULL, NULL, NULL, height, curve, NULL, "", ""};
    for (Band band = 0; band < N_BANDS; band++) {
        double y = profile_band_middle(layout, band);
        profile_pen_colour(pen, pen->colours.ink, 0.9);
        profile_pen_text(pen, names[band], PROFILE_GUTTER - 6, units[band] ? y - 6 : y, 1);
        profile_pen_colour(pen, pen->colours.ink, 0.6);
        if (units[band])
            profile_pen_text(pen, units[band], PROFILE_GUTTER - 6, y + 6, 1);
        profile_pen_colour(pen, pen->colours.ink, 0.13);
        if (band > BAND_SECTIONS)
            profile_pen_box(pen, 0, layout->top[band], layout->width, layout->top[band] + 1);
    }
    profile_pen_box(pen, PROFILE_GUTTER - 1, 0, PROFILE_GUTTER, layout->height);
}

static guint ruler_step(const ProfileLayout *layout)
{
    static const guint steps[] = {1, 5, 10, 25, 50, 100, 250, 500, 1000};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        if (steps[i] * profile_scale(layout) >= RULER_SPACING)
            return steps[i];
    return 2500;
}

static void draw_ruler(const ProfilePen *pen)
{
    const ProfileLayout *layout = pen->layout;
    guint step = ruler_step(layout), fine = MAX(1, step / 5);
    guint last = profile_segment(layout, layout->width);
    int foot = layout->top[BAND_SECTIONS];
    for (guint at = (guint)layout->axes.first / step * step; at <= last; at += fine) {
        double x = profile_x(layout, at);
        profile_pen_colour(pen, pen->colours.ink, 0.35);
        profile_pen_box(pen, x, foot - (at % step ? 2 : 11), x + 1, foot);
        profile_pen_colour(pen, pen->colours.ink, 0.75);
        if (at % step == 0 && x + 4 * DIGIT_WIDTH < layout->width)
            draw_number(pen, at, x + 4, foot / 2.0, 0);
    }
    /* Which part of the lap is in view. */
    double share = (double)(layout->width - PROFILE_GUTTER) / layout->lap->n_segments;
    profile_pen_colour(pen, pen->colours.ink, 0.5);
    if (layout->axes.span < layout->lap->n_segments)
        profile_pen_box(pen, PROFILE_GUTTER + layout->axes.first * share, 0,
                        PROFILE_GUTTER + (layout->axes.first + layout->axes.span) * share, 2);
}

static void draw_loop(const ProfilePen *pen, EditorDocument *document)
{
    const ProfileLayout *layout = pen->layout;
    guint first, n;
    editor_document_loop(document, &first, &n);
    if (!n)
        return;
    int foot = layout->top[BAND_SECTIONS];
    /* Twice, for a stretch that runs over the line. */
    for (guint lap = 0; lap < 2; lap++) {
        double start = (double)first - lap * layout->lap->n_segments;
        double left = profile_x(layout, start);
        double right = profile_x(layout, MIN(start + n, layout->lap->n_segments));
        profile_pen_colour(pen, pen->colours.good, 0.25);
        profile_pen_box(pen, left, 0, right, foot);
        profile_pen_colour(pen, pen->colours.good, 1);
        profile_pen_box(pen, left, foot - 2, right, foot);
    }
}

static void draw_checkpoint(const ProfilePen *pen, guint segment, double room)
{
    const ProfileLayout *layout = pen->layout;
    const LapSegment *gate = &layout->lap->segments[segment];
    double x = profile_x(layout, segment);
    gboolean high =
        profile_height_y(layout, gate->height) < profile_band_middle(layout, BAND_HEIGHT);
    int clear_of_road = high ? layout->top[BAND_CURVE] - 8 : layout->top[BAND_HEIGHT] + 8;
    g_autofree char *text = g_strdup_printf("+%d s", gate->checkpoint);
    profile_pen_colour(pen, pen->colours.good, 1);
    profile_pen_box(pen, x - 1, layout->top[BAND_SECTIONS], x + 1, layout->top[BAND_COST]);
    if (room > 5 * DIGIT_WIDTH)
        profile_pen_text(pen, text, x + 4, clear_of_road, 0);
}

static void draw_section(const ProfilePen *pen, guint index, guint start)
{
    const ProfileLayout *layout = pen->layout;
    double left = profile_x(layout, start);
    double right = profile_x(layout, start + track_section(layout->track, index)->length);
    if (right < PROFILE_GUTTER || left > layout->width)
        return;
    if (layout->lap->segments[start].checkpoint && round(left) == round(right))
        draw_checkpoint(pen, start, 0);
    /* Sections that share a pixel would darken it. */
    if (round(left) == round(right) && index != layout->selection.section)
        return;
    int top = layout->top[BAND_SECTIONS], foot = layout->top[BAND_PLACE];
    gboolean selected = selection_has_section(&layout->selection, index);
    gboolean parted = right - left >= HIDDEN_BOUNDARY;
    if (selected) {
        profile_pen_colour(pen, pen->colours.accent, 0.13);
        profile_pen_box(pen, left, foot, right, layout->height);
    }
    profile_pen_colour(pen, selected ? pen->colours.accent : pen->colours.ink, selected ? 1 : 0.12);
    profile_pen_box(pen, left + parted, top + 1, right - parted, foot);
    profile_pen_colour(pen, pen->colours.ink, 0.1);
    if (parted)
        profile_pen_box(pen, right, foot, right + 1, layout->height);
    if (layout->lap->segments[start].checkpoint)
        draw_checkpoint(pen, start, right - left);

    left = MAX(left, PROFILE_GUTTER);
    right = MIN(right, layout->width);
    profile_pen_colour(pen, selected ? pen->colours.paper : pen->colours.ink, 1);
    if (right - left >= DIGIT_WIDTH * (floor(log10(index + 1)) + 1.6))
        draw_number(pen, index + 1, (left + right) / 2, (top + foot + 1) / 2.0, 0.5);
}

static void draw_handle(const ProfilePen *pen, Handle handle)
{
    cairo_t *cr = pen->cr;
    gboolean selected = handle.section == pen->layout->selection.section;
    if (!selected && handle.kind == HANDLE_LENGTH)
        return;
    double x = round(handle.x), y = round(handle.y);
    if (handle.kind == HANDLE_LENGTH)
        cairo_rectangle(cr, x - 2.5, y - 6.5, 5, 13);
    else if (handle.kind == HANDLE_EASE)
        cairo_rectangle(cr, x - 2.5, y - 2.5, 5, 5);
    else
        cairo_arc(cr, x, y, handle.kind == HANDLE_LANES ? 7 : selected ? 4.5 : 2.5, 0, 2 * G_PI);
    if (!selected) {
        profile_pen_colour(pen, pen->colours.ink, 0.75);
        cairo_fill(cr);
        return;
    }
    profile_pen_colour(pen, pen->colours.paper, 1);
    cairo_fill_preserve(cr);
    profile_pen_colour(pen, pen->colours.accent, 1);
    cairo_set_line_width(cr, handle.kind == HANDLE_GRADE || handle.kind == HANDLE_CURVE ? 2 : 1);
    cairo_stroke(cr);
    if (handle.kind == HANDLE_LANES)
        draw_number(pen, track_section(pen->layout->track, handle.section)->lanes, x, y, 0.5);
}

static void draw_handles(const ProfilePen *pen, guint index, guint start)
{
    for (HandleKind kind = HANDLE_GRADE; kind < N_HANDLE_KINDS; kind++) {
        Handle handle = profile_handle(pen->layout, kind, index, start);
        if (handle.kind)
            draw_handle(pen, handle);
    }
}

static void for_each_section(const ProfilePen *pen, void (*draw)(const ProfilePen *, guint, guint))
{
    const Track *track = pen->layout->track;
    for (guint i = 0, start = 0; i < track->sections->len; i++) {
        draw(pen, i, start);
        start += track_section(track, i)->length;
    }
}

void profile_draw(const ProfilePen *pen, EditorDocument *document)
{
    const ProfileLayout *layout = pen->layout;
    profile_pen_colour(pen, pen->colours.paper, 1);
    cairo_paint(pen->cr);
    draw_gutter(pen);
    cairo_rectangle(pen->cr, PROFILE_GUTTER, 0, layout->width - PROFILE_GUTTER, layout->height);
    cairo_clip(pen->cr);
    draw_loop(pen, document);
    draw_ruler(pen);
    for_each_section(pen, draw_section);
    profile_draw_places(pen);
    profile_draw_graphs(pen);
    for_each_section(pen, draw_handles);
}
