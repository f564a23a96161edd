/* Turns the pointer, the keys and drops into drags and commands. */
#include "editor/document/brush.h"
#include "editor/document/navigation.h"
#include "editor/plan/plan-private.h"
#include "editor/road/section-commands.h"
#include "editor/road/section-menu.h"
#include "editor/scenery/kind-drag.h"

#include <math.h>

/* In pixels */
#define ROAD_REACH 10  /* beside the road, where a click still counts as on it */
#define BRUSH_REACH 90 /* beyond it, a drag pans even with a brush in hand */
#define PAN_STEP 48
#define TOUCHPAD_NOTCH 20.0

#define ZOOM_A_NOTCH 1.25

static const char *const handle_hints[] = {
    [HANDLE_END] = "Drag to move the section’s end\nShift: steps of 15° · Ctrl: keep its "
                   "turn\nAlt: swing the rest",
    [HANDLE_BEND] = "Drag sideways to bend\nShift: steps of 15° · Alt: swing the rest",
    [HANDLE_NEW] = "Drag to draw a new section",
};

/* Beside the road, or on it with a kind that belongs there. */
static gboolean is_for_brush(const PlanLayout *layout, const char *kind, double off_road)
{
    return off_road < BRUSH_REACH && (off_road > 0 || kind_is_for_road(layout->theme, kind));
}

/* The drag that a press would start. */
static PlanDrag drag_at(EditorPlanView *self, PlanPoint point)
{
    EditorDocument *document = editor_panel_document(self);
    PlanLayout layout = editor_plan_view_layout(self);
    Handles handles = editor_plan_view_handles(self);
    PlanDrag drag = {.start = point, .last = point, .handle = plan_pick_handle(&handles, point)};
    const char *brush = scenery_brush_kind(document);
    /* A number is drawn over the objects on the road. */
    const LapObject *object =
        plan_pick_badge(&layout, point) ? NULL : plan_pick_object(&layout, point);
    double off_road;
    plan_pick_segment(&layout, point, &off_road);
    PlanPoint held = point;
    if (self->stroke) {
        drag.kind = DRAG_PENCIL;
    } else if (plan_handful_drag_kind(self, object)) {
        drag.kind = plan_handful_drag_kind(self, object);
    } else if (drag.handle == HANDLE_NEW) {
        drag.kind = DRAG_HANDLE;
        drag.section = editor_document_track(document)->sections->len;
    } else if (drag.handle != NO_HANDLE) {
        drag.kind = DRAG_HANDLE;
        drag.section = editor_document_selection(document).section;
        held = handles.spots[drag.handle].point;
    } else if (plan_paints_ground(self) && off_road > 0 && off_road < BRUSH_REACH) {
        drag.kind = DRAG_GROUND;
        drag.stroke_start = plan_pick_side(&layout, point);
    } else if (brush && is_for_brush(&layout, brush, off_road)) {
        drag.kind = DRAG_BRUSH;
        drag.stroke_start = object_place_in_lane(
            layout.lap, plan_pick_place(&layout, plan_look(&layout, brush), point));
    } else if (object) {
        drag.kind = DRAG_OBJECT;
        drag.object = *object;
        drag.object_number = object - layout.lap->objects;
        held = plan_object_point(&layout, object);
    } else {
        drag.kind = off_road < ROAD_REACH ? DRAG_CAR : DRAG_VIEW;
    }
    drag.grip = (PlanPoint){held.x - point.x, held.y - point.y};
    return drag;
}

