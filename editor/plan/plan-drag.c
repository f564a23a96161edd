/* What a drag on the plan does to the document. Each is one undo step. */
#include "editor/document/brush.h"
#include "editor/document/navigation.h"
#include "editor/plan/plan-private.h"
#include "editor/road/section-commands.h"

#include <math.h>

/* In pixels */
#define CLICK_SLACK 3

static void move_object(EditorPlanView *self, PlanPoint point, GdkModifierType keys)
{
    const LapObject *object = &self->drag.object;
    PlanLayout layout = editor_plan_view_layout(self);
    ObjectPlace to = plan_pick_place(&layout, plan_look(&layout, object->kind), point);
    if (!(keys & GDK_SHIFT_MASK))
        to = object_place_in_lane(layout.lap, to);
    /* A hand that follows the road does not mean to change the offset. */
    if (to.side != SIDE_ROAD &&
        abs(to.offset - object->offset) * layout.road_scale < PLAN_SNAP_REACH)
        to.offset = object->offset;
    g_autofree char *text =
        g_strdup_printf("%s · segment %u · %s · %s %d", object->kind, to.segment,
                        side_words[to.side], to.side == SIDE_ROAD ? "across" : "offset", to.offset);
    plan_read_out(self, text, FALSE);
    command_move_object(editor_panel_document(self), object, to, self->drag.edited);
}

static void paint(EditorPlanView *self, PlanPoint point)
{
    EditorDocument *document = editor_panel_document(self);
    const char *kind = scenery_brush_kind(document);
    if (!kind)
        return;
    PlanLayout layout = editor_plan_view_layout(self);
    ObjectPlace to = plan_pick_place(&layout, plan_look(&layout, kind), point);
    command_brush_stroke(document, self->drag.stroke_start, to, self->drag.edited);
}

static void paint_ground(EditorPlanView *self, PlanPoint point)
{
    EditorDocument *document = editor_panel_document(self);
    PlanLayout layout = editor_plan_view_layout(self);
    ObjectPlace from = self->drag.stroke_start;
    command_brush_stroke(document, from, plan_pick_side(&layout, point), self->drag.edited);
    const Brush *brush = editor_document_brush(document);
    g_autofree char *text = g_strdup_printf("%s · %s · %d segments", brush->ground,
                                            side_words[from.side], abs(brush->stroke) + 1);
    plan_read_out(self, text, FALSE);
}

static void go_to_point(EditorPlanView *self, PlanPoint point, SelectMode mode)
{
    EditorDocument *document = editor_panel_document(self);
    PlanLayout layout = editor_plan_view_layout(self);
    double distance;
    guint segment = plan_pick_segment(&layout, point, &distance);
    if (mode == SELECT_ONLY)
        command_go_to_segment(document, segment);
    else
        command_select_section(document, layout.lap->segments[segment].section, mode);
}

static void apply(EditorPlanView *self, PlanPoint pointer, GdkModifierType keys)
{
    PlanDrag *drag = &self->drag;
    PlanPoint point = {pointer.x + drag->grip.x, pointer.y + drag->grip.y};
    drag->applying = TRUE;
    if (drag->kind == DRAG_VIEW)
        plan_pan(self, pointer.x - drag->last.x, pointer.y - drag->last.y);
    else if (drag->kind == DRAG_CAR)
        go_to_point(self, point, SELECT_ONLY);
    else if (drag->kind == DRAG_HANDLE)
        plan_move_handle(self, point, keys);
    else if (drag->kind == DRAG_OBJECT)
        move_object(self, point, keys);
    else if (drag->kind == DRAG_BRUSH)
        paint(self, point);
    else if (drag->kind == DRAG_GROUND)
        paint_ground(self, point);
    else if (drag->kind == DRAG_RUB)
        plan_rub(self, point);
    else if (drag->kind == DRAG_BAND)
        plan_stretch_band(self, point);
    else if (drag->kind == DRAG_PENCIL)
        plan_pencil_move(self, point);
    drag->applying = FALSE;
    drag->last = pointer;
}

void plan_drag_begin(EditorPlanView *self, PlanDrag drag, SelectMode mode)
{
    if (plan_handful_begin(self, drag, mode))
        return;
    gboolean frees_object = mode == SELECT_UP_TO && drag.kind == DRAG_OBJECT && drag.object.on_road;
    if (drag.kind == DRAG_PENCIL)
        plan_pencil_lift(self);
    else if (mode != SELECT_ONLY && drag.kind != DRAG_HANDLE && drag.kind != DRAG_VIEW &&
             !frees_object) {
        go_to_point(self, drag.start, mode);
        return;
    }
    self->drag = drag;
    plan_refit(self);
    if (drag.kind == DRAG_HANDLE)
        plan_take_handle(self);
    else if (drag.kind == DRAG_OBJECT)
        command_go_to_object(editor_panel_document(self), &drag.object);
    else if (drag.kind == DRAG_CAR || drag.kind == DRAG_PENCIL || drag.kind == DRAG_BRUSH)
        apply(self, drag.start, 0);
}

void plan_drag_move(EditorPlanView *self, PlanPoint point, GdkModifierType keys)
{
    PlanDrag *drag = &self->drag;
    if (!drag->kind || (!drag->moved && plan_distance(point, drag->start) <= CLICK_SLACK))
        return;
    if (!drag->moved &&
        (drag->kind == DRAG_VIEW || drag->kind == DRAG_HANDLE || drag->kind == DRAG_OBJECT))
        gtk_widget_set_cursor_from_name(self->canvas, "grabbing");
    drag->moved = TRUE;
    gtk_widget_set_visible(self->close_loop, FALSE);
    apply(self, point, keys);
}

void plan_drag_let_go(EditorPlanView *self)
{
    plan_handful_let_go(&self->drag);
    self->drag = (PlanDrag){0};
    plan_show_idle(self);
    plan_repaint(self);
    plan_refit(self);
}

void plan_drag_finish(EditorPlanView *self, SelectMode mode)
{
    EditorDocument *document = editor_panel_document(self);
    PlanDrag drag = self->drag;
    plan_drag_let_go(self);
    plan_handful_finish(self, &drag, mode);
    if (drag.kind == DRAG_GROUND && !drag.moved)
        command_paint_ground_of_section(document, drag.stroke_start);
    if (drag.kind == DRAG_PENCIL)
        plan_pencil_finish(self);
    if (drag.kind != DRAG_HANDLE)
        return;
    if (drag.handle == HANDLE_NEW) {
        guint last = editor_document_track(document)->sections->len - 1;
        command_go_to(document, selection_of(last, NO_PLACEMENT));
        if (!drag.moved)
            command_add_section(document);
    } else if (!drag.moved) {
        go_to_point(self, drag.start, mode);
    }
}

void plan_drag_cancel(EditorPlanView *self)
{
    gboolean edited = self->drag.edited;
    if (self->drag.kind == DRAG_HANDLE)
        self->camera = self->drag.camera;
    if (self->drag.kind == DRAG_PENCIL)
        plan_pencil_lift(self);
    plan_drag_let_go(self);
    if (edited)
        editor_document_cancel_step(editor_panel_document(self));
}
