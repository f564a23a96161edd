/* The pencil, which draws a whole new road in one stroke. */
#include "editor/document/brush.h"
#include "editor/plan/plan-paint.h"
#include "editor/plan/plan-private.h"
#include "editor/widgets/job.h"
#include "engine/track/route/freehand.h"
#include "export/generator/dress.h"

#define REACH 22.0 /* pixels from the start, within which the line closes */

typedef struct {
    GArray *stroke;
    double reach;
    Track *track;
} Fitting;

static double metres_a_pixel(const EditorPlanView *self)
{
    return 1 / (self->camera.scale * PLAN_UNITS_A_METRE);
}

void plan_take_pencil(EditorPlanView *self, gboolean takes)
{
    gtk_toggle_button_set_active(self->pencil_tool, takes);
    if (takes == (self->stroke != NULL))
        return;
    g_clear_pointer(&self->stroke, g_array_unref);
    if (takes) {
        editor_document_take_tool(editor_panel_document(self), TOOL_PLACE);
        self->stroke = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
        gtk_widget_grab_focus(self->canvas);
    }
    plan_drop_proposal(self);
    plan_drag_let_go(self);
}

void plan_toggle_pencil(EditorPlanView *self)
{
    plan_take_pencil(self, !self->stroke);
}

void plan_pencil_move(EditorPlanView *self, PlanPoint point)
{
    RoutePoint place = {point.x * metres_a_pixel(self), -point.y * metres_a_pixel(self), 0};
    g_array_append_val(self->stroke, place);
    plan_read_out(self,
                  freehand_closes(self->stroke, REACH * metres_a_pixel(self))
                      ? "Let go for a circuit"
                      : "End in the ring for a circuit\nEsc cancels",
                  FALSE);
    plan_repaint_grips(self);
}

static gboolean fit(G_GNUC_UNUSED EditorJob *job, gpointer data, G_GNUC_UNUSED GError **error)
{
    Fitting *fitting = data;
    fitting->track = freehand_fit(fitting->stroke, fitting->reach);
    return TRUE;
}

/* An open line keeps the kind of course that the track has. */
static void take_road(Track *track, Track *fitted)
{
    GArray *old = track->sections;
    track->sections = fitted->sections;
    fitted->sections = old;
    track->stage_time = track->stage_time ? fitted->stage_time : 0;
    for (guint i = 0; i < track->sections->len && !track->stage_time; i++)
        track_section(track, i)->checkpoint = 0;
}

static void on_fitted(GtkWidget *widget, gpointer data)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(widget);
    EditorDocument *document = editor_panel_document(self);
    Fitting *fitting = data;
    /* The pencil has been put down meanwhile, or another line begun. */
    if (self->stroke != fitting->stroke)
        return;
    if (!fitting->track) {
        plan_pencil_lift(self);
        editor_document_notice(document, "That line is too short for a road");
        return;
    }
    plan_take_pencil(self, FALSE);
    Edit edit = editor_document_begin(document, "sketch a road", FALSE);
    gboolean had_objects = track_n_objects(edit.track) > 0;
    take_road(edit.track, fitting->track);
    if (had_objects)
        track_dress(edit.track, editor_document_theme(document), 1, DRESS_DEFAULT_DENSITY);
    edit.selection = selection_of(0, NO_PLACEMENT);
    if (editor_document_commit(document, edit)) {
        editor_document_seek(document, 0);
        plan_fit(self);
    }
}

static void fitting_free(gpointer data)
{
    Fitting *fitting = data;
    g_array_unref(fitting->stroke);
    track_free(fitting->track);
    g_free(fitting);
}

void plan_pencil_finish(EditorPlanView *self)
{
    static const EditorJobKind kind = {"Fitting the Road…", "Could Not Fit the Road", fit,
                                       on_fitted, fitting_free};
    Fitting *fitting = g_new0(Fitting, 1);
    fitting->stroke = g_array_ref(self->stroke);
    fitting->reach = REACH * metres_a_pixel(self);
    editor_job_start(GTK_WIDGET(self), &kind, fitting);
}

/* A new array, since a fitting may still be reading the last. */
void plan_pencil_lift(EditorPlanView *self)
{
    g_array_unref(self->stroke);
    self->stroke = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
    plan_repaint_grips(self);
}

void plan_draw_stroke(EditorPlanView *self, cairo_t *cr, const PlanLayout *layout)
{
    if (!self->stroke)
        return;
    use_colour(cr, plan_paper(layout), 0.8);
    cairo_paint(cr);
    for (guint i = 0; i < self->stroke->len; i++) {
        const RoutePoint *place = &g_array_index(self->stroke, RoutePoint, i);
        PlanPoint point = {place->x / metres_a_pixel(self), -place->y / metres_a_pixel(self)};
        if (i == 0) {
            trace_disc(cr, point, REACH);
            stroke(cr, PLAN_GREEN, 1, 2.5);
        }
        line_to(cr, point);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    stroke(cr, plan_ink(layout), 1, 4);
}
