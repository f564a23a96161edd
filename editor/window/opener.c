#include "editor/window/opener.h"

#include "editor/game/game.h"
#include "editor/generate/generate-dialog.h"
#include "editor/import/import-action.h"
#include "editor/theme/theme-commands.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/job.h"
#include "editor/window/new-dialog.h"
#include "editor/window/window.h"
#include "engine/base/path.h"
#include "engine/track/route/route.h"

struct _EditorOpener {
    EditorPanel parent;
    EditorSaver *saver;
    EditorFileBar *file_bar;
    LoadedTrack *incoming; /* waits for the answer about saving */
    LastRecipe last_recipe;
    const char *route_theme; /* for the route that is being asked for, or NULL */
};

G_DEFINE_FINAL_TYPE(EditorOpener, editor_opener, EDITOR_TYPE_PANEL)

typedef enum {
    OPEN_FILE,
    OPEN_FILE_IN_NEW_WINDOW,
    OPEN_TEMPLATE,
} OpenMode;

typedef struct {
    OpenMode mode;
    char *path;
    const char *theme; /* for a template, if not its own */
    LoadedTrack *loaded;
} Opening;

static gboolean load(G_GNUC_UNUSED EditorJob *job, gpointer data, GError **error)
{
    Opening *opening = data;
    if (opening->theme)
        opening->loaded = loaded_track_in_theme(opening->path, opening->theme, error);
    else
        opening->loaded = opening->mode == OPEN_TEMPLATE
                              ? loaded_track_from_template(opening->path)
                              : loaded_track_from_file(opening->path, error);
    return opening->loaded != NULL;
}

static void take_incoming(EditorOpener *self)
{
    editor_document_replace(editor_panel_document(self), g_steal_pointer(&self->incoming));
    /* The answer may have been to save over the very file that was being opened. */
    editor_file_bar_look(self->file_bar);
}

static GtkApplication *application_of(EditorOpener *self)
{
    return gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

/* The question comes only now, so that it covers edits made while the track was loading. */
static void offer(EditorOpener *self, LoadedTrack *loaded, gboolean in_new_window)
{
    if (in_new_window || !editor_panel_document(self) ||
        editor_saver_has_step_waiting(self->saver)) {
        gtk_window_present(GTK_WINDOW(editor_window_new(application_of(self), loaded)));
        return;
    }
    g_clear_pointer(&self->incoming, loaded_track_free);
    self->incoming = loaded;
    editor_saver_guard(self->saver, ON_OWNER(take_incoming), self);
}

static void show_loaded(GtkWidget *self, gpointer data)
{
    Opening *opening = data;
    offer(EDITOR_OPENER(self), g_steal_pointer(&opening->loaded),
          opening->mode == OPEN_FILE_IN_NEW_WINDOW);
}

/* Makes a copy of the track the unsaved document. */
static void offer_track(GtkWidget *self, const Track *track)
{
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_new(track, NULL, NULL, &error);
    if (!loaded) {
        editor_file_notice(editor_panel_file(self), "%s", error->message);
        return;
    }
    loaded->unsaved = TRUE;
    offer(EDITOR_OPENER(self), loaded, FALSE);
}

static void free_opening(gpointer data)
{
    Opening *opening = data;
    g_clear_pointer(&opening->loaded, loaded_track_free);
    g_free(opening->path);
    g_free(opening);
}

static void start_opening(EditorOpener *self, OpenMode mode, const char *path, const char *theme)
{
    static const EditorJobKind kind = {"Opening…", "Could Not Open the Track", load, show_loaded,
                                       free_opening};
    const Opening opening = {mode, g_strdup(path), theme, NULL};
    editor_job_start(GTK_WIDGET(self), &kind, g_memdup2(&opening, sizeof opening));
}

static void open_template(GtkWidget *self, const char *resource, const char *theme)
{
    start_opening(EDITOR_OPENER(self), OPEN_TEMPLATE, resource, theme);
}

GtkWindow *editor_opener_show_game(EditorOpener *self, const char *path)
{
    GtkWindow *window = editor_window_with(path);
    g_autoptr(GError) error = NULL;
    EditorGame *game = window ? NULL : editor_game_open(path, &error);
    if (game)
        window = GTK_WINDOW(editor_window_new_for(application_of(self), EDITOR_FILE(game)));
    if (window)
        gtk_window_present(window);
    else
        editor_show_error(GTK_WIDGET(self), "Could Not Open the Game", error);
    return window;
}

static void open_beside(EditorOpener *self, const char *path)
{
    if (game_file_is_at(path))
        editor_opener_show_game(self, path);
    else if (editor_window_with(path))
        gtk_window_present(editor_window_with(path));
    else
        start_opening(self, OPEN_FILE_IN_NEW_WINDOW, path, NULL);
}

static void make_way(gpointer data)
{
    g_autoptr(GtkWidget) window = data;
    if (gtk_widget_get_realized(window) && !editor_jobs_are_running())
        editor_window_make_way(EDITOR_WINDOW(window));
}

static void open_file(EditorOpener *self, const char *path)
{
    if (!editor_panel_document(self))
        open_beside(self, path);
    else if (!game_file_is_at(path))
        start_opening(self, OPEN_FILE, path, NULL);
    else if (editor_opener_show_game(self, path))
        /* Not at once, since a drop or a menu of this window may still be under way. */
        g_idle_add_once(make_way, g_object_ref(gtk_widget_get_root(GTK_WIDGET(self))));
}

static void ask_for_file(EditorOpener *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Open", "_Open", CHOOSE_FILE, "Tracks and games",
                                        TRACK_SUFFIX " " GAME_SUFFIX,
                                        editor_file_path(editor_panel_file(self)),
                                        .chosen = ON_CHOSEN(open_file)});
}

