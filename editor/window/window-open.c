/* The ways to another track: a template, the file dialog, a recent file or a dropped one. */
#include "editor/import/import-action.h"
#include "editor/widgets/job.h"
#include "editor/window/new-dialog.h"
#include "editor/window/recent.h"
#include "editor/window/window-private.h"
#include "engine/track/route/route.h"

#include <string.h>

typedef enum {
    OPEN_FILE,
    OPEN_FILE_IN_NEW_WINDOW,
    OPEN_TEMPLATE,
} OpenMode;

typedef struct {
    OpenMode mode;
    char *path;
    LoadedTrack *loaded;
} Opening;

static gboolean load(G_GNUC_UNUSED EditorJob *job, gpointer data, GError **error)
{
    Opening *opening = data;
    opening->loaded = opening->mode == OPEN_TEMPLATE ? loaded_track_from_template(opening->path)
                                                     : loaded_track_from_file(opening->path, error);
    return opening->loaded != NULL;
}

static void take_incoming(EditorWindow *self)
{
    g_clear_pointer(&self->export_path, g_free);
    editor_document_replace(self->document, g_steal_pointer(&self->incoming));
    /* The answer may have been to save over the very file that was being opened. */
    editor_file_bar_look(self->file_bar);
}

/* The question comes only now, so that it covers edits made while the track was loading. */
static void offer(EditorWindow *self, LoadedTrack *loaded, gboolean in_new_window)
{
    if (in_new_window || self->after_saving) {
        GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
        gtk_window_present(GTK_WINDOW(editor_window_new(application, loaded)));
        return;
    }
    g_clear_pointer(&self->incoming, loaded_track_free);
    self->incoming = loaded;
    window_after_asking_to_save(self, take_incoming);
}

static void show_loaded(GtkWidget *window, gpointer data)
{
    Opening *opening = data;
    offer(EDITOR_WINDOW(window), g_steal_pointer(&opening->loaded),
          opening->mode == OPEN_FILE_IN_NEW_WINDOW);
}

void editor_window_offer_track(EditorWindow *self, const Track *track)
{
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_new(track, NULL, NULL, &error);
    if (!loaded) {
        window_toast(self, error->message);
        return;
    }
    loaded->unsaved = TRUE;
    offer(self, loaded, FALSE);
}

static void free_opening(gpointer data)
{
    Opening *opening = data;
    g_clear_pointer(&opening->loaded, loaded_track_free);
    g_free(opening->path);
    g_free(opening);
}

static void start_opening(EditorWindow *self, OpenMode mode, const char *path)
{
    static const EditorJobKind kind = {"Opening…", "Could Not Open the Track", load, show_loaded,
                                       free_opening};
    const Opening opening = {mode, g_strdup(path), NULL};
    editor_job_start(GTK_WIDGET(self), &kind, g_memdup2(&opening, sizeof opening));
}

static void open_template(GtkWindow *window, const char *resource)
{
    start_opening(EDITOR_WINDOW(window), OPEN_TEMPLATE, resource);
}

void window_new_track(EditorWindow *self)
{
    editor_ask_for_template(GTK_WINDOW(self), open_template);
}

static void open_file(EditorWindow *self, const char *path)
{
    start_opening(self, OPEN_FILE, path);
}

void window_open(EditorWindow *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Open Track", "_Open", CHOOSE_FILE, TRACK_TYPE,
                                        TRACK_SUFFIX, editor_document_path(self->document),
                                        .chosen = ON_CHOSEN(open_file)});
}

static gboolean is_track_path(const char *path)
{
    g_autofree char *lower = path ? g_ascii_strdown(path, -1) : NULL;
    return lower && g_str_has_suffix(lower, "." TRACK_SUFFIX);
}

static gboolean on_dropped(EditorWindow *self, const GValue *value)
{
    guint n_tracks = 0;
    const char *route = NULL;
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next) {
        const char *path = g_file_peek_path(link->data);
        if (is_track_path(path))
            start_opening(self, n_tracks++ ? OPEN_FILE_IN_NEW_WINDOW : OPEN_FILE, path);
        else if (path && !route && is_route_path(path))
            route = path;
    }
    if (!n_tracks && route)
        editor_import_route(GTK_WIDGET(self), route);
    else if (!n_tracks)
        window_toast(self,
                     "Drop a ." TRACK_SUFFIX " file or a route here, or art on the Scenery tab");
    return n_tracks || route;
}

static void on_recent_chosen(EditorWindow *self, GVariant *path)
{
    open_file(self, g_variant_get_bytestring(path));
}

void window_list_recent(EditorWindow *self)
{
    recent_fill_menu(self->recent_menu, "win.open-recent");
}

static void accept_files(EditorWindow *self, GtkWidget *widget, GtkPropagationPhase phase)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    gtk_event_controller_set_propagation_phase(target, phase);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(widget, target);
}

void window_init_opening(EditorWindow *self)
{
    accept_files(self, GTK_WIDGET(self), GTK_PHASE_BUBBLE);
    /* Files come as text too, which the views would take for the name of an object. */
    accept_files(self, self->views, GTK_PHASE_CAPTURE);

    g_autoptr(GSimpleAction) action = g_simple_action_new("open-recent", G_VARIANT_TYPE_BYTESTRING);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(on_recent_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}
