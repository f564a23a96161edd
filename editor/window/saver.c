#include "editor/window/saver.h"

#include "editor/document/bake-queue.h"
#include "editor/document/file-name.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/typing.h"

struct _EditorSaver {
    EditorPanel parent;
    EditorFileBar *file_bar;
    void (*step)(GtkWidget *owner); /* what the user was asked to save for, or NULL */
    GtkWidget *step_owner;
};

G_DEFINE_FINAL_TYPE(EditorSaver, editor_saver, EDITOR_TYPE_PANEL)

gboolean editor_saver_has_step_waiting(EditorSaver *self)
{
    return self->step != NULL;
}

static void give_up(EditorSaver *self)
{
    self->step = NULL;
}

static void go_on(EditorSaver *self)
{
    void (*step)(GtkWidget *) = self->step;
    self->step = NULL;
    if (step)
        step(self->step_owner);
}

typedef struct {
    EditorSaver *saver; /* weak */
    char *path;
    OutputFlags flags;
} Saving;

static void save_to(EditorSaver *self, const char *path, OutputFlags flags);

static void finish_saving(gpointer data, EditorDocument *document)
{
    const Saving *saving = data;
    g_autoptr(GError) error = NULL;
    if (!saving->saver || !gtk_widget_get_root(GTK_WIDGET(saving->saver)))
        return;
    if (editor_document_save(document, saving->path, saving->flags, &error))
        go_on(saving->saver);
    else
        editor_write_failed(
            GTK_WIDGET(saving->saver),
            &(WriteAttempt){saving->path, saving->flags, ON_WRITE(save_to), ON_OWNER(give_up)},
            "Could Not Save the Track", error);
}

static void free_saving(gpointer data)
{
    g_autofree Saving *saving = data;
    g_clear_weak_pointer(&saving->saver);
    g_free(saving->path);
}

/* It takes its turn after any art or colour that is still being baked, so as to hold that too. */
static void save_to(EditorSaver *self, const char *path, OutputFlags flags)
{
    static const BakeJob job = {.finish = finish_saving, .free = free_saving};
    Saving *saving = g_memdup2(&(Saving){NULL, g_strdup(path), flags}, sizeof *saving);
    g_set_weak_pointer(&saving->saver, self);
    bake_queue_add(editor_panel_document(self), &job, saving);
}

static void save_as(EditorSaver *self)
{
    const char *path = editor_document_path(editor_panel_document(self));
    g_autofree char *name = file_name_for_document(editor_panel_document(self), "." TRACK_SUFFIX);
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Save Track", "_Save", CHOOSE_NEW_FILE, TRACK_TYPE,
                                        TRACK_SUFFIX, path, name, .write = ON_WRITE(save_to),
                                        .cancelled = ON_OWNER(give_up)});
}

static void on_overwrite_answered(EditorSaver *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        save_to(self, editor_document_path(editor_panel_document(self)), OUTPUT_DEFAULT);
    else if (answer == ANSWER_ACCEPT)
        save_as(self);
    else
        give_up(self);
}

static void save(EditorSaver *self)
{
    static const Question overwrite = {"Overwrite the Other Changes?",
                                       {"_Cancel", "_Overwrite", [ANSWER_ACCEPT] = "Save _As…"},
                                       ON_ANSWER(on_overwrite_answered)};
    const char *path = editor_document_path(editor_panel_document(self));
    if (!path) {
        save_as(self);
    } else if (editor_document_check_file(editor_panel_document(self)) == FILE_CHANGED) {
        g_autofree char *name = g_filename_display_basename(path);
        editor_ask(GTK_WIDGET(self), &overwrite, "Another program has changed “%s”.", name);
    } else {
        save_to(self, path, OUTPUT_DEFAULT);
    }
}

static void on_save_answered(EditorSaver *self, Answer answer)
{
    if (answer == ANSWER_ACCEPT)
        save(self);
    else if (answer == ANSWER_DESTROY)
        go_on(self);
    else
        give_up(self);
}

void editor_saver_guard(EditorSaver *self, void (*step)(GtkWidget *owner), gpointer owner)
{
    static const Question question = {"Save Changes?",
                                      {"_Cancel", "_Discard", [ANSWER_ACCEPT] = "_Save"},
                                      ON_ANSWER(on_save_answered)};
    if (self->step)
        return;
    finish_typing(GTK_WIDGET(self));
    editor_file_bar_look(self->file_bar);
    if (!editor_document_is_modified(editor_panel_document(self))) {
        step(owner);
        return;
    }
    self->step = step;
    self->step_owner = owner;
    editor_ask(GTK_WIDGET(self), &question,
               "“%s” has changes that will be lost unless you save them.",
               track_label(editor_document_track(editor_panel_document(self))->name));
}

static const EditorAction actions[] = {
    {"save", "Save", "<Control>s", .on_owner = ON_OWNER(save)},
    {"save-as", "Save as", "<Control><Shift>s", .on_owner = ON_OWNER(save_as)},
    {0},
};

static void editor_saver_class_init(EditorSaverClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Saving", actions};
}

static void editor_saver_init(EditorSaver *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

EditorSaver *editor_saver_new(EditorFileBar *file_bar)
{
    EditorSaver *self = g_object_new(EDITOR_TYPE_SAVER, NULL);
    self->file_bar = file_bar;
    return self;
}
