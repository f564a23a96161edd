#include "editor/scenery/brush-options.h"

#include "editor/document/brush.h"
#include "editor/widgets/captioned-row.h"

#include <math.h>

typedef struct {
    const char *title, *unit, *help;
    gsize offset; /* of an int in Brush */
    int min, max, step;
} Option;

enum {
    OPTION_SPACING,
    OPTION_DENSITY,
    OPTION_OFFSET,
    OPTION_REACH,
    N_OPTIONS
};

static const Option options[N_OPTIONS] = {
    {"Spacing", "segments", "Between the objects of a row", offsetof(Brush, spacing), 1, 64, 1},
    {"Density", "percent", "Of the segments that get an object", offsetof(Brush, density), 1, 100,
     1},
    {"Offset", "units", "Clear ground between the verge and the objects", offsetof(Brush, offset),
     0, 1500, 10},
    {"Size", "pixels", "From the pointer to the brush’s edge", offsetof(Brush, reach), 4, 80, 1},
};

struct _EditorBrushOptions {
    EditorPanel parent;
    GtkLabel *hint;
    GtkWidget *rows[N_OPTIONS], *along;
    GtkCheckButton *one_kind;
    GtkAdjustment *values[N_OPTIONS];
    GtkToggleButton *sides[SIDE_ROAD + 1];
};

G_DEFINE_FINAL_TYPE(EditorBrushOptions, editor_brush_options, EDITOR_TYPE_PANEL)

static void on_changed(EditorBrushOptions *self)
{
    if (editor_panel_is_updating(self))
        return;
    Brush *brush = editor_document_brush(editor_panel_document(self));
    for (guint i = 0; i < N_OPTIONS; i++)
        G_STRUCT_MEMBER(int, brush, options[i].offset) =
            (int)lround(gtk_adjustment_get_value(self->values[i]));
    for (Side side = SIDE_LEFT; side <= SIDE_ROAD; side++)
        if (gtk_toggle_button_get_active(self->sides[side]))
            brush->side = side;
    brush->rubs_one_kind = gtk_check_button_get_active(self->one_kind);
    editor_brush_options_refresh(self);
}

static char *describe(const Brush *brush)
{
    if (tool_rubs(brush->tool))
        return g_strdup_printf(
            "Drag over objects on the plan to remove %s. Esc puts the brush down.",
            brush->tool == TOOL_THIN ? "every second one" : "them");
    return g_strdup_printf("Drag %s the road on the plan to %s “%s”. Esc puts the brush down.",
                           brush->side == SIDE_ROAD ? "along" : "beside",
                           brush->tool == TOOL_ROW ? "paint a row of" : "scatter",
                           brush->kind ? brush->kind : "");
}

void editor_brush_options_refresh(EditorBrushOptions *self)
{
    EditorDocument *document = editor_panel_document(self);
    const Brush *brush = editor_document_brush(document);
    g_autofree char *hint = describe(brush);
    gtk_label_set_text(self->hint, hint);
    gtk_toggle_button_set_active(self->sides[brush->side], TRUE);
    gtk_widget_set_sensitive(self->rows[OPTION_OFFSET], brush->side != SIDE_ROAD);
    gtk_widget_set_visible(self->rows[OPTION_SPACING], brush->tool == TOOL_ROW);
    gtk_widget_set_visible(self->rows[OPTION_DENSITY], brush->tool == TOOL_SCATTER);
    gtk_widget_set_visible(self->rows[OPTION_OFFSET], !tool_rubs(brush->tool));
    gtk_widget_set_visible(self->rows[OPTION_REACH], tool_rubs(brush->tool));
    gtk_widget_set_visible(GTK_WIDGET(self->one_kind), tool_rubs(brush->tool));

    Selection selection = editor_document_selection(document);
    guint n_selected = 0;
    for (guint i = 0; i < editor_document_track(document)->sections->len; i++)
        n_selected += selection_has_section(&selection, i);
    static const char *const verbs[N_TOOLS] = {
        [TOOL_SCATTER] = "Scatter", [TOOL_ERASE] = "Erase", [TOOL_THIN] = "Thin"};
    const char *verb = verbs[brush->tool] ? verbs[brush->tool] : "Paint";
    g_autofree char *label =
        n_selected > 1 ? g_strdup_printf("%s Along %u Sections", verb, n_selected)
                       : g_strdup_printf("%s Along Section %u", verb, selection.section + 1);
    gtk_button_set_label(GTK_BUTTON(self->along), label);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorBrushOptions *self = EDITOR_BRUSH_OPTIONS(panel);
    const Brush *brush = editor_document_brush(document);
    for (guint i = 0; i < N_OPTIONS && changes == CHANGED_ALL; i++)
        gtk_adjustment_set_value(self->values[i], G_STRUCT_MEMBER(int, brush, options[i].offset));
    editor_brush_options_refresh(self);
}

