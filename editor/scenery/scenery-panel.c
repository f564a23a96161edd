#include "editor/scenery/scenery-panel.h"

#include "editor/scenery/object-commands.h"
#include "editor/scenery/placement-list.h"
#include "editor/widgets/pictures.h"
#include "editor/widgets/setting-row.h"

#define PALETTE_PICTURE_SIZE 34

struct _EditorSceneryPanel {
    EditorPanel parent;
    GtkFlowBox *palette;
    GtkLabel *heading, *budget, *hint;
    GtkStack *inspector;
    GtkDropDown *kind;
    GtkStringList *kinds;
};

G_DEFINE_FINAL_TYPE(EditorSceneryPanel, editor_scenery_panel, EDITOR_TYPE_PANEL)

static void on_palette_activated(EditorSceneryPanel *self, GtkFlowBoxChild *tile)
{
    command_place_object(
        editor_panel_document(self),
        gtk_string_list_get_string(self->kinds, gtk_flow_box_child_get_index(tile)));
}

static void on_kind_chosen(EditorSceneryPanel *self)
{
    const char *kind =
        gtk_string_list_get_string(self->kinds, gtk_drop_down_get_selected(self->kind));
    if (kind && !editor_panel_is_updating(self))
        command_set_kind(editor_panel_document(self), kind);
}

static GtkWidget *create_tile(gpointer item, gpointer self)
{
    const char *kind = gtk_string_object_get_string(item);
    Theme *theme = editor_document_theme(editor_panel_document(self));
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_box_append(GTK_BOX(tile),
                   g_object_new(GTK_TYPE_IMAGE, "paintable", kind_picture(theme, kind),
                                "pixel-size", PALETTE_PICTURE_SIZE, NULL));
    gtk_box_append(GTK_BOX(tile),
                   g_object_new(GTK_TYPE_LABEL, "label", kind, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 8, "css-classes",
                                (const char *[]){"caption", NULL}, NULL));
    g_autofree char *tip = g_strdup_printf("Place “%s” ahead of the car", kind);
    gtk_widget_set_tooltip_text(tile, tip);
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, kind);
    gtk_drag_source_set_content(source, content);
    gtk_drag_source_set_icon(source, GDK_PAINTABLE(kind_picture(theme, kind)), 48, 96);
    gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(source));
    return tile;
}

static void list_kinds(EditorSceneryPanel *self, const Theme *theme)
{
    g_autofree const char **names = g_new0(const char *, theme_n_kinds(theme) + 1);
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        names[i] = theme_kind_name(theme, i);
    gtk_string_list_splice(self->kinds, 0, g_list_model_get_n_items(G_LIST_MODEL(self->kinds)),
                           names);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorSceneryPanel *self = EDITOR_SCENERY_PANEL(panel);
    const Theme *theme = editor_document_theme(document);
    if (changes & CHANGED_THEME)
        list_kinds(self, theme);

    Selection selection = editor_document_selection(document);
    const Section *section = track_section(editor_document_track(document), selection.section);
    g_autofree char *heading = g_strdup_printf("In Section %u", selection.section + 1);
    g_autofree char *budget = g_strdup_printf(
        "%u of %d objects", editor_document_lap(document)->n_objects, TRACK_MAX_OBJECTS);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->budget, budget);
    gtk_label_set_text(self->hint, section->placements->len
                                       ? "Select an object to move it, or to repeat it in a row."
                                       : "Click a picture to place that object ahead of the car.");

    gboolean selected = selection.placement != NO_PLACEMENT;
    gtk_stack_set_visible_child_name(self->inspector, selected ? "settings" : "hint");
    guint kind = 0;
    if (selected &&
        theme_find_kind(theme, section_placement(section, selection.placement)->kind, &kind, NULL))
        gtk_drop_down_set_selected(self->kind, kind);
}

static gboolean has_placement(EditorDocument *document)
{
    return editor_document_selection(document).placement != NO_PLACEMENT;
}

static const EditorAction actions[] = {
    {"remove-placement", "Remove the object", "Delete", .yields = TRUE,
     .on_document = command_remove_placement, .applies = has_placement},
    {0},
};

static void editor_scenery_panel_class_init(EditorSceneryPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Scenery", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_PLACEMENT_LIST);
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget,
                                                EDITOR_RESOURCES "/scenery/scenery-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, palette);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, heading);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, budget);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, hint);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, inspector);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, kind);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, kinds);
    gtk_widget_class_bind_template_callback(widget, on_palette_activated);
    gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
}

static void editor_scenery_panel_init(EditorSceneryPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_flow_box_bind_model(self->palette, G_LIST_MODEL(self->kinds), create_tile, self, NULL);
}
