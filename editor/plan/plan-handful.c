/* The gestures that act on many objects: the rubber band, and the brushes that erase and thin. */
#include "editor/document/brush.h"
#include "editor/document/navigation.h"
#include "editor/plan/plan-paint.h"
#include "editor/plan/plan-private.h"
#include "editor/scenery/handful-commands.h"

#include <math.h>

static const Brush *brush_of(EditorPlanView *self)
{
    return editor_document_brush(editor_panel_document(self));
}

gboolean plan_handles_objects(EditorPlanView *self)
{
    return brush_of(self)->tool == TOOL_SELECT || tool_rubs(brush_of(self)->tool);
}

DragKind plan_handful_drag_kind(EditorPlanView *self, const LapObject *object)
{
    if (tool_rubs(brush_of(self)->tool))
        return DRAG_RUB;
    return brush_of(self)->tool == TOOL_SELECT && !object ? DRAG_BAND : DRAG_NOTHING;
}

gboolean plan_handful_begin(EditorPlanView *self, PlanDrag drag, SelectMode mode)
{
    EditorDocument *document = editor_panel_document(self);
    Selection selection = editor_document_selection(document);
    const Lap *lap = editor_document_lap(document);
    if (drag.kind == DRAG_VIEW && mode != SELECT_ONLY)
        drag.kind = DRAG_BAND;
    if (drag.kind == DRAG_OBJECT) {
        gboolean selects = brush_of(self)->tool == TOOL_SELECT;
        if (mode == SELECT_TOGGLE) {
            command_select_object(document, drag.object_number, mode);
            return TRUE;
        }
        drag.in_handful =
            has_many_objects(document) && selection_has_object(&selection, lap, drag.object_number);
        if (!drag.in_handful && !selects)
            return FALSE;
        if (!drag.in_handful)
            command_select_object(document, drag.object_number, mode);
    } else if (drag.kind != DRAG_BAND && drag.kind != DRAG_RUB) {
        return FALSE;
    }
    self->drag = drag;
    plan_refit(self);
    if (drag.kind == DRAG_RUB) {
        self->drag.game = game_ref(editor_document_game(document));
        self->drag.touched = g_array_new(FALSE, FALSE, sizeof(guint));
        self->drag.applying = TRUE;
        plan_rub(self, drag.start);
        self->drag.applying = FALSE;
    }
    return TRUE;
}

static double distance_to_line(PlanPoint point, PlanPoint from, PlanPoint to)
{
    double across = to.x - from.x, down = to.y - from.y, square = across * across + down * down;
    double share =
        square > 0 ? ((point.x - from.x) * across + (point.y - from.y) * down) / square : 0;
    share = CLAMP(share, 0, 1);
    return plan_distance(point, (PlanPoint){from.x + share * across, from.y + share * down});
}

void plan_rub(EditorPlanView *self, PlanPoint point)
{
    EditorDocument *document = editor_panel_document(self);
    PlanDrag *drag = &self->drag;
    PlanLayout layout = editor_plan_view_layout(self);
    layout.lap = game_lap(drag->game);
    guint n_before = drag->touched->len;
    g_autofree gboolean *is_touched = g_new0(gboolean, layout.lap->n_objects + 1);
    for (guint i = 0; i < n_before; i++)
        is_touched[g_array_index(drag->touched, guint, i)] = TRUE;
    for (guint i = 0; i < layout.lap->n_objects; i++) {
        const LapObject *object = &layout.lap->objects[i];
        if (!is_touched[i] && brush_rubs(document, object) &&
            distance_to_line(plan_object_point(&layout, object), drag->last, point) <=
                brush_of(self)->reach)
            g_array_append_val(drag->touched, i);
    }
    self->pointer = point;
    plan_repaint_grips(self);
    if (drag->touched->len > n_before)
        command_rub(document, drag->touched, drag->edited);
}

static GArray *objects_in_band(const PlanLayout *layout, PlanPoint from, PlanPoint to)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < layout->lap->n_objects; i++) {
        PlanPoint point = plan_object_point(layout, &layout->lap->objects[i]);
        if ((point.x - from.x) * (point.x - to.x) <= 0 &&
            (point.y - from.y) * (point.y - to.y) <= 0)
            g_array_append_val(objects, i);
    }
    return objects;
}

void plan_stretch_band(EditorPlanView *self, PlanPoint point)
{
    PlanLayout layout = editor_plan_view_layout(self);
    g_autoptr(GArray) objects = objects_in_band(&layout, self->drag.start, point);
    g_autofree char *text =
        g_strdup_printf("%u object%s", objects->len, objects->len == 1 ? "" : "s");
    plan_read_out(self, text, FALSE);
    plan_repaint_grips(self);
}

void plan_handful_finish(EditorPlanView *self, const PlanDrag *drag, SelectMode mode)
{
    EditorDocument *document = editor_panel_document(self);
    if (drag->kind == DRAG_BAND) {
        PlanLayout layout = editor_plan_view_layout(self);
        g_autoptr(GArray) objects = objects_in_band(&layout, drag->start, drag->last);
        /* Ctrl adds, as Shift does, but takes away from a band that has nothing new. */
        g_autoptr(GArray) before = selected_objects(document);
        command_select_objects(document, objects, mode == SELECT_ONLY ? mode : SELECT_UP_TO);
        g_autoptr(GArray) after = selected_objects(document);
        if (mode == SELECT_TOGGLE && after->len == before->len)
            command_select_objects(document, objects, mode);
    } else if (drag->in_handful && !drag->moved && mode == SELECT_ONLY) {
        if (brush_of(self)->tool == TOOL_SELECT)
            command_select_object(document, drag->object_number, mode);
        else
            command_go_to_object(document, &drag->object);
    }
}

void plan_handful_let_go(PlanDrag *drag)
{
    g_clear_pointer(&drag->game, game_unref);
    g_clear_pointer(&drag->touched, g_array_unref);
}

void plan_draw_handful_gesture(EditorPlanView *self, cairo_t *cr)
{
    const PlanDrag *drag = &self->drag;
    if (drag->kind == DRAG_BAND && drag->moved)
        cairo_rectangle(cr, round(drag->start.x) + 0.5, round(drag->start.y) + 0.5,
                        round(drag->last.x - drag->start.x), round(drag->last.y - drag->start.y));
    else if (drag->kind == DRAG_RUB || self->hover.rubs)
        trace_disc(cr, self->pointer, brush_of(self)->reach);
    else
        return;
    Rgb colour = drag->kind == DRAG_BAND ? PLAN_HIGHLIGHT : PLAN_RED;
    use_colour(cr, colour, 0.15);
    cairo_fill_preserve(cr);
    stroke(cr, colour, 1, 1);
}
