#include "editor/generate/draft-picture.h"

#include "editor/document/build.h"
#include "editor/preview/screen.h"
#include "export/play/session.h"

typedef struct {
    Track *track; /* NULL if there is no request */
    Theme *theme;
    guint segment;
} Request;

static void request_clear(Request *request)
{
    g_clear_pointer(&request->track, track_free);
    g_clear_pointer(&request->theme, theme_unref);
}

struct _EditorDraftPicture {
    AdwBin parent;
    EditorScreen *screen;
    Request waiting;

    /* While there is a current request, these belong to the thread. */
    Request current;
    Build *build;
    Session *session;
};

G_DEFINE_FINAL_TYPE(EditorDraftPicture, editor_draft_picture, ADW_TYPE_BIN)

static gboolean load_track(EditorDraftPicture *self, const Track *track, GError **error)
{
    if (self->build && track_equal(self->build->track, track))
        return TRUE;
    Build *build = build_new(self->build, track, self->current.theme, NULL, error);
    if (!build)
        return FALSE;
    g_clear_pointer(&self->build, build_free);
    self->build = build;
    if (self->session)
        session_update(self->session, build->game);
    else
        self->session = session_new(build->game, NEXT_TIMING_48);
    return TRUE;
}

static void take_picture(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                         G_GNUC_UNUSED GCancellable *cancellable)
{
    EditorDraftPicture *self = data;
    GError *error = NULL;
    if (!load_track(self, self->current.track, &error)) {
        g_task_return_error(task, error);
        return;
    }
    session_seek(self->session, self->current.segment);
    g_task_return_boolean(task, TRUE);
}

static void start_next(EditorDraftPicture *self);

static void on_taken(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(EditorDraftPicture) self = data;
    g_autoptr(GError) error = NULL;
    request_clear(&self->current);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (g_task_propagate_boolean(G_TASK(result), &error)) {
        editor_screen_show(self->screen, next_machine_screen(session_machine(self->session)));
        adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->screen));
    } else {
        adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_LABEL, "label", error->message,
                                                      "wrap", TRUE, NULL));
    }
    start_next(self);
}

/* The widget is not the task's source, whose last reference the thread might drop. */
static void start_next(EditorDraftPicture *self)
{
    if (self->current.track || !self->waiting.track)
        return;
    self->current = self->waiting;
    self->waiting = (Request){0};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_taken, g_object_ref(self));
    g_task_set_task_data(task, self, NULL);
    g_task_run_in_thread(task, take_picture);
}

void editor_draft_picture_show(EditorDraftPicture *self, const Track *track, Theme *theme,
                               guint segment)
{
    request_clear(&self->waiting);
    self->waiting = (Request){track_copy(track), theme_ref(theme), segment};
    start_next(self);
}

gboolean editor_draft_picture_is_busy(EditorDraftPicture *self)
{
    return self->current.track != NULL;
}

static void editor_draft_picture_finalize(GObject *object)
{
    EditorDraftPicture *self = EDITOR_DRAFT_PICTURE(object);
    request_clear(&self->waiting);
    g_clear_pointer(&self->session, session_free);
    g_clear_pointer(&self->build, build_free);
    g_object_unref(self->screen);
    G_OBJECT_CLASS(editor_draft_picture_parent_class)->finalize(object);
}

static void editor_draft_picture_class_init(EditorDraftPictureClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_draft_picture_finalize;
}

static void editor_draft_picture_init(EditorDraftPicture *self)
{
    self->screen = g_object_ref_sink(g_object_new(EDITOR_TYPE_SCREEN, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->screen), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "The game at this place", -1);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "halign",
                                                  GTK_ALIGN_CENTER, NULL));
}
