/* Zooming, panning and fitting. */
#include "editor/plan/plan-private.h"

#include <math.h>

#define GLIDE_MILLISECONDS 280
#define ZOOM_STEP 1.5
#define LARGEST_SCALE 0.16 /* pixels a unit */
#define FURTHEST_OUT 0.2   /* of the scale that fits */
#define CAR_MARGIN 24      /* pixels */
#define FIT_SLACK 16       /* pixels, well within the margin of a fit */

static PlanCamera fitted(EditorPlanView *self)
{
    const Lap *lap =
        self->proposal ? self->proposal : editor_document_lap(editor_panel_document(self));
    return plan_camera_fit(lap, self->width, self->height);
}

static void look_through(EditorPlanView *self, PlanCamera camera)
{
    self->camera = camera;
    /* What was under the pointer has moved away. */
    if (!self->drag.kind)
        plan_clear_hover(self);
    plan_repaint(self);
}

static void on_glide(double share, gpointer data)
{
    EditorPlanView *self = data;
    PlanCamera from = self->glide_from, to = self->glide_to;
    /* The width of the view changes evenly, so that each point moves in a straight line. */
    look_through(self,
                 (PlanCamera){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                              1 / ((1 - share) / from.scale + share / to.scale)});
}

static void stop_gliding(EditorPlanView *self)
{
    if (adw_animation_get_state(self->glide) == ADW_ANIMATION_PLAYING)
        adw_animation_pause(self->glide);
}

static void glide_to(EditorPlanView *self, PlanCamera camera)
{
    stop_gliding(self);
    self->glide_from = self->camera;
    self->glide_to = camera;
    if (camera.x != self->camera.x || camera.y != self->camera.y ||
        camera.scale != self->camera.scale)
        adw_animation_play(self->glide);
}

void plan_camera_init(EditorPlanView *self)
{
    self->camera.scale = LARGEST_SCALE;
    self->fitting = TRUE;
    self->glide = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, GLIDE_MILLISECONDS,
                                          adw_callback_animation_target_new(on_glide, self, NULL));
}

void plan_follow_size(EditorPlanView *self)
{
    self->width = gtk_widget_get_width(self->canvas);
    self->height = gtk_widget_get_height(self->canvas);
    stop_gliding(self);
    if (self->fitting && !self->drag.kind)
        self->camera = fitted(self);
    plan_repaint(self);
}

/* The furthest that anything in view would move, in pixels. */
static double shift_to(const EditorPlanView *self, PlanCamera to)
{
    PlanCamera from = self->camera;
    double zoom = fabs(to.scale / from.scale - 1);
    return fmax(fabs(to.x - from.x) * to.scale + zoom * self->width / 2,
                fabs(to.y - from.y) * to.scale + zoom * self->height / 2);
}

/* A local edit leaves the rest of the road where it is on the screen too. */
void plan_refit(EditorPlanView *self)
{
    if (!self->drag.kind && (!self->fitting || self->width == 0))
        return;
    if (self->drag.kind || shift_to(self, fitted(self)) < FIT_SLACK)
        stop_gliding(self);
    else
        glide_to(self, fitted(self));
}

void plan_fit(EditorPlanView *self)
{
    self->fitting = TRUE;
    if (!self->drag.kind && self->width > 0)
        glide_to(self, fitted(self));
}

void plan_show_car(EditorPlanView *self)
{
    PlanLayout layout = editor_plan_view_layout(self);
    double position = editor_document_playhead(editor_panel_document(self));
    if (self->fitting || self->drag.kind ||
        plan_shows(&layout, plan_point(&layout, position, 0), -CAR_MARGIN))
        return;
    const LapSegment *segment = &layout.lap->segments[lap_segment_at(layout.lap, position)];
    glide_to(self, (PlanCamera){segment->x, segment->y, self->camera.scale});
}

static void take_over(EditorPlanView *self, PlanCamera camera)
{
    stop_gliding(self);
    self->fitting = FALSE;
    look_through(self, camera);
}

void plan_zoom_about(EditorPlanView *self, PlanPoint point, double factor)
{
    PlanCamera from = self->camera;
    double least = fmin(fitted(self).scale * FURTHEST_OUT, from.scale);
    double scale = fmax(least, fmin(from.scale * factor, LARGEST_SCALE));
    double shrink = 1 / from.scale - 1 / scale;
    take_over(self, (PlanCamera){from.x + (point.x - self->width / 2.0) * shrink,
                                 from.y - (point.y - self->height / 2.0) * shrink, scale});
}

/* About the selected section if it is in view, since the middle of a circuit is empty. */
static void zoom_by(EditorPlanView *self, double factor)
{
    PlanLayout layout = editor_plan_view_layout(self);
    PlanPoint point = editor_plan_view_handles(self).spots[HANDLE_BEND].point;
    if (!plan_shows(&layout, point, 0))
        point = (PlanPoint){layout.width / 2, layout.height / 2};
    plan_zoom_about(self, point, factor);
}

void plan_zoom_in(EditorPlanView *self)
{
    zoom_by(self, ZOOM_STEP);
}

void plan_zoom_out(EditorPlanView *self)
{
    zoom_by(self, 1 / ZOOM_STEP);
}

void plan_pan(EditorPlanView *self, double across, double down)
{
    PlanCamera from = self->camera;
    take_over(self,
              (PlanCamera){from.x - across / from.scale, from.y + down / from.scale, from.scale});
}
