#include "editor/widgets/panel.h"

typedef struct {
    EditorDocument *document;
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
    klass->update(self, private->document, changes);
    private->update_depth--;
}

void editor_panel_attach_all(GtkWidget *root, EditorDocument *document)
{
    if (EDITOR_IS_PANEL(root)) {
        EditorPanelPrivate *private = editor_panel_get_instance_private(EDITOR_PANEL(root));
        private->document = g_object_ref(document);
        g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), root,
                                G_CONNECT_SWAPPED);
        on_changed(EDITOR_PANEL(root), CHANGED_ALL);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        editor_panel_attach_all(child, document);
}

EditorDocument *editor_panel_document(gpointer panel)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(panel);
    return private->document;
}

gboolean editor_panel_is_updating(gpointer panel)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(panel);
    return private->update_depth > 0;
}

static void editor_panel_finalize(GObject *object)
{
    EditorPanelPrivate *private = editor_panel_get_instance_private(EDITOR_PANEL(object));
    g_clear_object(&private->document);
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
