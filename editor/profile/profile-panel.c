#include "editor/profile/profile-panel.h"

#include "editor/profile/problem-list.h"
#include "editor/profile/profile-view.h"

#define BANKS_1MB (NEXT_PAGES_1MB >> 1)
#define BANKS_2MB (NEXT_PAGES_2MB >> 1)

struct _EditorProfilePanel {
    EditorPanel parent;
    EditorLapChecker *checker;
    Build *checked; /* the last that was driven to the end, or else the first */
    EditorProfileView *view;
    GtkImage *verdict_icon;
    GtkLabel *verdict, *lap_time, *summary, *banks;
    GtkButton *stop_or_start;
    GtkListBox *problems;
    GtkLevelBar *first_megabyte, *second_megabyte;
};

G_DEFINE_FINAL_TYPE(EditorProfilePanel, editor_profile_panel, EDITOR_TYPE_PANEL)

static void show_verdict(EditorProfilePanel *self, const char *text, const char *icon,
                         const char *style)
{
    gtk_label_set_text(self->verdict, text);
    gtk_image_set_from_icon_name(self->verdict_icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict_icon), (const char *[]){style, NULL});
}

static void show_result(EditorProfilePanel *self, const Check *check)
{
    guint count = problem_list_fill(self->problems, editor_panel_document(self), check);
    g_autofree char *verdict = g_strdup_printf("%u problem%s", count, count == 1 ? "" : "s");
    if (count)
        show_verdict(self, verdict, "dialog-warning-symbolic", "warning");
    else
        show_verdict(self, "No problems", "object-select-symbolic", "success");
    CheckCost cost = check_cost(check, CHECK_EVERYTHING);
    g_autofree char *time = ticks_describe(check->lap_ticks);
    g_autofree char *time_in_words = check_describe_time(check);
    gtk_label_set_text(self->lap_time, time);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->lap_time), time_in_words);
    gtk_widget_set_visible(GTK_WIDGET(self->lap_time), check->lap_ticks > 0);
    g_autofree char *summary = g_strdup_printf(
        "%s It runs at %.0f frames a second. The busiest, at segment %u, takes %.0f%% of its time.",
        time_in_words ? time_in_words : "", next_timing_frame_rate(check->timing),
        cost.worst_segment, 100.0 * cost.worst / next_timing_frame_cycles(check->timing));
    gtk_label_set_text(self->summary, summary);
}

static void show_unfinished(EditorProfilePanel *self, gboolean busy)
{
    guint percent = 100 * editor_lap_checker_costs(self->checker)->n_current /
                    editor_document_lap(editor_panel_document(self))->n_segments;
    g_autofree char *progress = g_strdup_printf("Checking… %u%%", percent);
    gtk_widget_set_visible(GTK_WIDGET(self->lap_time), FALSE);
    show_verdict(self, busy ? progress : "Not checked",
                 busy ? "content-loading-symbolic" : "dialog-question-symbolic", "dim-label");
    gtk_label_set_text(self->summary,
                       busy ? "The autopilot is driving a lap, to measure what it costs the Next."
                            : "The check was stopped. It starts again with the next edit.");
    if (!editor_lap_checker_result(self->checker))
        problem_list_fill(self->problems, editor_panel_document(self), NULL);
}

static void remember_build(EditorProfilePanel *self)
{
    g_clear_pointer(&self->checked, build_free);
    self->checked = build_ref(editor_document_build(editor_panel_document(self)));
}

static void on_checker_changed(EditorProfilePanel *self)
{
    CheckerState state = editor_lap_checker_state(self->checker);
    gboolean busy = state == CHECKER_BUSY;
    if (state == CHECKER_DONE) {
        remember_build(self);
        show_result(self, editor_lap_checker_result(self->checker));
    } else {
        show_unfinished(self, busy);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->problems),
                             state == CHECKER_DONE ||
                                 !gtk_list_box_get_row_at_index(self->problems, 0));

    const char *purpose = busy ? "Stop checking the lap" : "Check the lap again";
    /* Setting a tooltip costs a trip to the display server. */
    if (g_strcmp0(purpose, gtk_widget_get_tooltip_text(GTK_WIDGET(self->stop_or_start))) == 0)
        return;
    gtk_button_set_icon_name(self->stop_or_start,
                             busy ? "process-stop-symbolic" : "view-refresh-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->stop_or_start), purpose);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->stop_or_start),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, purpose, -1);
}

