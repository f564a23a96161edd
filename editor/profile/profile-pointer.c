/* Hovering, clicking, dragging and scrolling in the profile. */
#include "editor/document/navigation.h"
#include "editor/profile/cost-strip.h"
#include "editor/profile/handle-edit.h"
#include "editor/profile/profile-view-private.h"
#include "editor/profile/profile-words.h"
#include "editor/profile/speed-band.h"

#include <math.h>

#define CLICK_SLACK 3 /* pixels that a click may wander */
#define FINE_DRAG 0.2
#define PAN_A_NOTCH 0.1     /* of the view */
#define PIXELS_A_NOTCH 30.0 /* of a touch pad, which scrolls by pixels */

static const char *cursor_for(const EditorProfileView *self)
{
    static const char *const names[] = {
        [HANDLE_GRADE] = "ns-resize", [HANDLE_CURVE] = "ns-resize", [HANDLE_LENGTH] = "col-resize",
        [HANDLE_EASE] = "ew-resize",  [HANDLE_LANES] = "pointer",
    };
    return self->drag.grip == GRIP_PAN ? "grabbing" : names[self->hot.kind];
}

static char *describe_hover(EditorProfileView *self, const ProfileLayout *layout)
{
    double x = self->pointer_x, y = self->pointer_y;
    if (self->drag.grip == GRIP_HANDLE)
        return profile_describe_handle(layout, self->drag.handle,
                                       self->drag.limit ? self->drag.limit
                                                        : "Shift for fine steps, Esc to cancel");
    if (!self->hovering || self->drag.grip || x < PROFILE_GUTTER)
        return NULL;
    if (self->hot.kind)
        return profile_describe_handle(layout, self->hot, NULL);
    if (profile_band(layout, y) == BAND_COST)
        return cost_strip_describe(layout, editor_lap_checker_costs(self->checker), x);
    if (profile_band(layout, y) == BAND_SPEED) {
        Drives drives = profile_view_drives(self);
        return speed_band_describe(layout, &drives, x);
    }
    if (profile_band(layout, y) == BAND_PLACE)
        return profile_describe_place(layout, profile_segment(layout, x));
    const LapObject *object = profile_pick_object(layout, x, y);
    return object ? profile_describe_object(object)
                  : profile_describe_segment(layout, profile_segment(layout, x));
}

