#include "editor/track/track-panel.h"

#include "editor/track/track-commands.h"
#include "editor/widgets/setting-row.h"

#include <string.h>

struct _EditorTrackPanel {
    EditorPanel parent;
    GtkEditable *name;
};

G_DEFINE_FINAL_TYPE(EditorTrackPanel, editor_track_panel, EDITOR_TYPE_PANEL)

static void on_name_changed(EditorTrackPanel *self)
{
    if (!editor_panel_is_updating(self))
        command_rename(editor_panel_document(self), gtk_editable_get_text(self->name));
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorTrackPanel *self = EDITOR_TRACK_PANEL(panel);
    const Track *track = editor_document_track(document);
    if (strcmp(gtk_editable_get_text(self->name), track->name) != 0)
        gtk_editable_set_text(self->name, track->name);
}

static void editor_track_panel_class_init(EditorTrackPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/track/track-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, name);
    gtk_widget_class_bind_template_callback(widget, on_name_changed);
}

static void editor_track_panel_init(EditorTrackPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->name), TRACK_MAX_NAME);
}