static void import_route(EditorOpener *self, const char *path)
{
    editor_import_route(EDITOR_PANEL(self), path, self->route_theme, offer_track);
}

static void import_in_theme(GtkWidget *self, const char *theme)
{
    EDITOR_OPENER(self)->route_theme = theme;
    editor_ask_for_file(self, &(FileQuestion){"Import a Route", "_Open", CHOOSE_FILE,
                                              "GPX, GeoJSON and CSV", ROUTE_SUFFIXES,
                                              .chosen = ON_CHOSEN(import_route)});
}

static void generate_in_theme(GtkWidget *self, const char *theme)
{
    editor_ask_for_draft(EDITOR_PANEL(self), &EDITOR_OPENER(self)->last_recipe, theme, offer_track);
}

static void ask_for_route(EditorOpener *self)
{
    import_in_theme(GTK_WIDGET(self), NULL);
}

static void ask_for_draft(EditorOpener *self)
{
    generate_in_theme(GTK_WIDGET(self), NULL);
}

static void ask_for_template(EditorOpener *self)
{
    editor_ask_for_template(GTK_WIDGET(self),
                            (NewTrackWays){open_template, generate_in_theme, import_in_theme});
}

static gboolean on_dropped(EditorOpener *self, const GValue *value)
{
    guint n_opened = 0;
    const char *route = NULL;
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next) {
        const char *path = g_file_peek_path(link->data);
        if (!path)
            continue;
        if (path_has_suffix(path, "." TRACK_SUFFIX) || path_has_suffix(path, GAME_FILE_SUFFIX))
            (n_opened++ ? open_beside : open_file)(self, path);
        else if (!route && is_route_path(path) && editor_panel_document(self))
            route = path;
    }
    if (!n_opened && route)
        editor_import_route(EDITOR_PANEL(self), route, NULL, offer_track);
    else if (!n_opened)
        editor_file_notice(editor_panel_file(self), "%s",
                           editor_panel_document(self)
                               ? "Drop a track, a game or a route here, or art on the Scenery tab "
                                 "or a theme’s picture"
                               : "Drop it on its row, or on the preview");
    return n_opened || route;
}

static void on_recent_chosen(EditorOpener *self, GVariant *path)
{
    open_file(self, g_variant_get_bytestring(path));
}

static void on_beside_chosen(EditorOpener *self, GVariant *path)
{
    open_beside(self, g_variant_get_bytestring(path));
}

static void add_path_action(EditorOpener *self, GActionMap *window, const char *name,
                            GCallback chosen)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, G_VARIANT_TYPE_BYTESTRING);
    g_signal_connect_swapped(action, "activate", chosen, self);
    g_action_map_add_action(window, G_ACTION(action));
}

void editor_opener_add_path_actions(EditorOpener *self, GActionMap *window)
{
    add_path_action(self, window, "open-recent", G_CALLBACK(on_recent_chosen));
    add_path_action(self, window, "open-beside", G_CALLBACK(on_beside_chosen));
}

void editor_opener_accept_drops(EditorOpener *self, GtkWidget *widget, GtkPropagationPhase phase)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    gtk_event_controller_set_propagation_phase(target, phase);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(widget, target);
}

static const EditorAction actions[] = {
    {"new", "New track", "<Control>n", .on_owner = ON_OWNER(ask_for_template)},
    {"open", "Open", "<Control>o", .on_owner = ON_OWNER(ask_for_file)},
    {0},
};

static const EditorAction track_actions[] = {
    {"import", "Import a route", "<Control><Shift>o", .on_owner = ON_OWNER(ask_for_route)},
    {"generate", "Generate a track", "<Control>g", .on_owner = ON_OWNER(ask_for_draft)},
    {0},
};

const EditorActionGroup opener_track_actions = {"Drafting a Track", track_actions};

static void editor_opener_finalize(GObject *object)
{
    g_clear_pointer(&EDITOR_OPENER(object)->incoming, loaded_track_free);
    G_OBJECT_CLASS(editor_opener_parent_class)->finalize(object);
}

static void editor_opener_class_init(EditorOpenerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_opener_finalize;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Opening", actions};
}

static void editor_opener_init(EditorOpener *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

EditorOpener *editor_opener_new(EditorSaver *saver, EditorFileBar *file_bar)
{
    EditorOpener *self = g_object_new(EDITOR_TYPE_OPENER, NULL);
    self->saver = saver;
    self->file_bar = file_bar;
    return self;
}
