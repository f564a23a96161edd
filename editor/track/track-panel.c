#include "editor/track/track-panel.h"

#include "editor/document/theme-path.h"
#include "editor/theme/theme-commands.h"
#include "editor/track/track-commands.h"
#include "editor/widgets/setting-row.h"

#include <string.h>

struct _EditorTrackPanel {
    EditorPanel parent;
    GtkEditable *name;
    GtkDropDown *theme;
    GtkStringList *themes; /* the stock ones, then the track's own if it came with one */
};

G_DEFINE_FINAL_TYPE(EditorTrackPanel, editor_track_panel, EDITOR_TYPE_PANEL)

static void on_name_changed(EditorTrackPanel *self)
{
    if (!editor_panel_is_updating(self))
        command_rename(editor_panel_document(self), gtk_editable_get_text(self->name));
}

static void on_theme_chosen(EditorTrackPanel *self)
{
    const char *name =
        gtk_string_list_get_string(self->themes, gtk_drop_down_get_selected(self->theme));
    if (name && !editor_panel_is_updating(self))
        command_set_theme(editor_panel_document(self), name);
}

static void list_themes(EditorTrackPanel *self, const char *current)
{
    gtk_string_list_splice(self->themes, 0, g_list_model_get_n_items(G_LIST_MODEL(self->themes)),
                           theme_stock_names());
    if (theme_stock_index(current) < 0)
        gtk_string_list_append(self->themes, current);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorTrackPanel *self = EDITOR_TRACK_PANEL(panel);
    const Track *track = editor_document_track(document);
    if (strcmp(gtk_editable_get_text(self->name), track->name) != 0)
        gtk_editable_set_text(self->name, track->name);
    if (changes & CHANGED_FILE)
        list_themes(self, track->theme);
    int stock = theme_stock_index(track->theme);
    guint last = g_list_model_get_n_items(G_LIST_MODEL(self->themes)) - 1;
    gtk_drop_down_set_selected(self->theme, stock >= 0 ? (guint)stock : last);
}

static void editor_track_panel_class_init(EditorTrackPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/track/track-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, name);
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, theme);
    gtk_widget_class_bind_template_child(widget, EditorTrackPanel, themes);
    gtk_widget_class_bind_template_callback(widget, on_name_changed);
    gtk_widget_class_bind_template_callback(widget, on_theme_chosen);
}

static void editor_track_panel_init(EditorTrackPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->name), TRACK_MAX_NAME);
}