static void on_motion(EditorPlanView *self, double x, double y)
{
    static const char *const cursors[] = {
        [DRAG_CAR] = "pointer",    [DRAG_HANDLE] = "grab",     [DRAG_PENCIL] = "crosshair",
        [DRAG_OBJECT] = "move",    [DRAG_BRUSH] = "crosshair", [DRAG_GROUND] = "crosshair",
        [DRAG_BAND] = "crosshair", [DRAG_RUB] = "crosshair"};
    self->pointer = (PlanPoint){x, y};
    if (self->drag.kind)
        return;
    PlanDrag drag = drag_at(self, self->pointer);
    const char *brush = scenery_brush_kind(editor_panel_document(self));
    gtk_widget_set_cursor_from_name(self->canvas, cursors[drag.kind]);
    const char *hint = drag.kind == DRAG_GROUND
                           ? "Drag along the road to paint this side\nClick for the whole section"
                           : NULL;
    PlanLayout layout = editor_plan_view_layout(self);
    g_autofree char *crossing = drag.kind == DRAG_CAR || drag.kind == DRAG_VIEW
                                    ? plan_describe_crossing(&layout, self->pointer)
                                    : NULL;
    hint = crossing ? crossing : hint;
    plan_read_out(self, drag.kind == DRAG_HANDLE ? handle_hints[drag.handle] : hint, FALSE);
    plan_set_hover(self,
                   (PlanHover){drag.handle, drag.kind == DRAG_BRUSH ? g_intern_string(brush) : NULL,
                               drag.stroke_start, drag.kind == DRAG_RUB});
}

static void on_left(EditorPlanView *self)
{
    if (!self->drag.kind && !editor_panel_is_updating(self))
        plan_clear_hover(self);
}

static void pop_up_menu(EditorPlanView *self, guint segment, PlanPoint point)
{
    EditorDocument *document = editor_panel_document(self);
    Selection selection = editor_document_selection(document);
    guint section = editor_document_lap(document)->segments[segment].section;
    if (!selection_has_section(&selection, section) || selection.placement != NO_PLACEMENT)
        command_go_to_segment(document, segment);
    self->menu_segment = segment;
    g_autoptr(GMenu) menu = section_menu_new("Split Here", "win.split-here");
    section_menu_pop_up(self, menu, CLAMP(point.x, 0, self->width - 1),
                        CLAMP(point.y, 0, self->height - 1));
}

static void on_pressed(EditorPlanView *self, double x, double y, GtkEventController *gesture)
{
    /* First, so that a value half typed elsewhere goes to the selection it was meant for. */
    gtk_widget_grab_focus(self->canvas);
    PlanPoint point = {x, y};
    if (gdk_event_triggers_context_menu(gtk_event_controller_get_current_event(gesture))) {
        PlanLayout layout = editor_plan_view_layout(self);
        double distance;
        pop_up_menu(self, plan_pick_segment(&layout, point, &distance), point);
        gtk_event_controller_reset(gesture);
    } else if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) ==
               GDK_BUTTON_PRIMARY) {
        PlanDrag drag = drag_at(self, point);
        plan_set_hover(self, (PlanHover){.handle = drag.handle});
        plan_drag_begin(self, drag, select_mode_of(gesture));
    } else {
        plan_drag_begin(self, (PlanDrag){.kind = DRAG_VIEW, .start = point, .last = point},
                        SELECT_ONLY);
    }
}

static void on_dragged(EditorPlanView *self, double across, double down,
                       GtkEventController *gesture)
{
    plan_drag_move(self, (PlanPoint){self->drag.start.x + across, self->drag.start.y + down},
                   gtk_event_controller_get_current_event_state(gesture));
}

static void on_released(EditorPlanView *self, G_GNUC_UNUSED double across,
                        G_GNUC_UNUSED double down, GtkEventController *gesture)
{
    if (self->drag.kind && !editor_panel_is_updating(self))
        plan_drag_finish(self, select_mode_of(gesture));
}

/* A wheel zooms. Two fingers pan, or zoom with Ctrl. */
static gboolean on_scroll(EditorPlanView *self, double across, double down,
                          GtkEventControllerScroll *scroll)
{
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    if (self->drag.kind)
        return GDK_EVENT_STOP;
    if (wheel && down == 0)
        plan_pan(self, -across * PAN_STEP, 0);
    else if (wheel || keys & GDK_CONTROL_MASK)
        plan_zoom_about(self, self->pointer,
                        pow(ZOOM_A_NOTCH, -down / (wheel ? 1 : TOUCHPAD_NOTCH)));
    else
        plan_pan(self, -across, -down);
    return GDK_EVENT_STOP;
}

static void on_pinch_begun(EditorPlanView *self)
{
    plan_drag_cancel(self);
    self->pinched = 1;
}

