/* It polls, which sees renames, links and folders that do not exist yet, all in the same way. */
#include "editor/theme/art-watch.h"

#include "editor/document/bake-queue.h"
#include "editor/document/files-state.h"
#include "editor/theme/art-notices.h"
#include "export/art/theme-inputs.h"

#define POLL_MILLISECONDS 250

struct _EditorArtWatch {
    GObject parent;
    EditorDocument *document;
    char *location; /* NULL for a stock theme */
    GPtrArray *files;
    char *loaded, *seen; /* the files' state at the last load, and at the last poll */
    guint timer;
};

G_DEFINE_FINAL_TYPE(EditorArtWatch, editor_art_watch, G_TYPE_OBJECT)

static guint problem_signal;

/* Takes both. */
static void remember(EditorArtWatch *self, GPtrArray *files, char *state)
{
    g_clear_pointer(&self->files, g_ptr_array_unref);
    g_free(self->loaded);
    self->files = files;
    self->loaded = state;
}

typedef struct {
    EditorArtWatch *watch;
    ThemeOrder order;
    GPtrArray *files;
    char *state;
} Reload;

static gboolean start_reload(gpointer data, EditorDocument *document)
{
    theme_order_init(&((Reload *)data)->order, document, editor_document_track(document)->theme);
    return TRUE;
}

static void load(gpointer data)
{
    Reload *reload = data;
    reload->files = theme_input_files(reload->order.name, reload->order.base);
    reload->state = files_state(reload->files);
    theme_order_fill(&reload->order);
}

static void finish_reload(gpointer data, EditorDocument *document)
{
    Reload *reload = data;
    ThemeOrder *order = &reload->order;
    EditorArtWatch *self = reload->watch;
    g_autofree char *location = theme_location(order->name, order->base);
    if (!location || g_strcmp0(location, self->location) != 0)
        return;
    remember(self, g_steal_pointer(&reload->files), g_steal_pointer(&reload->state));
    if (order->theme) {
        editor_document_offer_theme(document, order->theme);
        editor_document_reload_theme(document, &order->error);
        editor_document_offer_theme(document, NULL);
    }
    g_autofree char *problem =
        order->error ? art_brief_message(order->error, self->files->pdata[0]) : NULL;
    if (problem)
        editor_document_notice(document, "Cannot reload the theme: %s", problem);
    else
        art_warn_of_gaps(document);
    g_signal_emit(self, problem_signal, 0, problem);
}

static void free_reload(gpointer data)
{
    g_autofree Reload *reload = data;
    theme_order_clear(&reload->order);
    g_clear_pointer(&reload->files, g_ptr_array_unref);
    g_free(reload->state);
    g_object_unref(reload->watch);
}

static void queue_reload(EditorArtWatch *self)
{
    static const BakeJob job = {start_reload, load, finish_reload, free_reload};
    Reload *reload = g_new0(Reload, 1);
    reload->watch = g_object_ref(self);
    bake_queue_add(self->document, &job, reload);
}

/* A change must hold still for one poll, since a program may be in the middle of saving. */
static gboolean on_poll(gpointer data)
{
    EditorArtWatch *self = data;
    g_autofree char *before = self->seen;
    self->seen = files_state(self->files);
    if (g_strcmp0(self->seen, before) == 0 && !g_str_equal(self->seen, self->loaded) &&
        bake_queue_is_idle(self->document))
        queue_reload(self);
    return G_SOURCE_CONTINUE;
}

static void on_changed(EditorArtWatch *self, guint changes)
{
    if (!(changes & (CHANGED_THEME | CHANGED_FILE)))
        return;
    const char *name = editor_document_track(self->document)->theme;
    const char *folder = editor_document_folder(self->document);
    g_autofree char *before = self->location;
    self->location = theme_location(name, folder);
    if (changes != CHANGED_ALL && g_strcmp0(before, self->location) == 0)
        return;
    GPtrArray *files = theme_input_files(name, folder);
    /* A save has copied the files as they are now, which may be newer than what is shown. */
    gboolean is_copy = changes != CHANGED_ALL && changes & CHANGED_FILE;
    remember(self, files, is_copy ? g_strdup("") : files_state(files));
    g_clear_handle_id(&self->timer, g_source_remove);
    if (files->len > 0)
        self->timer = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
    g_signal_emit(self, problem_signal, 0, NULL);
}

EditorArtWatch *art_watch_new(EditorDocument *document)
{
    EditorArtWatch *self = g_object_new(EDITOR_TYPE_ART_WATCH, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self, CHANGED_ALL);
    return self;
}

static void editor_art_watch_finalize(GObject *object)
{
    EditorArtWatch *self = EDITOR_ART_WATCH(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    remember(self, NULL, NULL);
    g_object_unref(self->document);
    g_free(self->location);
    g_free(self->seen);
    G_OBJECT_CLASS(editor_art_watch_parent_class)->finalize(object);
}

static void editor_art_watch_class_init(EditorArtWatchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_art_watch_finalize;
    problem_signal = g_signal_new("problem", EDITOR_TYPE_ART_WATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void editor_art_watch_init(G_GNUC_UNUSED EditorArtWatch *self)
{
}
