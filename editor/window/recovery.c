/* Offers the drafts that a crash has left, newest first. */
#include "editor/widgets/alert.h"
#include "editor/widgets/job.h"
#include "editor/window/window-private.h"

typedef struct {
    Draft *draft;
    LoadedTrack *loaded;
} Recovery;

static void offer_next(EditorWindow *self);

static gboolean load(G_GNUC_UNUSED EditorJob *job, gpointer data, GError **error)
{
    Recovery *recovery = data;
    recovery->loaded = draft_load(recovery->draft, error);
    return recovery->loaded != NULL;
}

static gboolean has_room_for(EditorWindow *self, const LoadedTrack *loaded)
{
    const char *path = editor_document_path(self->document);
    return !editor_document_is_modified(self->document) &&
           (!path || g_strcmp0(path, loaded->path) == 0);
}

static void show_recovered(GtkWidget *parent, gpointer data)
{
    Recovery *recovery = data;
    EditorWindow *self = EDITOR_WINDOW(parent), *window = self;
    if (!has_room_for(self, recovery->loaded)) {
        window = editor_window_new(gtk_window_get_application(GTK_WINDOW(self)), NULL);
        gtk_window_present(GTK_WINDOW(window));
    }
    draft_keeper_free(window->draft_keeper);
    editor_document_replace(window->document, g_steal_pointer(&recovery->loaded));
    window->draft_keeper = draft_keeper_new(window->document, g_steal_pointer(&recovery->draft));
    editor_file_bar_look(window->file_bar);
    offer_next(self);
}

static void free_recovery(gpointer data)
{
    Recovery *recovery = data;
    g_clear_pointer(&recovery->draft, draft_free);
    g_clear_pointer(&recovery->loaded, loaded_track_free);
    g_free(recovery);
}

static void on_answered(EditorWindow *self, Answer answer)
{
    static const EditorJobKind kind = {"Recovering…", "Could Not Recover the Draft", load,
                                       show_recovered, free_recovery};
    Draft *draft = g_ptr_array_steal_index(self->drafts, self->drafts->len - 1);
    if (answer == ANSWER_ACCEPT) {
        editor_job_start(GTK_WIDGET(self), &kind,
                         g_memdup2(&(Recovery){draft, NULL}, sizeof(Recovery)));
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
    g_autofree char *name = draft_track_name(draft);
    g_autofree char *path = draft_track_path(draft);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("never saved");
    g_autoptr(GDateTime) time = draft_time(draft);
    g_autofree char *when = g_date_time_format(time, "%H:%M on %-d %B %Y");
    editor_ask(GTK_WIDGET(self), &question,
               "Chicane stopped while “%s” (%s) had changes, last made at %s.", track_label(name),
               file, when);
}

void editor_window_offer_drafts(EditorWindow *self)
{
    g_clear_pointer(&self->drafts, g_ptr_array_unref);
    self->drafts = drafts_claim_abandoned();
    offer_next(self);
}
