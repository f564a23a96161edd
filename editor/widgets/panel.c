#include "editor/widgets/panel.h"

#include "engine/base/path.h"

#define FILE_KEY "editor-file"

typedef struct {
    EditorFile *file;
    guint update_depth;
} EditorPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(EditorPanel, editor_panel, ADW_TYPE_BIN)

static void on_changed(EditorPanel *self, guint changes)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(self);
    EditorPanelClass *klass = EDITOR_PANEL_GET_CLASS(self);
    if (!(changes & klass->interests))
        return;
    private->update_depth++;
    if (klass->update)
        klass->update(self, EDITOR_DOCUMENT(private->file), changes);
    else
        klass->update_any(self, changes);
    private->update_depth--;
}

static void attach(GtkWidget *root, EditorFile *file)
{
    if (EDITOR_IS_PANEL(root)) {
        EditorPanelPrivate *private = editor_panel_get_instance_private(EDITOR_PANEL(root));
        private->file = g_object_ref(file);
        g_signal_connect_object(file, "changed", G_CALLBACK(on_changed), root, G_CONNECT_SWAPPED);
        on_changed(EDITOR_PANEL(root), CHANGED_ALL);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        attach(child, file);
}

void editor_panel_attach_all(GtkWindow *window, EditorFile *file)
{
    g_object_set_data(G_OBJECT(window), FILE_KEY, file);
    attach(GTK_WIDGET(window), file);
}

GPtrArray *editor_open_files(void)
{
    GPtrArray *files = g_ptr_array_new();
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next)
        if (g_object_get_data(link->data, FILE_KEY))
            g_ptr_array_add(files, g_object_get_data(link->data, FILE_KEY));
    return files;
}

GtkWindow *editor_window_with(const char *path)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        EditorFile *file = g_object_get_data(link->data, FILE_KEY);
        if (file && editor_file_path(file) && path_is_same_file(editor_file_path(file), path))
            return link->data;
    }
    return NULL;
}

EditorFile *editor_panel_file(gpointer panel)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(panel);
    return private->file;
}

EditorDocument *editor_panel_document(gpointer panel)
{
    EditorFile *file = editor_panel_file(panel);
    return EDITOR_IS_DOCUMENT(file) ? EDITOR_DOCUMENT(file) : NULL;
}

gboolean editor_panel_is_updating(gpointer panel)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(panel);
    return private->update_depth > 0;
}

static void editor_panel_finalize(GObject *object)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(EDITOR_PANEL(object));
    g_clear_object(&private->file);
    G_OBJECT_CLASS(editor_panel_parent_class)->finalize(object);
}

static void editor_panel_dispose(GObject *object)
{
    /* Controls emit signals as they are taken apart. */
    EditorPanelPrivate *private = editor_panel_get_instance_private(EDITOR_PANEL(object));
    private->update_depth++;
    G_OBJECT_CLASS(editor_panel_parent_class)->dispose(object);
}

static void editor_panel_class_init(EditorPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_panel_dispose;
    G_OBJECT_CLASS(klass)->finalize = editor_panel_finalize;
}

static void editor_panel_init(G_GNUC_UNUSED EditorPanel *self)
{
}
