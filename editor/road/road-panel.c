#include "editor/road/road-panel.h"

#include "editor/road/section-commands.h"
#include "editor/road/section-list.h"
#include "editor/widgets/setting-row.h"

struct _EditorRoadPanel {
    EditorPanel parent;
    GtkLabel *heading, *budget;
};

G_DEFINE_FINAL_TYPE(EditorRoadPanel, editor_road_panel, EDITOR_TYPE_PANEL)

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorRoadPanel *self = EDITOR_ROAD_PANEL(panel);
    g_autofree char *heading =
        g_strdup_printf("Section %u", editor_document_selection(document).section + 1);
    g_autofree char *budget = g_strdup_printf(
        "%u of %d segments", editor_document_lap(document)->n_segments, TRACK_MAX_SEGMENTS);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->budget, budget);
}

static gboolean has_several_sections(EditorDocument *document)
{
    return editor_document_track(document)->sections->len > 1;
}

static gboolean is_not_first(EditorDocument *document)
{
    return editor_document_selection(document).section > 0;
}

static gboolean is_not_last(EditorDocument *document)
{
    return editor_document_selection(document).section + 1 <
           editor_document_track(document)->sections->len;
}

static const EditorAction actions[] = {
    {"add-section", "Add a section", "<Control>t", .on_document = command_add_section},
    {"remove-section", .on_document = command_remove_section, .applies = has_several_sections},
    {"move-section-earlier", "Move earlier", "<Alt>Up", .on_document = command_move_section_earlier,
     .applies = is_not_first},
    {"move-section-later", "Move later", "<Alt>Down", .on_document = command_move_section_later,
     .applies = is_not_last},
    {0},
};

static void editor_road_panel_class_init(EditorRoadPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Road", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_SECTION_LIST);
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/road/road-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, heading);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, budget);
}

static void editor_road_panel_init(EditorRoadPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
