#include "editor/import/import-dialog.h"

#include "editor/document/theme-choices.h"
#include "editor/import/column-row.h"
#include "editor/import/fit-drawing.h"
#include "engine/base/cancel.h"
#include "engine/track/route/route-fit.h"
#include "export/generator/dress.h"

#include <math.h>

struct _EditorImportDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkWidget *accept, *spinner, *plan, *profile, *line_row, *units_row, *length_control;
    GtkStack *views;
    AdwStatusPage *problem;
    GtkLabel *report;
    GtkDropDown *line, *units, *kind, *theme;
    GtkAdjustment *length, *detail, *scenery;
    GtkListBox *settings;
    GtkDropDown *columns[ROUTE_AXES]; /* NULL where the file leaves no choice */

    GArray *themes; /* of ThemeChoice */
    char *path;
    Route *route;
    RouteFit *fit;         /* the one shown, or NULL */
    FitOptions options;    /* 0 for what the user has left to the fit */
    GCancellable *fitting; /* NULL unless a fit is running */
    gboolean stale, showing, closed;
    gboolean new_columns; /* the route was read with others than are now chosen */
};

G_DEFINE_FINAL_TYPE(EditorImportDialog, editor_import_dialog, ADW_TYPE_WINDOW)

/* In the order of the list. */
static const RouteUnits listed_units[] = {ROUTE_UNITS_UNKNOWN, ROUTE_METRES, ROUTE_LAT_LON,
                                          ROUTE_LON_LAT};
static guint accepted_signal;

static void list_lines(EditorImportDialog *self)
{
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->route->lines->len; i++)
        gtk_string_list_take(list, route_fit_describe_line(self->fit, self->route, i));
    gtk_drop_down_set_model(self->line, G_LIST_MODEL(list));
    gtk_drop_down_set_selected(self->line, self->fit->line);
    gtk_widget_set_visible(self->line_row, TRUE);
}

/* Puts what the fit chose into the controls. */
static void show_fit(EditorImportDialog *self, gboolean new_units)
{
    const RouteFit *fit = self->fit;
    self->showing = TRUE;
    if (new_units && self->route->lines->len > 1)
        list_lines(self);
    gtk_drop_down_set_selected(self->kind, fit->track->stage_time > 0);
    /* Not over a number that is being typed. */
    if (!self->options.segments &&
        !(gtk_widget_get_state_flags(self->length_control) & GTK_STATE_FLAG_FOCUS_WITHIN))
        gtk_adjustment_set_value(self->length, track_n_segments(fit->track));
    self->showing = FALSE;

    g_autofree char *report = route_fit_report(fit, self->route, FALSE);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(report), "\n", -1);
    g_autoptr(GString) markup = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        char *finding = strchr(*line, ':');
        *finding++ = '\0';
        g_autofree char *row =
            g_markup_printf_escaped("<b>%c%s</b> %s", g_ascii_toupper(**line), *line + 1, finding);
        g_string_append_printf(markup, "%s%s", line == lines ? "" : "\n", row);
    }
    gtk_label_set_markup(self->report, markup->str);
    gtk_widget_set_visible(self->profile, !isnan(fit->points[0].route.z));
    gtk_widget_queue_draw(self->plan);
    gtk_widget_queue_draw(self->profile);
    gtk_stack_set_visible_child_name(self->views, "fit");
}

/* Leads to the control that answers it. */
static void show_problem(EditorImportDialog *self, const GError *error)
{
    const char *title = "Nothing to Follow", *advice = "another line";
    GtkDropDown *control = NULL;
    if (g_error_matches(error, FIT_ERROR, FIT_ERROR_UNITS)) {
        title = "What Are the Numbers?";
        advice = "under Coordinates";
        control = self->units;
        gtk_widget_set_visible(self->units_row, TRUE);
    } else if (g_error_matches(error, FIT_ERROR, FIT_ERROR_COLUMNS)) {
        title = "Which Column?";
        advice = "one on the right";
        control = self->columns[route_open_question(self->route)];
    } else if (error->domain != FIT_ERROR) {
        advice = "another column";
    }
    g_autofree char *text = g_markup_printf_escaped(
        "%c%s. Choose %s.", g_ascii_toupper(error->message[0]), error->message + 1, advice);
    adw_status_page_set_title(self->problem, title);
    adw_status_page_set_description(self->problem, text);
    gtk_label_set_text(self->report, "");
    gtk_stack_set_visible_child_name(self->views, "problem");
    if (control)
        gtk_widget_grab_focus(GTK_WIDGET(control));
}

