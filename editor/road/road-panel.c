#include "editor/road/road-panel.h"

#include "editor/document/brush.h"
#include "editor/document/navigation.h"
#include "editor/road/section-clipboard.h"
#include "editor/road/section-commands.h"
#include "editor/road/section-list.h"
#include "editor/road/section-menu.h"
#include "editor/road/shape-picker.h"
#include "editor/widgets/setting-row.h"

struct _EditorRoadPanel {
    EditorPanel parent;
    GtkBox *rows;
    GtkStack *pages;
    GtkLabel *heading, *budget;
    GtkToggleButton *swing;
    GtkMenuButton *shapes, *more;
};

G_DEFINE_FINAL_TYPE(EditorRoadPanel, editor_road_panel, EDITOR_TYPE_PANEL)

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorRoadPanel *self = EDITOR_ROAD_PANEL(panel);
    Selection selection = editor_document_selection(document);
    guint count = selection_n_sections(&selection);
    g_autofree char *heading = count > 1 ? g_strdup_printf("%u Sections", count)
                                         : g_strdup_printf("Section %u", selection.section + 1);
    g_autofree char *budget = g_strdup_printf(
        "%u of %d segments", editor_document_lap(document)->n_segments, TRACK_MAX_SEGMENTS);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->budget, budget);
}

static void show_tab(EditorRoadPanel *self)
{
    for (GtkWidget *page = GTK_WIDGET(self), *parent; (parent = gtk_widget_get_parent(page));
         page = parent)
        if (GTK_IS_STACK(parent))
            gtk_stack_set_visible_child(GTK_STACK(parent), page);
}

static void offer_shapes(EditorRoadPanel *self)
{
    show_tab(self);
    gtk_menu_button_popup(self->shapes);
}

static void show_surroundings(EditorRoadPanel *self)
{
    show_tab(self);
    gtk_stack_set_visible_child_name(self->pages, "surroundings");
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
}

static void toggle_pin(EditorDocument *document)
{
    const Setting *setting = setting_find("pinned");
    double pinned = FALSE;
    setting_get(setting, document, &pinned);
    setting_set(setting, document, !pinned, FALSE);
}

static void toggle_swing(EditorRoadPanel *self)
{
    Brush *brush = editor_document_brush(editor_panel_document(self));
    brush->swings = !brush->swings;
    gtk_toggle_button_set_active(self->swing, brush->swings);
    show_tab(self);
    gtk_stack_set_visible_child_name(self->pages, "shape");
}

static gboolean has_several_sections(EditorDocument *document)
{
    return editor_document_track(document)->sections->len > 1;
}

static gboolean is_not_first(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    return !selection_has_section(&selection, 0);
}

static gboolean is_not_last(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    return !selection_has_section(&selection, editor_document_track(document)->sections->len - 1);
}

/* Keys that are pressed with an object selected are not meant for its whole section. */
static gboolean has_no_object(EditorDocument *document)
{
    return editor_document_selection(document).placement == NO_PLACEMENT;
}

static const EditorAction actions[] = {
    {"add-section", "Add a section", "<Control>t", .on_document = command_add_section},
    {"insert-shape", "Insert a shape", "<Control>i", .on_owner = ON_OWNER(offer_shapes)},
    {"show-surroundings", "Name and surroundings", "F2", .on_owner = ON_OWNER(show_surroundings)},
    {"remove-section", .on_document = command_remove_section, .applies = has_several_sections},
    {"split-section", "Split at the car", "<Control>k", .on_document = command_split_at_car},
    {"join-sections", "Join", "<Control>j", .on_document = command_join_sections,
     .applies = has_several_sections},
    {"duplicate-sections", "Duplicate", "<Control>d", .yields = TRUE,
     .on_document = command_duplicate_sections, .applies = has_no_object},
    {"mirror-sections", "Mirror", "<Control><Shift>m", .on_document = command_mirror_sections},
    {"move-section-earlier", "Move earlier", "<Alt>Up", .on_document = command_move_section_earlier,
     .applies = is_not_first},
    {"move-section-later", "Move later", "<Alt>Down", .on_document = command_move_section_later,
     .applies = is_not_last},
    {"cut-sections", "Cut", "<Control>x", .yields = TRUE, .on_owner = sections_cut,
     .applies = has_no_object},
    {"copy-sections", "Copy", "<Control>c", .yields = TRUE, .on_owner = sections_copy,
     .applies = has_no_object},
    {"paste-sections", "Paste", "<Control>v", .yields = TRUE, .on_owner = sections_paste},
    {"select-all-sections", "Select every section", "<Control>a", .yields = TRUE,
     .on_document = command_select_all},
    {"pin-sections", "Pin or unpin", "<Control><Shift>p", .on_document = toggle_pin},
    {"swing", "Let edits swing the rest of the road", "<Control>u",
     .on_owner = ON_OWNER(toggle_swing)},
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
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, rows);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, pages);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, heading);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, budget);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, shapes);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, more);
    gtk_widget_class_bind_template_child(widget, EditorRoadPanel, swing);
    gtk_widget_class_bind_template_callback(widget, toggle_swing);
}

static void editor_road_panel_init(EditorRoadPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    setting_rows_fill(self->rows, OWNER_SECTION);
    g_autoptr(GMenu) menu = section_menu_new("Split at the Car", "win.split-section");
    gtk_menu_button_set_menu_model(self->more, G_MENU_MODEL(menu));
    gtk_menu_button_set_popover(self->shapes, shape_picker_new(EDITOR_PANEL(self)));
}
