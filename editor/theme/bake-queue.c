#include "editor/theme/bake-queue.h"

#include <gio/gio.h>

typedef struct {
    const BakeJob *job;
    gpointer data;
    gboolean is_stale;
} Entry;

/* The head has started. Its task keeps the document, so the queue is empty when that ends. */
static GQueue *queue_of(EditorDocument *document);

static void on_changed(EditorDocument *document, guint changes)
{
    for (const GList *link = queue_of(document)->head; link && changes == CHANGED_ALL;
         link = link->next)
        ((Entry *)link->data)->is_stale = TRUE;
}

static GQueue *queue_of(EditorDocument *document)
{
    GQueue *queue = g_object_get_data(G_OBJECT(document), "bake-queue");
    if (!queue) {
        queue = g_queue_new();
        g_object_set_data_full(G_OBJECT(document), "bake-queue", queue,
                               (GDestroyNotify)g_queue_free);
        g_signal_connect(document, "changed", G_CALLBACK(on_changed), NULL);
    }
    return queue;
}

static void finish_head(EditorDocument *document)
{
    g_autofree Entry *entry = g_queue_peek_head(queue_of(document));
    if (!entry->is_stale)
        entry->job->finish(entry->data, document);
    entry->job->free(entry->data);
    g_queue_pop_head(queue_of(document));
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
    for (Entry *entry; (entry = g_queue_peek_head(queue_of(document))); finish_head(document)) {
        if (!entry->is_stale && (!entry->job->start || entry->job->start(entry->data, document))) {
            g_autoptr(GTask) task = g_task_new(document, NULL, on_worked, NULL);
            g_task_set_task_data(task, entry, NULL);
            g_task_run_in_thread(task, work);
            return;
        }
    }
}

void bake_queue_add(EditorDocument *document, const BakeJob *job, gpointer data)
{
    GQueue *queue = queue_of(document);
    g_queue_push_tail(queue, g_memdup2(&(Entry){job, data, FALSE}, sizeof(Entry)));
    if (queue->length == 1)
        run(document);
}

gpointer bake_queue_last_waiting(EditorDocument *document, const BakeJob *job)
{
    GQueue *queue = queue_of(document);
    const Entry *last = g_queue_peek_tail(queue);
    return queue->length > 1 && last->job == job && !last->is_stale ? last->data : NULL;
}

gboolean bake_queue_is_idle(EditorDocument *document)
{
    return g_queue_is_empty(queue_of(document));
}

void theme_order_init(ThemeOrder *order, EditorDocument *document, const char *name)
{
    *order = (ThemeOrder){.name = g_strdup(name),
                          .base = g_strdup(editor_document_theme_base(document)),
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
