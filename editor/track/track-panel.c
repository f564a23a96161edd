#include "editor/track/track-panel.h"

#include "editor/widgets/setting-row.h"

struct _EditorTrackPanel {
    EditorPanel parent;
    GtkBox *rows, *first_wave, *second_wave;
};

G_DEFINE_FINAL_TYPE(EditorTrackPanel, editor_track_panel, EDITOR_TYPE_PANEL)

static void editor_track_panel_class_init(EditorTrackPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/track/track-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, rows);
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, first_wave);
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, second_wave);
}

static void editor_track_panel_init(EditorTrackPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    setting_rows_fill(self->rows, OWNER_TRACK);
    setting_rows_fill(self->first_wave, OWNER_FIRST_WAVE);
    setting_rows_fill(self->second_wave, OWNER_SECOND_WAVE);
}