static void add_option(EditorBrushOptions *self, GtkBox *column, guint index)
{
    const Option *option = &options[index];
    GtkBox *row = captioned_row_add(column, option->title, option->unit, option->help);
    GtkAdjustment *value = gtk_adjustment_new(option->min, option->min, option->max, option->step,
                                              10 * option->step, 0);
    GtkWidget *controls[] = {
        g_object_new(GTK_TYPE_SCALE, "adjustment", value, "hexpand", TRUE, "round-digits", 0, NULL),
        g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", value, "numeric", TRUE, "width-chars", 5,
                     "max-width-chars", 5, "xalign", 1.0, NULL)};
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        gtk_widget_set_valign(controls[i], GTK_ALIGN_CENTER);
        gtk_box_append(row, widget_labelled(controls[i], option->title));
    }
    g_signal_connect_object(value, "value-changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    self->rows[index] = GTK_WIDGET(row);
    self->values[index] = value;
}

static void add_sides(EditorBrushOptions *self, GtkBox *column)
{
    static const char *const titles[] = {"Left", "Right", "Both", "Road"};
    GtkBox *choices = linked_box_new();
    for (Side side = SIDE_LEFT; side <= SIDE_ROAD; side++) {
        self->sides[side] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", titles[side], "group",
                                         self->sides[SIDE_LEFT], NULL);
        g_signal_connect_swapped(self->sides[side], "clicked", G_CALLBACK(on_changed), self);
        gtk_box_append(choices, GTK_WIDGET(self->sides[side]));
    }
    gtk_box_append(captioned_row_add(column, "Side", NULL, "Which side of the road, or on it"),
                   GTK_WIDGET(choices));
}

static void editor_brush_options_class_init(EditorBrushOptionsClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_SELECTION;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_brush_options_init(EditorBrushOptions *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(column), "brush-options");
    self->hint = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "max-width-chars", 20, NULL);
    gtk_box_append(column, GTK_WIDGET(self->hint));
    add_option(self, column, OPTION_SPACING);
    add_option(self, column, OPTION_DENSITY);
    add_option(self, column, OPTION_REACH);
    self->one_kind =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", "Only the kind of the marked picture", NULL);
    g_signal_connect_swapped(self->one_kind, "toggled", G_CALLBACK(on_changed), self);
    gtk_box_append(column, GTK_WIDGET(self->one_kind));
    gtk_box_append(column,
                   g_object_new(GTK_TYPE_LABEL, "label", "Or brush whole sections", "xalign", 0.0,
                                "css-classes",
                                (const char *[]){"caption-heading", "dim-label", NULL}, NULL));
    add_sides(self, column);
    add_option(self, column, OPTION_OFFSET);
    self->along = g_object_new(GTK_TYPE_BUTTON, "action-name", "win.paint-sections", "tooltip-text",
                               "Brush the Selected Sections (Ctrl+Enter)", NULL);
    gtk_box_append(column, self->along);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
}
