#include "editor/import/import-action.h"

#include "editor/import/import-dialog.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/job.h"
#include "editor/window/window.h"

typedef struct {
    char *path;
    Route *route;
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

static void show_dialog(GtkWidget *window, gpointer data)
{
    Reading *reading = data;
    GtkWindow *dialog =
        editor_import_dialog_new(GTK_WINDOW(window), editor_window_document(EDITOR_WINDOW(window)),
                                 reading->path, g_steal_pointer(&reading->route));
    g_signal_connect_object(dialog, "accepted", G_CALLBACK(editor_window_offer_track), window,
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

void editor_import_route(GtkWidget *window, const char *path)
{
    static const EditorJobKind kind = {"Reading the Route…", "Could Not Import the Route",
                                       read_route, show_dialog, free_reading};
    const Reading reading = {g_strdup(path), NULL};
    editor_job_start(window, &kind, g_memdup2(&reading, sizeof reading));
}

static void ask_for_route(GtkWidget *window)
{
    editor_ask_for_file(window, &(FileQuestion){"Import a Route", "_Open", CHOOSE_FILE,
                                                "GPX, GeoJSON and CSV", ROUTE_SUFFIXES,
                                                .chosen = editor_import_route});
}

const EditorAction import_actions[] = {
    {"import", "Import a route", "<Control><Shift>o", .on_owner = ask_for_route},
    {0},
};