typedef struct {
    const Route *route; /* or NULL, to read the file again */
    const char *path;
    char *columns[ROUTE_AXES];
    FitOptions options;
    ThemeChoice *theme;
    guint density;
    Route *read_again;
} Fitting;

static void free_fitting(gpointer data)
{
    Fitting *fitting = data;
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        g_free(fitting->columns[axis]);
    route_free(fitting->read_again);
    g_free(fitting);
}

static gboolean is_wanted(G_GNUC_UNUSED double fraction, G_GNUC_UNUSED gpointer data)
{
    return !work_is_cancelled();
}

static RouteFit *fit_and_dress(Fitting *fitting, GError **error)
{
    const RouteColumns columns = {
        {fitting->columns[ROUTE_X], fitting->columns[ROUTE_Y], fitting->columns[ROUTE_Z]}};
    if (!fitting->route)
        fitting->route = fitting->read_again =
            route_load(fitting->path, &columns, is_wanted, NULL, error);
    RouteFit *fit = fitting->route ? route_fit(fitting->route, &fitting->options, error) : NULL;
    if (!fit)
        return NULL;
    g_autoptr(Theme) theme = theme_choice_load(fitting->theme);
    track_dress_import(fit->track, theme, fitting->theme->name, fitting->density);
    return fit;
}

static void fit_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                          GCancellable *cancellable)
{
    GError *error = NULL;
    g_cancellable_push_current(cancellable);
    RouteFit *fit = fit_and_dress(data, &error);
    g_cancellable_pop_current(cancellable);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, fit, (GDestroyNotify)route_fit_free);
}

static void refit(EditorImportDialog *self);

static void on_fitted(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(EditorImportDialog) self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(RouteFit) fit = g_task_propagate_pointer(G_TASK(result), &error);
    Fitting *fitting = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->fitting);
    self->new_columns |= !fitting->route;
    if (fitting->read_again) {
        route_free(self->route);
        self->route = g_steal_pointer(&fitting->read_again);
    }
    if (self->closed)
        return;
    if (self->stale) {
        refit(self);
        return;
    }
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_sensitive(self->accept, fit != NULL);
    if (!fit) {
        show_problem(self, error);
        return;
    }
    gboolean new_units = !self->fit || self->fit->units != fit->units;
    route_fit_free(self->fit);
    self->fit = g_steal_pointer(&fit);
    show_fit(self, new_units);
}

/* One fit runs at a time, and the dialog and its route outlive it. */
static void refit(EditorImportDialog *self)
{
    self->stale = self->fitting != NULL;
    if (self->fitting) {
        g_cancellable_cancel(self->fitting);
        return;
    }
    self->fitting = g_cancellable_new();
    gtk_widget_set_visible(self->spinner, TRUE);
    gtk_widget_set_sensitive(self->accept, FALSE);
    g_autoptr(GTask) task = g_task_new(NULL, self->fitting, on_fitted, g_object_ref(self));
    Fitting fitting = {
        self->new_columns ? NULL : self->route, self->path, .options = self->options,
        .theme = &g_array_index(self->themes, ThemeChoice, gtk_drop_down_get_selected(self->theme)),
        .density = lround(gtk_adjustment_get_value(self->scenery))};
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        fitting.columns[axis] = self->columns[axis] ? column_row_choice(self->columns[axis]) : NULL;
    self->new_columns = FALSE;
    g_task_set_task_data(task, g_memdup2(&fitting, sizeof fitting), free_fitting);
    g_task_run_in_thread(task, fit_in_thread);
}

static void on_changed(gpointer control, G_GNUC_UNUSED GParamSpec *property,
                       EditorImportDialog *self)
{
    FitOptions *options = &self->options;
    if (self->showing || self->closed || !self->route)
        return;
    if (control == self->line) {
        options->line = gtk_drop_down_get_selected(self->line) + 1;
        options->kind = FIT_AS_IT_ENDS;
    }
    if (control == self->kind)
        options->kind = gtk_drop_down_get_selected(self->kind) ? FIT_STAGE : FIT_CIRCUIT;
    if (control == self->length)
        options->segments = lround(gtk_adjustment_get_value(self->length));
    options->detail = lround(gtk_adjustment_get_value(self->detail));
    options->units = listed_units[gtk_drop_down_get_selected(self->units)];
    refit(self);
}

