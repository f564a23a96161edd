#include "editor/widgets/job.h"

#include "editor/widgets/alert.h"
#include "editor/widgets/toolkit.h"

#define TICK_MS 100
#define TICKS_BEFORE_DIALOG 4
#define PROGRESS_STEPS 1000

struct EditorJob {
    const EditorJobKind *kind;
    gpointer data;
    GtkWidget *parent, *dialog; /* weak */
    GtkWidget *bar;             /* in the dialog */
    GApplication *application;
    guint timer, n_ticks;
    int progress; /* atomic */
    GCancellable *cancellable;
};

static guint n_running;

gboolean editor_jobs_are_running(void)
{
    return n_running > 0;
}

gboolean editor_job_goes_on(EditorJob *job)
{
    return !g_cancellable_is_cancelled(job->cancellable);
}

void editor_job_set_progress(EditorJob *job, double fraction)
{
    g_atomic_int_set(&job->progress, (int)(CLAMP(fraction, 0, 1) * PROGRESS_STEPS));
}

static void cancel(EditorJob *job)
{
    g_cancellable_cancel(job->cancellable);
}

static gboolean is_awaited(EditorJob *job)
{
    GtkRoot *window = job->parent ? gtk_widget_get_root(job->parent) : NULL;
    return editor_job_goes_on(job) && window && gtk_widget_get_realized(GTK_WIDGET(window));
}

static void show_dialog(EditorJob *job)
{
    job->bar = gtk_progress_bar_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(job->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   job->kind->title, -1);
    GtkWidget *dialog = toolkit_alert_new(job->kind->title, "", job->bar);
    toolkit_alert_add_button(dialog, "cancel", "_Cancel", ADW_RESPONSE_DEFAULT, FALSE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(cancel), job);
    g_set_weak_pointer(&job->dialog, dialog);
    toolkit_present(dialog, job->parent);
}

static gboolean tick(gpointer data)
{
    EditorJob *job = data;
    if (!is_awaited(job))
        return G_SOURCE_CONTINUE;
    if (++job->n_ticks == TICKS_BEFORE_DIALOG)
        show_dialog(job);
    if (!job->dialog)
        return G_SOURCE_CONTINUE;
    GtkProgressBar *bar = GTK_PROGRESS_BAR(job->bar);
    int progress = g_atomic_int_get(&job->progress);
    if (progress < 0)
        gtk_progress_bar_pulse(bar);
    else
        gtk_progress_bar_set_fraction(bar, (double)progress / PROGRESS_STEPS);
    return G_SOURCE_CONTINUE;
}

static void work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    EditorJob *job = data;
    GError *error = NULL;
    g_cancellable_push_current(job->cancellable);
    gboolean worked = job->kind->work(job, job->data, &error);
    g_cancellable_pop_current(job->cancellable);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, worked);
}

static void close_dialog(EditorJob *job)
{
    GtkWidget *dialog = job->dialog;
    g_clear_weak_pointer(&job->dialog);
    if (!dialog)
        return;
    g_signal_handlers_disconnect_by_data(dialog, job);
    if (editor_job_goes_on(job))
        toolkit_close(dialog);
}

static void finish(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree EditorJob *job = data;
    g_autoptr(GError) error = NULL;
    gboolean worked = g_task_propagate_boolean(G_TASK(result), &error);
    g_source_remove(job->timer);
    close_dialog(job);
    if (is_awaited(job) && worked)
        job->kind->done(job->parent, job->data);
    else if (is_awaited(job) && error)
        editor_show_error(job->parent, job->kind->failure, error);
    if (job->kind->free_data)
        job->kind->free_data(job->data);
    g_clear_weak_pointer(&job->parent);
    g_object_unref(job->cancellable);
    g_application_release(job->application);
    n_running--;
}

void editor_job_start(GtkWidget *parent, const EditorJobKind *kind, gpointer data)
{
    EditorJob *job = g_new(EditorJob, 1);
    *job = (EditorJob){kind, data, .application = g_application_get_default(), .progress = -1};
    job->cancellable = g_cancellable_new();
    g_set_weak_pointer(&job->parent, parent);
    job->timer = g_timeout_add(TICK_MS, tick, job);
    g_application_hold(job->application);
    n_running++;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
}