void profile_view_update_hover(EditorProfileView *self)
{
    ProfileLayout layout = editor_profile_view_layout(self);
    Handle held = self->drag.handle;
    self->hot = (Handle){HANDLE_NONE};
    if (self->drag.grip == GRIP_HANDLE)
        self->hot = profile_handle(&layout, held.kind, held.section,
                                   track_section_start(layout.track, held.section));
    else if (self->hovering && !self->drag.grip)
        self->hot = profile_pick_handle(&layout, self->pointer_x, self->pointer_y);
    g_autofree char *markup = describe_hover(self, &layout);
    if (markup)
        gtk_label_set_markup(GTK_LABEL(self->readout), markup);
    gtk_widget_set_child_visible(self->readout, markup != NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_for(self));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(EditorProfileView *self, double x, double y)
{
    if (self->hovering && x == self->pointer_x && y == self->pointer_y)
        return;
    self->hovering = TRUE;
    self->pointer_x = x;
    self->pointer_y = y;
    profile_view_update_hover(self);
}

static void on_leave(EditorProfileView *self)
{
    self->hovering = FALSE;
    profile_view_update_hover(self);
}

static GdkModifierType modifiers_of(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static double height_of_held_start(EditorProfileView *self)
{
    EditorDocument *document = editor_panel_document(self);
    guint start = track_section_start(editor_document_track(document), self->drag.handle.section);
    return profile_height_at(editor_document_lap(document), start);
}

static void take_handle(EditorProfileView *self, const ProfileLayout *layout, Handle handle)
{
    EditorDocument *document = editor_panel_document(self);
    self->drag.rate = handle_rate(layout, handle);
    editor_document_select(document, selection_of(handle.section, NO_PLACEMENT));
    if (handle.kind == HANDLE_LANES) {
        handle_nudge(document, handle.kind, 1, REACH_USUAL);
        return;
    }
    self->drag.grip = GRIP_HANDLE;
    self->drag.handle = handle;
    self->drag.start_height = height_of_held_start(self);
    self->drag.wanted = self->drag.tried = handle_value(document, handle.kind);
}

static void press(EditorProfileView *self, double x, double y, GdkModifierType modifiers)
{
    EditorDocument *document = editor_panel_document(self);
    ProfileLayout layout = editor_profile_view_layout(self);
    Handle handle = profile_pick_handle(&layout, x, y);
    const LapObject *object = profile_pick_object(&layout, x, y);
    guint segment = profile_segment(&layout, x);
    gboolean toggles = (modifiers & GDK_CONTROL_MASK) != 0;
    gboolean extends = modifiers & GDK_SHIFT_MASK && !handle.kind;
    if (toggles || extends) {
        editor_document_select(document,
                               selection_with_section(layout.selection,
                                                      layout.lap->segments[segment].section,
                                                      toggles ? SELECT_TOGGLE : SELECT_UP_TO));
    } else if (handle.kind) {
        take_handle(self, &layout, handle);
    } else if (object) {
        command_go_to_object(document, object);
    } else {
        self->drag.grip = GRIP_PLAYHEAD;
        if (profile_band(&layout, y) == BAND_RULER)
            editor_document_seek(document, (int)segment);
        else
            command_go_to_segment(document, segment);
    }
}

static void on_drag_begin(EditorProfileView *self, double x, double y, GtkGestureSingle *gesture)
{
    /* First, so that a value half typed elsewhere goes to the selection it was meant for. */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->drag = (ProfileDrag){.x = x, .y = y};
    if (gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_PRIMARY)
        self->drag.grip = GRIP_PAN;
    else if (x >= PROFILE_GUTTER)
        press(self, x, y, modifiers_of(gesture));
    profile_view_update_hover(self);
}

/* A circuit tilts as a whole to meet itself. The section's start keeps its place on screen. */
void profile_view_follow_drag(EditorProfileView *self)
{
    double tilt = height_of_held_start(self) - self->drag.start_height;
    self->drag.start_height += tilt;
    self->axes.low += tilt;
    self->axes.high += tilt;
}

static void move_handle(EditorProfileView *self, double across, double down, Reach reach)
{
    EditorDocument *document = editor_panel_document(self);
    ProfileDrag *drag = &self->drag;
    HandleKind kind = drag->handle.kind;
    drag->wanted += drag->rate * (kind == HANDLE_GRADE || kind == HANDLE_CURVE ? -down : across);
    double value = drag->wanted;
    drag->limit = handle_limit(document, kind, &value);
    if (value == drag->tried)
        return;
    drag->tried = value;
    drag->editing = TRUE;
    drag->edited |= handle_set(document, kind, value, drag->edited, reach);
    drag->editing = FALSE;
}

static void on_drag_update(EditorProfileView *self, double across, double down,
                           GtkGestureDrag *gesture)
{
    ProfileDrag *drag = &self->drag;
    drag->moved |= hypot(across, down) >= CLICK_SLACK;
    if (!drag->moved)
        return;
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    x += across;
    y += down;
    ProfileLayout layout = editor_profile_view_layout(self);
    double gearing = modifiers_of(gesture) & GDK_SHIFT_MASK ? FINE_DRAG : 1;
    guint segment = profile_segment(&layout, x);
    if (drag->grip == GRIP_HANDLE)
        move_handle(self, (x - drag->x) * gearing, (y - drag->y) * gearing,
                    modifiers_of(gesture) & GDK_ALT_MASK ? REACH_SWING : REACH_USUAL);
    else if (drag->grip == GRIP_PAN)
        profile_view_pan(self, (drag->x - x) / profile_scale(&layout));
    else if (drag->grip == GRIP_PLAYHEAD && segment != profile_segment(&layout, drag->x))
        editor_document_seek(editor_panel_document(self), (int)segment);
    drag->x = x;
    drag->y = y;
    profile_view_update_hover(self);
}

static void on_drag_end(EditorProfileView *self)
{
    self->drag.grip = GRIP_NONE;
    if (!self->zoomed)
        self->axes.span = TRACK_MAX_SEGMENTS;
    profile_axes_fit(&self->axes, editor_document_lap(editor_panel_document(self)));
    profile_view_axes_changed(self);
}

gboolean profile_view_cancel_drag(EditorProfileView *self)
{
    if (self->drag.grip != GRIP_HANDLE)
        return FALSE;
    if (self->drag.edited)
        editor_document_cancel_step(editor_panel_document(self));
    on_drag_end(self);
    return TRUE;
}

static gboolean on_scroll(EditorProfileView *self, double across, double down,
                          GtkEventControllerScroll *controller)
{
    if (self->drag.grip)
        return TRUE;
    if (gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE) {
        across /= PIXELS_A_NOTCH;
        down /= PIXELS_A_NOTCH;
    }
    if (modifiers_of(controller) & GDK_SHIFT_MASK || fabs(across) > fabs(down)) {
        profile_view_pan(self, (across + down) * PAN_A_NOTCH * self->axes.span);
        return TRUE;
    }
    ProfileLayout layout = editor_profile_view_layout(self);
    profile_axes_zoom(&self->axes, layout.lap, pow(PROFILE_ZOOM_STEP, -down / 2),
                      profile_position(&layout, MAX(self->pointer_x, PROFILE_GUTTER)));
    profile_view_axes_changed(self);
    return TRUE;
}

/* The plot has its read-out, so only the names in the gutter have tooltips. */
static gboolean on_query_tooltip(EditorProfileView *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    static const char *const help[] = {
        [BAND_RULER] = "Drag along the ruler to move the car. Scroll to zoom; Shift+scroll pans.",
        [BAND_SECTIONS] = "Ctrl or Shift selects several. Drag a section's end to lengthen it.",
        [BAND_PLACE] = "The light and weather, then the left side, the surface and the right side",
        [BAND_HEIGHT] = "Drag the dot at a section's end to raise or lower it",
        [BAND_CURVE] = "Drag a section's dot up to bend it right, or down to bend it left",
        [BAND_LANES] = "The road from above, with its objects. Click the number to switch lanes.",
        [BAND_SPEED] =
            "The autopilot, red where it brakes; your last lap and latest drive as lines",
        [BAND_COST] = "The Next's work for each picture. Above the dashed line, frames drop.",
    };
    ProfileLayout layout = editor_profile_view_layout(self);
    gtk_tooltip_set_text(tooltip, help[profile_band(&layout, y)]);
    return !by_keyboard && x < PROFILE_GUTTER;
}

void profile_view_add_pointer(EditorProfileView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);

    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