static void on_column_changed(EditorImportDialog *self)
{
    self->new_columns = TRUE;
    if (!self->closed)
        refit(self);
}

static void offer_columns(EditorImportDialog *self, RouteAxis axis)
{
    if (self->route->candidates[axis]->len < 2)
        return;
    gtk_list_box_prepend(self->settings, column_row_new(self->route, axis, &self->columns[axis]));
    g_signal_connect_object(self->columns[axis], "notify::selected", G_CALLBACK(on_column_changed),
                            self, G_CONNECT_SWAPPED);
}

static void on_accept(EditorImportDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit(self, accepted_signal, 0, self->fit->track);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const EditorImportDialog *self = data;
    GtkWidget *widget = GTK_WIDGET(area);
    if (self->fit)
        (widget == self->plan ? fit_draw_plan : fit_draw_profile)(widget, cr, width, height,
                                                                  self->fit);
}

static void list_themes(EditorImportDialog *self)
{
    g_autofree const char **labels = theme_choices_labels(self->themes);
    g_autoptr(GtkStringList) list = gtk_string_list_new(labels);
    gtk_drop_down_set_model(self->theme, G_LIST_MODEL(list));
}

static void editor_import_dialog_init(EditorImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->options = fit_default_options();
    gtk_adjustment_set_lower(self->length, TRACK_MIN_SEGMENTS);
    gtk_adjustment_set_upper(self->length, TRACK_MAX_SEGMENTS);
    gtk_adjustment_set_value(self->length, FIT_SPAN);
    gtk_adjustment_set_value(self->detail, self->options.detail);
    gtk_adjustment_set_value(self->scenery, DRESS_DEFAULT_DENSITY);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plan), draw, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->profile), draw, self, NULL);
}

static void unrealize(GtkWidget *widget)
{
    EDITOR_IMPORT_DIALOG(widget)->closed = TRUE;
    g_cancellable_cancel(EDITOR_IMPORT_DIALOG(widget)->fitting);
    GTK_WIDGET_CLASS(editor_import_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    EditorImportDialog *self = EDITOR_IMPORT_DIALOG(object);
    route_fit_free(self->fit);
    route_free(self->route);
    g_free(self->path);
    g_clear_pointer(&self->themes, g_array_unref);
    G_OBJECT_CLASS(editor_import_dialog_parent_class)->finalize(object);
}

static void editor_import_dialog_class_init(EditorImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = unrealize;
    accepted_signal = g_signal_new("accepted", EDITOR_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                EDITOR_RESOURCES "/import/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, plan);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, profile);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, line_row);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, units_row);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, views);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, settings);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, report);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, line);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, units);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, theme);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, length);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, length_control);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, detail);
    gtk_widget_class_bind_template_child(widget_class, EditorImportDialog, scenery);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

GtkWindow *editor_import_dialog_new(GtkWindow *parent, EditorDocument *document, const char *path,
                                    const char *theme, Route *route)
{
    EditorImportDialog *self =
        g_object_new(EDITOR_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    g_autofree char *name = g_filename_display_basename(path);
    adw_window_title_set_subtitle(self->heading, name);
    gtk_widget_set_visible(self->units_row, route->units == ROUTE_UNITS_UNKNOWN);
    gtk_widget_grab_focus(GTK_WIDGET(self->kind));
    self->themes = theme_choices_new(document);
    list_themes(self);
    gtk_drop_down_set_selected(self->theme, theme_choices_find(self->themes, theme));
    self->path = g_strdup(path);
    self->route = route;
    gboolean degrees = route->units == ROUTE_LON_LAT;
    offer_columns(self, ROUTE_Z);
    offer_columns(self, degrees ? ROUTE_X : ROUTE_Y);
    offer_columns(self, degrees ? ROUTE_Y : ROUTE_X);
    refit(self);
    return GTK_WINDOW(self);
}
