/* Close the Loop: at once if it leaves the lap its shape, and otherwise shown first. */
#include "editor/plan/plan-paint.h"
#include "editor/plan/plan-private.h"
#include "editor/road/section-commands.h"
#include "engine/track/join-ends.h"

void plan_drop_proposal(EditorPlanView *self)
{
    if (!self->proposal)
        return;
    g_clear_pointer(&self->proposal, lap_free);
    if (gtk_widget_get_focus_child(self->proposal_bar))
        gtk_widget_grab_focus(self->canvas);
    gtk_widget_set_visible(self->proposal_bar, FALSE);
    plan_show_idle(self);
    plan_repaint(self);
    plan_refit(self);
}

static char *describe(const Joining *joining)
{
    if (joining->n_turned == 0)
        return g_strdup("This changes only lengths");
    if (joining->n_turned == 1)
        return g_strdup_printf("This changes 1 bend by %.0f°", joining->largest_turn);
    return g_strdup_printf("This changes %u bends by up to %.0f°", joining->n_turned,
                           joining->largest_turn);
}

void plan_close_loop(EditorPlanView *self)
{
    EditorDocument *document = editor_panel_document(self);
    g_autoptr(Track) track = track_copy(editor_document_track(document));
    Joining joining;
    if (self->proposal || !track_join_ends(track, &joining, NULL) || !joining.reshapes) {
        command_close_loop(document);
        return;
    }
    g_autofree char *text = describe(&joining);
    self->proposal = lap_compile(track, NULL);
    gtk_label_set_text(self->proposal_label, text);
    gtk_widget_set_visible(self->proposal_bar, TRUE);
    gtk_widget_child_focus(self->proposal_bar, GTK_DIR_TAB_BACKWARD);
    plan_show_idle(self);
    plan_repaint(self);
    plan_fit(self);
}

void plan_draw_proposal(EditorPlanView *self, cairo_t *cr, const PlanLayout *layout)
{
    if (!self->proposal)
        return;
    PlanLayout proposed = *layout;
    proposed.lap = self->proposal;
    guint n = proposed.lap->n_segments;
    for (guint i = 0; i <= n; i = next_stop(i, n / 1024 + 1, n))
        line_to(cr, plan_point(&proposed, i, 0));
    use_colour(cr, PLAN_NIGHT, 0.8);
    cairo_set_line_width(cr, 7);
    cairo_stroke_preserve(cr);
    stroke(cr, PLAN_GREEN, 1, 4);
}
