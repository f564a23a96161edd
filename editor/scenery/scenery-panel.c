#include "editor/scenery/scenery-panel.h"

#include "editor/document/brush.h"
#include "editor/scenery/art-commands.h"
#include "editor/scenery/brush-options.h"
#include "editor/scenery/handful-commands.h"
#include "editor/scenery/handful-inspector.h"
#include "editor/scenery/inspector.h"
#include "editor/scenery/kind-page.h"
#include "editor/scenery/palette.h"
#include "editor/scenery/placement-list.h"
#include "editor/theme/art-editor.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"

struct _EditorSceneryPanel {
    EditorPanel parent;
    EditorPalette *palette;
    GtkWidget *tools; /* a toggle for each Tool but the plan's */
    GtkLabel *heading, *budget, *hint;
    GtkStack *details;
    GtkWidget *objects; /* all that the kind's page takes the place of */
    EditorKindPage *kind_page;
    EditorBrushOptions *options;
};

G_DEFINE_FINAL_TYPE(EditorSceneryPanel, editor_scenery_panel, EDITOR_TYPE_PANEL)

static gboolean has_placement(EditorDocument *document)
{
    return editor_document_selection(document).placement != NO_PLACEMENT;
}

static gboolean has_one_placement(EditorDocument *document)
{
    return editor_document_selection(document).placement >= 0;
}

/* The ground brush is the plan's. */
static Tool tool_in_hand(EditorDocument *document)
{
    Tool tool = editor_document_brush(document)->tool;
    return tool == TOOL_GROUND ? TOOL_PLACE : tool;
}

static const char *hint_for(EditorDocument *document)
{
    if (tool_in_hand(document) == TOOL_SELECT)
        return "Drag a box round objects on the plan, or click a picture for all of its kind. "
               "Shift adds to them, and Ctrl+click takes one in or out.";
    guint section = editor_document_selection(document).section;
    return track_section(editor_document_track(document), section)->placements->len
               ? "Select an object to set its place, or drag a picture to the plan or the preview."
               : "Click a picture to place it ahead of the car, or drag it to the plan or the "
                 "preview.";
}

static void show_tool(EditorSceneryPanel *self)
{
    EditorDocument *document = editor_panel_document(self);
    Brush *brush = editor_document_brush(document);
    const Theme *theme = editor_document_theme(document);
    guint kind = 0;
    if (!brush->kind || !theme_find_kind(theme, brush->kind, &kind, NULL))
        kind = 0;
    brush->kind = g_intern_string(theme_kind_name(theme, kind));

    Tool tool = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(self->tools); button;
         button = gtk_widget_get_next_sibling(button), tool++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), tool == tool_in_hand(document));
    gboolean has_brush = scenery_brush_kind(document) || tool_rubs(brush->tool);
    const char *page = has_brush                    ? "brush"
                       : has_many_objects(document) ? "handful"
                       : has_placement(document)    ? "inspector"
                                                    : "hint";
    gtk_stack_set_visible_child_name(self->details, page);
    gtk_label_set_text(self->hint, hint_for(document));
    gboolean edits_kind = brush->tool == TOOL_KIND;
    if (edits_kind)
        editor_kind_page_refresh(self->kind_page);
    gtk_widget_set_visible(self->objects, !edits_kind);
    /* Coming back to the tab would return the keyboard to a page that is only hidden. */
    g_object_set(self->kind_page, "visible", edits_kind, "sensitive", edits_kind, NULL);
    editor_palette_mark(self->palette, has_brush || edits_kind ? brush->kind : NULL);
    editor_brush_options_refresh(self->options);
}

static void take_tool(EditorSceneryPanel *self, Tool tool)
{
    editor_document_take_tool(editor_panel_document(self), tool);
}

static void on_tool_clicked(EditorSceneryPanel *self, GtkWidget *button)
{
    Tool tool = 0;
    while ((button = gtk_widget_get_prev_sibling(button)))
        tool++;
    take_tool(self, tool);
}

