#include "editor/game/builder.h"

#include "editor/game/boot.h"

#include <gio/gio.h>

#define POLL_MILLISECONDS 400

struct _EditorGameBuilder {
    GObject parent;
    EditorGame *game; /* NULL once it is closed */
    gboolean is_building, is_wanted;
    gboolean was_stale; /* at the last poll */
    guint poll, start;
};

G_DEFINE_FINAL_TYPE(EditorGameBuilder, editor_game_builder, G_TYPE_OBJECT)

static guint booted_signal;

typedef struct {
    GameFile *file;
    char *folder;
    Showing showing;
    Report *earlier, *report;
    NextMachine *machine;
} Order;

static void free_order(gpointer data)
{
    g_autofree Order *order = data;
    game_file_free(order->file);
    g_free(order->folder);
    g_clear_pointer(&order->earlier, report_unref);
    g_clear_pointer(&order->report, report_unref);
    g_clear_pointer(&order->machine, next_machine_free);
}

static void work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    Order *order = data;
    order->report = report_new(order->file, order->folder, order->showing, order->earlier);
    order->machine = boot_view(order->report, order->showing);
    g_task_return_boolean(task, TRUE);
}

static void ask_for_build(EditorGameBuilder *self);

static void on_built(GObject *source, GAsyncResult *result, gpointer application)
{
    EditorGameBuilder *self = EDITOR_GAME_BUILDER(source);
    Order *order = g_task_get_task_data(G_TASK(result));
    self->is_building = FALSE;
    if (self->game) {
        editor_game_set_report(self->game, g_steal_pointer(&order->report));
        g_signal_emit(self, booted_signal, 0, g_steal_pointer(&order->machine),
                      order->showing.view);
        if (self->is_wanted)
            ask_for_build(self);
    }
    g_application_release(application);
}

static void start(gpointer data)
{
    EditorGameBuilder *self = data;
    self->start = 0;
    self->is_building = TRUE;
    self->is_wanted = FALSE;
    Report *earlier = editor_game_report(self->game);
    const Order order = {game_file_copy(editor_game_file(self->game)),
                         g_strdup(editor_game_folder(self->game)), editor_game_showing(self->game),
                         .earlier = earlier ? report_ref(earlier) : NULL};
    GApplication *application = g_application_get_default();
    g_application_hold(application);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_built, application);
    g_task_set_task_data(task, g_memdup2(&order, sizeof order), free_order);
    g_task_run_in_thread(task, work);
}

/* Not at once, since an edit and its change of view come one after the other. */
static void ask_for_build(EditorGameBuilder *self)
{
    self->is_wanted = TRUE;
    if (!self->is_building && !self->start)
        self->start = g_timeout_add_once(0, start, self);
}

static void on_changed(EditorGameBuilder *self, guint changes)
{
    if (changes & (CHANGED_CONTENTS | CHANGED_SHOWING))
        ask_for_build(self);
}

/* It waits for a second poll, since a program may be in the middle of saving. */
static gboolean on_poll(gpointer data)
{
    EditorGameBuilder *self = data;
    gboolean is_stale =
        !editor_game_builder_is_busy(self) && report_is_stale(editor_game_report(self->game));
    if (is_stale && self->was_stale)
        ask_for_build(self);
    self->was_stale = is_stale;
    return G_SOURCE_CONTINUE;
}

gboolean editor_game_builder_is_busy(EditorGameBuilder *self)
{
    return self->is_building || self->is_wanted;
}

EditorGameBuilder *editor_game_builder_new(EditorGame *game)
{
    EditorGameBuilder *self = g_object_new(EDITOR_TYPE_GAME_BUILDER, NULL);
    self->game = g_object_ref(game);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(on_changed), self);
    self->poll = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
    ask_for_build(self);
    return self;
}

void editor_game_builder_close(EditorGameBuilder *self)
{
    g_clear_handle_id(&self->poll, g_source_remove);
    g_clear_handle_id(&self->start, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_clear_object(&self->game);
    g_object_unref(self);
}

static void editor_game_builder_class_init(G_GNUC_UNUSED EditorGameBuilderClass *klass)
{
    booted_signal = g_signal_new("booted", EDITOR_TYPE_GAME_BUILDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
}

static void editor_game_builder_init(G_GNUC_UNUSED EditorGameBuilder *self)
{
}
