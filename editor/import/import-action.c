#include "editor/import/import-action.h"

#include "editor/import/import-dialog.h"
#include "editor/widgets/job.h"

typedef struct {
    char *path;
    const char *theme;
    Route *route;
    void (*accepted)(GtkWidget *parent, const Track *track);
} Reading;

static gboolean report_progress(double fraction, gpointer job)
{
    editor_job_set_progress(job, fraction);
    return editor_job_goes_on(job);
}

static gboolean read_route(EditorJob *job, gpointer data, GError **error)
{
    Reading *reading = data;
    reading->route = route_load(reading->path, NULL, report_progress, job, error);
    return reading->route != NULL;
}

static void show_dialog(GtkWidget *parent, gpointer data)
{
    Reading *reading = data;
    GtkWindow *dialog = editor_import_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)),
                                                 editor_panel_document(parent), reading->path,
                                                 reading->theme, g_steal_pointer(&reading->route));
    g_signal_connect_object(dialog, "accepted", G_CALLBACK(reading->accepted), parent,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    route_free(reading->route);
    g_free(reading->path);
    g_free(reading);
}

void editor_import_route(EditorPanel *parent, const char *path, const char *theme,
                         void (*accepted)(GtkWidget *parent, const Track *track))
{
    static const EditorJobKind kind = {"Reading the Route…", "Could Not Import the Route",
                                       read_route, show_dialog, free_reading};
    const Reading reading = {g_strdup(path), theme, NULL, accepted};
    editor_job_start(GTK_WIDGET(parent), &kind, g_memdup2(&reading, sizeof reading));
}
