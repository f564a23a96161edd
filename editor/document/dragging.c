#include "editor/document/dragging.h"

#include "editor/document/document-private.h"

/* Slow builds that followed one another at once would cost the game its rate. */
#define REST 1.5 /* as a multiple of the time that the last took */
#define LONGEST_REST_MS 50

static gpointer work(gpointer data)
{
    const Dragging *dragging = data;
    thread_give_way();
    proposal_work_out(dragging->running);
    doorbell_ring(dragging->bell);
    return NULL;
}

static Proposal *join(Dragging *dragging)
{
    g_thread_join(g_steal_pointer(&dragging->thread));
    g_clear_pointer(&dragging->bell, doorbell_free);
    return g_steal_pointer(&dragging->running);
}

static void drop_waiting(Dragging *dragging)
{
    g_clear_pointer(&dragging->waiting.track, track_free);
}

/* NULL if there is none, or if the step that it would amend has been closed. */
static Proposal *take_waiting(EditorDocument *self)
{
    Edit edit = self->dragging.waiting;
    if (!edit.track || (edit.amends && !self->before_open_step)) {
        drop_waiting(&self->dragging);
        return NULL;
    }
    self->dragging.waiting.track = NULL;
    return proposal_new(self, edit);
}

static void catch_up(EditorDocument *self, Proposal *proposal)
{
    Dragging *dragging = &self->dragging;
    if (proposal->edit.amends && !self->before_open_step)
        return;
    dragging->is_catching_up = TRUE;
    document_accept(self, proposal);
    dragging->is_catching_up = FALSE;
    /* A drag that comes back to where it began has left no step, and begins another. */
    dragging->waiting.amends = self->before_open_step != NULL;
}

static void start_next(EditorDocument *self);

static gboolean end_rest(gpointer data)
{
    EditorDocument *self = data;
    self->dragging.rest = 0;
    start_next(self);
    return G_SOURCE_REMOVE;
}

static void on_built(gpointer data)
{
    g_autoptr(EditorDocument) self = g_object_ref(data);
    g_autoptr(Proposal) proposal = join(&self->dragging);
    if (self->dragging.is_wanted)
        catch_up(self, proposal);
    double taken_ms = (double)(g_get_monotonic_time() - self->dragging.start) / 1000;
    if (self->dragging.is_on)
        self->dragging.rest =
            g_timeout_add((guint)MIN(REST * taken_ms, LONGEST_REST_MS), end_rest, self);
    start_next(self);
}

static void start_next(EditorDocument *self)
{
    Dragging *dragging = &self->dragging;
    if (dragging->running || dragging->rest || !(dragging->running = take_waiting(self)))
        return;
    dragging->is_wanted = TRUE;
    dragging->start = g_get_monotonic_time();
    dragging->bell = doorbell_new(on_built, self);
    dragging->thread = g_thread_new("dragged edit", work, dragging);
}

void dragging_put_off(EditorDocument *self, Edit edit)
{
    drop_waiting(&self->dragging);
    edit.label = g_intern_string(edit.label);
    self->dragging.waiting = edit;
    start_next(self);
}

void dragging_drop(Dragging *dragging)
{
    drop_waiting(dragging);
    dragging->is_wanted = FALSE;
}

void dragging_clear(Dragging *dragging)
{
    drop_waiting(dragging);
    g_clear_handle_id(&dragging->rest, g_source_remove);
    if (dragging->running)
        proposal_free(join(dragging));
}

void editor_document_set_dragging(EditorDocument *self, gboolean is_dragging)
{
    Dragging *dragging = &self->dragging;
    dragging->is_on = is_dragging;
    if (is_dragging)
        return;
    g_clear_handle_id(&dragging->rest, g_source_remove);
    start_next(self);
    /* The last may yet be refused, and the one before must then stand. */
    while (editor_document_is_behind(self))
        on_built(self);
}

gboolean editor_document_is_dragging(EditorDocument *self)
{
    return self->dragging.is_on;
}

gboolean editor_document_is_behind(EditorDocument *self)
{
    const Dragging *dragging = &self->dragging;
    return dragging->waiting.track || (dragging->running && dragging->is_wanted);
}

gboolean editor_document_is_catching_up(EditorDocument *self)
{
    return self->dragging.is_catching_up;
}
