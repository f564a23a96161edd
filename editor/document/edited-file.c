#include "editor/document/edited-file.h"

#include "editor/document/loaded-track.h"

#include <string.h>

typedef struct {
    char *path, *checksum;
    FileState state;
    char *saved_text; /* as the history has it; NULL for a recovered draft */
    History *history;
} EditorFilePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(EditorFile, editor_file, G_TYPE_OBJECT)

static guint changed_signal, notice_signal;

static EditorFilePrivate *private_of(EditorFile *self)
{
    return editor_file_get_instance_private(self);
}

const char *editor_file_path(EditorFile *self)
{
    return private_of(self)->path;
}

const char *editor_file_checksum(EditorFile *self)
{
    return private_of(self)->checksum;
}

char *editor_file_label(EditorFile *self)
{
    const char *name = EDITOR_FILE_GET_CLASS(self)->name(self), *path = editor_file_path(self);
    return !name[0] && path ? g_filename_display_basename(path) : g_strdup(track_label(name));
}

History *editor_file_history(EditorFile *self)
{
    return private_of(self)->history;
}

FileState editor_file_check(EditorFile *self)
{
    EditorFilePrivate *private = private_of(self);
    if (!private->path)
        return FILE_AS_LEFT;
    g_autofree char *checksum = file_checksum(private->path);
    FileState state = g_file_test(private->path, G_FILE_TEST_EXISTS) ? FILE_CHANGED : FILE_GONE;
    if (checksum && g_strcmp0(checksum, private->checksum) == 0)
        state = FILE_AS_LEFT;
    if (state != private->state) {
        private->state = state;
        editor_file_emit_changed(self, CHANGED_FILE);
    }
    return state;
}

FileState editor_file_state(EditorFile *self)
{
    return private_of(self)->state;
}

gboolean editor_file_has_edits(EditorFile *self)
{
    return g_strcmp0(private_of(self)->saved_text, history_text(editor_file_history(self))) != 0;
}

gboolean editor_file_is_modified(EditorFile *self)
{
    return editor_file_state(self) != FILE_AS_LEFT || editor_file_has_edits(self);
}

void editor_file_notice(EditorFile *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(self, notice_signal, 0, text);
}

/* The user is looking at the place, so a leading `sections[3].curve: ` would only be noise. */
static const char *without_place(const char *message)
{
    const char *space = strchr(message, ' ');
    return space && space > message && space[-1] == ':' ? space + 1 : message;
}

void editor_file_refuse(EditorFile *self, const char *label, const GError *error)
{
    g_assert(error);
    editor_file_notice(self, "Cannot %s: %s", label, without_place(error->message));
    editor_file_emit_changed(self, CHANGED_REFUSED);
}

void editor_file_emit_changed(EditorFile *self, guint changes)
{
    g_signal_emit(self, changed_signal, 0, changes);
}

static void set_text(char **member, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*member);
    *member = copy;
}

void editor_file_mark_saved(EditorFile *self, const char *path, const char *checksum)
{
    EditorFilePrivate *private = private_of(self);
    set_text(&private->path, path);
    set_text(&private->checksum, checksum);
    set_text(&private->saved_text, history_text(private->history));
    private->state = FILE_AS_LEFT;
}

void editor_file_start(EditorFile *self, const char *text, const char *path, const char *checksum,
                       gboolean unsaved)
{
    EditorFilePrivate *private = private_of(self);
    g_clear_pointer(&private->history, history_free);
    private->history = history_new(text);
    editor_file_mark_saved(self, path, checksum);
    if (unsaved)
        g_clear_pointer(&private->saved_text, g_free);
}

static void editor_file_finalize(GObject *object)
{
    EditorFilePrivate *private = private_of(EDITOR_FILE(object));
    g_clear_pointer(&private->history, history_free);
    g_free(private->path);
    g_free(private->checksum);
    g_free(private->saved_text);
    G_OBJECT_CLASS(editor_file_parent_class)->finalize(object);
}

static void editor_file_class_init(EditorFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_file_finalize;
    changed_signal = g_signal_new("changed", EDITOR_TYPE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    notice_signal = g_signal_new("notice", EDITOR_TYPE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void editor_file_init(G_GNUC_UNUSED EditorFile *self)
{
}