static void on_pinched(EditorPlanView *self, double scale, GtkGesture *pinch)
{
    PlanPoint centre = self->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
    plan_zoom_about(self, centre, scale / self->pinched);
    self->pinched = scale;
}

/* With a tool in hand, Delete is meant for objects, even if the tool has caught none. */
static gboolean deletes_sections(EditorDocument *document)
{
    return editor_document_selection(document).placement == NO_PLACEMENT &&
           editor_document_brush(document)->tool == TOOL_PLACE;
}

static gboolean on_plain_key(EditorPlanView *self, guint key)
{
    EditorDocument *document = editor_panel_document(self);
    int across = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
    int down = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if (across || down)
        plan_pan(self, across * PAN_STEP, down * PAN_STEP);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        plan_zoom_in(self);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        plan_zoom_out(self);
    else if (key == GDK_KEY_0)
        plan_fit(self);
    else if (key == GDK_KEY_Page_Up)
        command_go_to_previous_section(document);
    else if (key == GDK_KEY_Page_Down)
        command_go_to_next_section(document);
    else if (key == GDK_KEY_Delete && deletes_sections(document))
        command_remove_section(document);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean on_key(EditorPlanView *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType keys)
{
    if (self->drag.kind) {
        if (key == GDK_KEY_Escape)
            plan_drag_cancel(self);
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && keys & GDK_SHIFT_MASK)) {
        PlanLayout layout = editor_plan_view_layout(self);
        double car = editor_document_playhead(editor_panel_document(self));
        pop_up_menu(self, lap_segment_at(layout.lap, car), plan_point(&layout, car, 0));
        return GDK_EVENT_STOP;
    }
    return !(keys & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && on_plain_key(self, key);
}

/* It has no kind unless the value names one of the theme's. */
static PlanHover ghost_of(EditorPlanView *self, const GValue *value, PlanPoint point,
                          GtkDropTarget *target)
{
    PlanLayout layout = editor_plan_view_layout(self);
    const char *name = value ? g_value_get_string(value) : NULL;
    guint kind;
    if (!name || strlen(name) > 4 * (gsize)TRACK_MAX_NAME ||
        !theme_find_kind(layout.theme, name, &kind, NULL))
        return (PlanHover){.handle = NO_HANDLE};
    ObjectPlace place = plan_pick_place(&layout, plan_look(&layout, name), point);
    return (PlanHover){NO_HANDLE, g_intern_string(theme_kind_name(layout.theme, kind)),
                       kind_drop_snaps(target) ? object_place_in_lane(layout.lap, place) : place,
                       FALSE};
}

static GdkDragAction on_drop_motion(EditorPlanView *self, double x, double y, GtkDropTarget *target)
{
    plan_set_hover(self,
                   ghost_of(self, gtk_drop_target_get_value(target), (PlanPoint){x, y}, target));
    return self->hover.ghost_kind ? kind_drop_action(target) : 0;
}

static gboolean on_dropped(EditorPlanView *self, const GValue *value, double x, double y,
                           GtkDropTarget *target)
{
    PlanHover ghost = ghost_of(self, value, (PlanPoint){x, y}, target);
    on_left(self);
    if (ghost.ghost_kind)
        command_drop_object(editor_panel_document(self), ghost.ghost_kind, ghost.ghost_place);
    return ghost.ghost_kind != NULL;
}

static gpointer add(EditorPlanView *self, gpointer controller, const char *signal,
                    GCallback handler)
{
    gtk_widget_add_controller(self->canvas, controller);
    g_signal_connect_swapped(controller, signal, handler, self);
    return controller;
}

void plan_add_input(EditorPlanView *self)
{
    gpointer drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_pressed));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_released), self);

    gpointer motion = add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_left), self);

    gpointer pinch = add(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(on_pinch_begun));
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinched), self);

    gpointer drop = add(self, kind_drop_target_new(), "drop", G_CALLBACK(on_dropped));
    g_signal_connect_swapped(drop, "enter", G_CALLBACK(on_drop_motion), self);
    g_signal_connect_swapped(drop, "motion", G_CALLBACK(on_drop_motion), self);
    g_signal_connect_swapped(drop, "leave", G_CALLBACK(on_left), self);

    add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
        G_CALLBACK(on_scroll));
    add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}