static void show_memory(EditorProfilePanel *self, const Game *game)
{
    int banks = (int)game_n_banks(game);
    gboolean large = game_needs_2mb(game);
    g_autofree char *text = g_strdup_printf("%d of %d banks · %s MB", banks,
                                            large ? BANKS_2MB : BANKS_1MB, large ? "2" : "1");
    gtk_label_set_text(self->banks, text);
    gtk_level_bar_set_value(self->first_megabyte, MIN(1, (double)banks / BANKS_1MB));
    gtk_level_bar_set_value(self->second_megabyte,
                            MAX(0, (double)(banks - BANKS_1MB) / (BANKS_2MB - BANKS_1MB)));
}

static void request_check(EditorProfilePanel *self)
{
    EditorDocument *document = editor_panel_document(self);
    editor_lap_checker_request(self->checker, editor_document_game(document),
                               editor_document_timing(document));
    if (self->checked != editor_document_build(document))
        editor_lap_checker_begin_with(
            self->checker, changed_stretches(self->checked->track, editor_document_track(document),
                                             editor_document_selection(document).section));
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorProfilePanel *self = EDITOR_PROFILE_PANEL(panel);
    if (!self->checker)
        return;
    if (changes & CHANGED_TRACK && changes & CHANGED_FILE) {
        editor_lap_checker_forget(self->checker);
        remember_build(self);
    }
    request_check(self);
    show_memory(self, editor_document_game(document));
}

static void stop_or_start(EditorProfilePanel *self)
{
    if (editor_lap_checker_state(self->checker) == CHECKER_BUSY)
        editor_lap_checker_stop(self->checker);
    else
        request_check(self);
}

static void on_problem_activated(EditorProfilePanel *self, GtkListBoxRow *row)
{
    problem_list_go_to(row, editor_panel_document(self));
}

static void zoom_in(EditorProfilePanel *self)
{
    editor_profile_view_zoom(self->view, PROFILE_ZOOM_STEP);
}

static void zoom_out(EditorProfilePanel *self)
{
    editor_profile_view_zoom(self->view, 1 / PROFILE_ZOOM_STEP);
}

static void zoom_to_fit(EditorProfilePanel *self)
{
    editor_profile_view_zoom(self->view, 0);
}

static const EditorAction actions[] = {
    {"profile-zoom-in", "Zoom the profile in", "<Alt>plus|<Alt>equal",
     .on_owner = ON_OWNER(zoom_in)},
    {"profile-zoom-out", "Zoom the profile out", "<Alt>minus", .on_owner = ON_OWNER(zoom_out)},
    {"profile-fit", "Fit the lap in the profile", "<Alt>0", .on_owner = ON_OWNER(zoom_to_fit)},
    {"check-lap", "Stop the lap check, or start it", "<Control><Alt>k",
     .on_owner = ON_OWNER(stop_or_start)},
    {NULL},
};

static void editor_profile_panel_dispose(GObject *object)
{
    EditorProfilePanel *self = EDITOR_PROFILE_PANEL(object);
    /* Ends the thread now, whoever else still holds the checker. */
    if (self->checker)
        g_object_run_dispose(G_OBJECT(self->checker));
    g_clear_object(&self->checker);
    g_clear_pointer(&self->checked, build_free);
    G_OBJECT_CLASS(editor_profile_panel_parent_class)->dispose(object);
}

static void editor_profile_panel_class_init(EditorProfilePanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = editor_profile_panel_dispose;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Profile", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_THEME | CHANGED_TIMING;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_PROFILE_VIEW);
    gtk_widget_class_set_template_from_resource(widget,
                                                EDITOR_RESOURCES "/profile/profile-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, view);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, verdict_icon);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, verdict);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, summary);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, lap_time);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, banks);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, stop_or_start);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, problems);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, first_megabyte);
    gtk_widget_class_bind_template_child(widget, EditorProfilePanel, second_megabyte);
    gtk_widget_class_bind_template_callback(widget, on_problem_activated);
}

static void editor_profile_panel_init(EditorProfilePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->checker = editor_lap_checker_new();
    editor_profile_view_set_checker(self->view, self->checker);
    g_signal_connect_swapped(self->checker, "changed", G_CALLBACK(on_checker_changed), self);
}