static void take_brush(EditorSceneryPanel *self, Tool tool)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to-scenery", NULL);
    take_tool(self, tool);
}

static void take_row_brush(EditorSceneryPanel *self)
{
    take_brush(self, TOOL_ROW);
}

static void take_scatter_brush(EditorSceneryPanel *self)
{
    take_brush(self, TOOL_SCATTER);
}

static void take_select_tool(EditorSceneryPanel *self)
{
    take_brush(self, TOOL_SELECT);
}

static void take_eraser(EditorSceneryPanel *self)
{
    take_brush(self, TOOL_ERASE);
}

static void take_thinner(EditorSceneryPanel *self)
{
    take_brush(self, TOOL_THIN);
}

/* When the tab is left, where nothing would show that a drag on the plan still paints. */
static void put_brush_down(EditorSceneryPanel *self)
{
    if (!editor_panel_is_updating(self) && tool_in_hand(editor_panel_document(self)) != TOOL_PLACE)
        take_tool(self, TOOL_PLACE);
}

static void on_kind_chosen(EditorSceneryPanel *self, const char *kind)
{
    EditorDocument *document = editor_panel_document(self);
    Brush *brush = editor_document_brush(document);
    brush->kind = g_intern_string(kind);
    if (kind_is_for_road(editor_document_theme(document), kind))
        brush->side = SIDE_ROAD;
    else if (brush->side == SIDE_ROAD)
        brush->side = SIDE_BOTH;
    if (brush->tool == TOOL_SELECT)
        command_select_kind(document, brush->kind);
    else if (tool_in_hand(document) == TOOL_PLACE)
        command_place_object(document, brush->kind);
    show_tool(self);
}

static void add_art(EditorSceneryPanel *self, const char *path)
{
    command_add_art(editor_panel_document(self), path);
}

static void add_dropped_art(EditorSceneryPanel *self, const char *const *paths)
{
    for (; *paths; paths++)
        add_art(self, *paths);
}

static void choose_art(EditorSceneryPanel *self)
{
    ask_for_art(GTK_WIDGET(self), FALSE, ON_CHOSEN(add_art));
}

/* That of the picture with the keyboard, or else of a selected object, or else of the brush. */
static void edit_kind(EditorSceneryPanel *self)
{
    EditorDocument *document = editor_panel_document(self);
    g_autoptr(GArray) selected = selected_objects(document);
    const char *kind = editor_palette_focused_kind(self->palette);
    if (!kind && selected->len > 0)
        kind = editor_document_lap(document)->objects[g_array_index(selected, guint, 0)].kind;
    if (kind)
        editor_document_brush(document)->kind = kind;
    take_brush(self, TOOL_KIND);
    editor_kind_page_focus(self->kind_page);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorSceneryPanel *self = EDITOR_SCENERY_PANEL(panel);
    Selection selection = editor_document_selection(document);
    g_autofree char *heading = g_strdup_printf("In Section %u", selection.section + 1);
    g_autofree char *budget = g_strdup_printf(
        "%u of %d", track_n_objects(editor_document_track(document)), TRACK_MAX_OBJECTS);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->budget, budget);
    /* Picking an object asks for its place, not for its kind. */
    Brush *brush = editor_document_brush(document);
    if (changes == CHANGED_SELECTION && has_placement(document) && brush->tool == TOOL_KIND)
        brush->tool = TOOL_PLACE;
    if (editor_panel_document(self->kind_page))
        show_tool(self);
}

