/* Offers the drafts that a crash has left, newest first. */
#include "editor/game/game.h"
#include "editor/widgets/alert.h"
#include "editor/widgets/job.h"
#include "editor/window/window-private.h"

typedef struct {
    Draft *draft;
    LoadedTrack *loaded;
    EditorGame *game; /* in its place */
} Recovery;

static void offer_next(EditorWindow *self);

static gboolean load(G_GNUC_UNUSED EditorJob *job, gpointer data, GError **error)
{
    Recovery *recovery = data;
    g_autofree char *game = draft_text(recovery->draft, GAME_NOUN);
    if (game)
        recovery->game = editor_game_recover(recovery->draft, error);
    else
        recovery->loaded = draft_load(recovery->draft, error);
    return recovery->game || recovery->loaded;
}

static gboolean has_room_for(EditorWindow *self, const LoadedTrack *loaded)
{
    const char *path = editor_file_path(self->file);
    return self->document && !editor_file_is_modified(self->file) &&
           (!path || g_strcmp0(path, loaded->path) == 0);
}

static EditorWindow *show_track(EditorWindow *self, LoadedTrack *loaded)
{
    EditorWindow *window = self;
    if (!has_room_for(self, loaded)) {
        window = editor_window_new(gtk_window_get_application(GTK_WINDOW(self)), NULL);
        gtk_window_present(GTK_WINDOW(window));
    }
    editor_document_replace(window->document, loaded);
    return window;
}

/* Its window takes the place of one that has only the saved game, and asks the other questions. */
static EditorWindow *show_game(EditorWindow *self, EditorFile *game)
{
    GtkWindow *stale = editor_window_with(editor_file_path(game));
    EditorWindow *window =
        editor_window_new_for(gtk_window_get_application(GTK_WINDOW(self)), game);
    gtk_window_present(GTK_WINDOW(window));
    window->drafts = g_steal_pointer(&self->drafts);
    if (stale && !editor_file_is_modified(EDITOR_WINDOW(stale)->file))
        gtk_window_destroy(stale);
    else
        editor_window_make_way(self);
    return window;
}

static void show_recovered(GtkWidget *parent, gpointer data)
{
    Recovery *recovery = data;
    EditorWindow *asker = EDITOR_WINDOW(parent), *window = NULL;
    if (recovery->game)
        asker = window = show_game(asker, EDITOR_FILE(g_steal_pointer(&recovery->game)));
    else
        window = show_track(asker, g_steal_pointer(&recovery->loaded));
    draft_keeper_free(window->draft_keeper);
    window->draft_keeper = draft_keeper_new(window->file, g_steal_pointer(&recovery->draft));
    editor_file_bar_look(window->file_bar);
    offer_next(asker);
}

static void free_recovery(gpointer data)
{
    Recovery *recovery = data;
    g_clear_pointer(&recovery->draft, draft_free);
    g_clear_pointer(&recovery->loaded, loaded_track_free);
    g_clear_object(&recovery->game);
    g_free(recovery);
}

static void on_answered(EditorWindow *self, Answer answer)
{
    static const EditorJobKind kind = {"Recovering…", "Could Not Recover the Draft", load,
                                       show_recovered, free_recovery};
    Draft *draft = g_ptr_array_steal_index(self->drafts, self->drafts->len - 1);
    if (answer == ANSWER_ACCEPT) {
        editor_job_start(GTK_WIDGET(self), &kind,
                         g_memdup2(&(Recovery){.draft = draft}, sizeof(Recovery)));
        return;
    }
    if (answer == ANSWER_DESTROY)
        draft_discard(draft);
    else
        draft_free(draft);
    offer_next(self);
}

static void offer_next(EditorWindow *self)
{
    static const Question question = {"Recover Unsaved Changes?",
                                      {"_Later", "_Discard", [ANSWER_ACCEPT] = "_Recover"},
                                      ON_ANSWER(on_answered)};
    if (self->drafts->len == 0)
        return;
    const Draft *draft = self->drafts->pdata[self->drafts->len - 1];
    g_autofree char *name = draft_name(draft);
    g_autofree char *path = draft_file_path(draft);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("never saved");
    g_autoptr(GDateTime) time = draft_time(draft);
    g_autofree char *when = g_date_time_format(time, "%H:%M on %-d %B %Y");
    editor_ask(GTK_WIDGET(self), &question,
               "Chicane stopped while “%s” (%s) had changes, last made at %s.",
               name[0] || !path ? track_label(name) : file, file, when);
}

void editor_window_offer_drafts(EditorWindow *self)
{
    g_clear_pointer(&self->drafts, g_ptr_array_unref);
    self->drafts = drafts_claim_abandoned();
    offer_next(self);
}
