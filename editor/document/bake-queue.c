#include "editor/document/bake-queue.h"

#include "editor/document/document-private.h"

#include <gio/gio.h>

typedef struct {
    const BakeJob *job;
    gpointer data;
    guint n_tracks; /* the document's, when the job was added */
} Entry;

static gboolean is_stale(const Entry *entry, const EditorDocument *document)
{
    return entry->n_tracks != document->n_tracks;
}

static void finish_head(EditorDocument *document)
{
    g_autofree Entry *entry = g_queue_peek_head(&document->bakes);
    if (!is_stale(entry, document))
        entry->job->finish(entry->data, document);
    entry->job->free(entry->data);
    g_queue_pop_head(&document->bakes);
}

static void work(GTask *task, G_GNUC_UNUSED gpointer document, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    const Entry *entry = data;
    entry->job->work(entry->data);
    g_task_return_boolean(task, TRUE);
}

static void run(EditorDocument *document);

static void on_worked(GObject *document, G_GNUC_UNUSED GAsyncResult *result,
                      G_GNUC_UNUSED gpointer data)
{
    finish_head(EDITOR_DOCUMENT(document));
    run(EDITOR_DOCUMENT(document));
}

static void run(EditorDocument *document)
{
    for (Entry *entry; (entry = g_queue_peek_head(&document->bakes)); finish_head(document)) {
        if (!is_stale(entry, document) && entry->job->work &&
            (!entry->job->start || entry->job->start(entry->data, document))) {
            g_autoptr(GTask) task = g_task_new(document, NULL, on_worked, NULL);
            g_task_set_task_data(task, entry, NULL);
            g_task_run_in_thread(task, work);
            return;
        }
    }
}

void bake_queue_add(EditorDocument *document, const BakeJob *job, gpointer data)
{
    GQueue *queue = &document->bakes;
    g_queue_push_tail(queue, g_memdup2(&(Entry){job, data, document->n_tracks}, sizeof(Entry)));
    /* A job may close the document's window. */
    g_autoptr(EditorDocument) kept = g_object_ref(document);
    if (queue->length == 1)
        run(kept);
}

gpointer bake_queue_last_waiting(EditorDocument *document, const BakeJob *job)
{
    GQueue *queue = &document->bakes;
    const Entry *last = g_queue_peek_tail(queue);
    return queue->length > 1 && last->job == job && !is_stale(last, document) ? last->data : NULL;
}

gboolean bake_queue_is_idle(EditorDocument *document)
{
    return g_queue_is_empty(&document->bakes);
}

void theme_order_init(ThemeOrder *order, EditorDocument *document, const char *name)
{
    *order = (ThemeOrder){.name = g_strdup(name),
                          .base = g_strdup(editor_document_folder(document)),
                          .look = editor_document_track(document)->look};
}

void theme_order_fill(ThemeOrder *order)
{
    g_autoptr(Theme) plain = build_load_theme(order->name, order->base, &order->error);
    order->theme = plain ? theme_with_look(plain, &order->look) : NULL;
}

void theme_order_clear(ThemeOrder *order)
{
    g_free(order->name);
    g_free(order->base);
    g_clear_pointer(&order->theme, theme_unref);
    g_clear_error(&order->error);
}
