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

static void write_file(EditorSaver *self, const char *path, OutputFlags flags)
{
    EditorFile *file = editor_panel_file(self);
    const EditorFileClass *klass = EDITOR_FILE_GET_CLASS(file);
    g_autofree char *heading = g_strconcat("Could Not Save the ", klass->noun, NULL);
    g_autoptr(GError) error = NULL;
    if (klass->save(file, path, flags, &error))
        go_on(self);
    else
        editor_write_failed(GTK_WIDGET(self),
                            &(WriteAttempt){path, flags, ON_WRITE(save_to), ON_OWNER(give_up)},
                            heading, error);
}

static void finish_saving(gpointer data, G_GNUC_UNUSED EditorDocument *document)
{
    const Saving *saving = data;
    if (saving->saver && gtk_widget_get_root(GTK_WIDGET(saving->saver)))
        write_file(saving->saver, saving->path, saving->flags);
}

static void free_saving(gpointer data)
{
    g_autofree Saving *saving = data;
    g_clear_weak_pointer(&saving->saver);
    g_free(saving->path);
}

/* A track takes its turn after any art or colour that is still being baked, so as to hold that too.
 */
static void save_to(EditorSaver *self, const char *path, OutputFlags flags)
{
    static const BakeJob job = {.finish = finish_saving, .free = free_saving};
    if (!editor_panel_document(self)) {
        write_file(self, path, flags);
        return;
    }
    Saving *saving = g_memdup2(&(Saving){NULL, g_strdup(path), flags}, sizeof *saving);
    g_set_weak_pointer(&saving->saver, self);
    bake_queue_add(editor_panel_document(self), &job, saving);
}

static void save_as(EditorSaver *self)
{
    EditorFile *file = editor_panel_file(self);
    const EditorFileClass *klass = EDITOR_FILE_GET_CLASS(file);
    g_autofree char *ending = g_strconcat(".", klass->suffix, NULL);
    g_autofree char *name = file_name_after(file, ending);
    g_autofree char *title = g_strconcat("Save ", klass->noun, NULL);
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){title, "_Save", CHOOSE_NEW_FILE, klass->plural,
                                        klass->suffix, editor_file_path(file), name,
                                        .write = ON_WRITE(save_to),
                                        .cancelled = ON_OWNER(give_up)});
}

static void on_overwrite_answered(EditorSaver *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        save_to(self, editor_file_path(editor_panel_file(self)), OUTPUT_DEFAULT);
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
    const char *path = editor_file_path(editor_panel_file(self));
    if (!path) {
        save_as(self);
    } else if (editor_file_check(editor_panel_file(self)) == FILE_CHANGED) {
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
    if (!editor_file_is_modified(editor_panel_file(self))) {
        step(owner);
        return;
    }
    self->step = step;
    self->step_owner = owner;
    g_autofree char *label = editor_file_label(editor_panel_file(self));
    editor_ask(GTK_WIDGET(self), &question,
               "“%s” has changes that will be lost unless you save them.", label);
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