static const EditorAction actions[] = {
    {"row-brush", "Take the row brush", "<Control>b", .on_owner = ON_OWNER(take_row_brush)},
    {"scatter-brush", "Take the scatter brush", "<Control><Shift>b",
     .on_owner = ON_OWNER(take_scatter_brush)},
    {"erase-brush", "Take the eraser", "<Control><Shift>x", .on_owner = ON_OWNER(take_eraser)},
    {"thin-brush", "Take the thinning brush", "<Control><Shift>t",
     .on_owner = ON_OWNER(take_thinner)},
    {"paint-sections", "Brush along the selected sections", "<Control>Return",
     .on_document = command_paint_sections},
    {"mark-selected-bends", "Chevrons on the selected bends", "<Control>h",
     .on_document = command_mark_selected_bends},
    {"mark-all-bends", "Chevrons on every bend", "<Control><Shift>h",
     .on_document = command_mark_all_bends},
    {"add-slalom", "Slalom along the selected sections", "<Control>l",
     .on_document = command_add_slalom},
    {"add-roadworks", "Roadworks along the selected sections", "<Control>r",
     .on_document = command_add_roadworks},
    {"duplicate-placement", "Duplicate the object", "<Control><Shift>d",
     .on_document = command_duplicate_placement, .applies = has_one_placement},
    {"remove-placement", "Remove the selected objects", "Delete", .yields = TRUE,
     .on_document = command_remove_placement, .applies = has_placement},
    {"clear-sections", "Clear the selected sections", "<Control><Shift>Delete", .yields = TRUE,
     .on_document = command_clear_sections},
    {"select-tool", "Take the tool that selects many objects", "<Control>f",
     .on_owner = ON_OWNER(take_select_tool)},
    {"select-objects", "Select the objects of the selected sections", "<Control><Shift>a",
     .yields = TRUE, .on_document = command_select_objects_of_sections},
    {"select-same-kinds", "Select all objects of the same kinds", "<Control><Shift>k",
     .on_document = command_select_same_kinds, .applies = has_placement},
    {"move-ahead", "Move the objects ahead", "<Control><Shift>Up", .yields = TRUE,
     .on_document = command_move_objects_ahead, .applies = has_many_objects},
    {"move-back", "Move them back", "<Control><Shift>Down", .yields = TRUE,
     .on_document = command_move_objects_back, .applies = has_many_objects},
    {"move-in", "Move them towards the road", "<Control><Shift>Left", .yields = TRUE,
     .on_document = command_move_objects_inwards, .applies = has_many_objects},
    {"move-out", "Move them away from the road", "<Control><Shift>Right", .yields = TRUE,
     .on_document = command_move_objects_outwards, .applies = has_many_objects},
    {"mirror-objects", "Mirror their drawings", "<Control><Shift>r",
     .on_document = command_mirror_objects, .applies = has_many_objects},
    {"swap-sides", "Swap their sides", "<Control><Shift>w", .on_document = command_swap_sides,
     .applies = has_many_objects},
    {"thin-objects", .on_document = command_thin_objects, .applies = has_many_objects},
    {"add-art", "Add a picture or mesh", "<Control><Alt>a", .on_owner = ON_OWNER(choose_art)},
    {"edit-kind", "Edit the kind: its name, art and keys", "<Alt>Return",
     .on_owner = ON_OWNER(edit_kind)},
    {0},
};

static void editor_scenery_panel_class_init(EditorSceneryPanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Scenery", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_TOOL;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_BRUSH_OPTIONS);
    g_type_ensure(EDITOR_TYPE_HANDFUL_INSPECTOR);
    g_type_ensure(EDITOR_TYPE_INSPECTOR);
    g_type_ensure(EDITOR_TYPE_KIND_PAGE);
    g_type_ensure(EDITOR_TYPE_PALETTE);
    g_type_ensure(EDITOR_TYPE_PLACEMENT_LIST);
    gtk_widget_class_set_template_from_resource(widget,
                                                EDITOR_RESOURCES "/scenery/scenery-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, palette);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, tools);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, heading);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, budget);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, hint);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, details);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, objects);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, kind_page);
    gtk_widget_class_bind_template_child(widget, EditorSceneryPanel, options);
    gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
    gtk_widget_class_bind_template_callback(widget, on_tool_clicked);
    gtk_widget_class_bind_template_callback(widget, put_brush_down);
    gtk_widget_class_bind_template_callback(widget, show_tool);
}

static void editor_scenery_panel_init(EditorSceneryPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    accept_dropped_art(GTK_WIDGET(self), ON_ART(add_dropped_art), self);
}
