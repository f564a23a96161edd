#include "editor/scenery/brush-options.h"

#include "editor/document/brush.h"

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
    N_OPTIONS
};

static const Option options[N_OPTIONS] = {
    {"Spacing", "segments", "Between the objects of a row", offsetof(Brush, spacing), 1, 64, 1},
    {"Density", "percent", "Of the segments that get an object", offsetof(Brush, density), 1, 100,
     1},
    {"Offset", "units", "Clear ground between the verge and the objects", offsetof(Brush, offset),
     0, 1500, 10},
};

struct _EditorBrushOptions {
    EditorPanel parent;
    GtkLabel *hint;
    GtkWidget *rows[N_OPTIONS], *along;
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
    editor_brush_options_refresh(self);
}

void editor_brush_options_refresh(EditorBrushOptions *self)
{
    EditorDocument *document = editor_panel_document(self);
    const Brush *brush = editor_document_brush(document);
    g_autofree char *hint = g_strdup_printf(
        "Drag %s the road on the plan to %s “%s”. Esc puts the brush down.",
        brush->side == SIDE_ROAD ? "along" : "beside",
        brush->tool == TOOL_ROW ? "paint a row of" : "scatter", brush->kind ? brush->kind : "");
    gtk_label_set_text(self->hint, hint);
    gtk_toggle_button_set_active(self->sides[brush->side], TRUE);
    gtk_widget_set_sensitive(self->rows[OPTION_OFFSET], brush->side != SIDE_ROAD);
    gtk_widget_set_visible(self->rows[OPTION_SPACING], brush->tool == TOOL_ROW);
    gtk_widget_set_visible(self->rows[OPTION_DENSITY], brush->tool != TOOL_ROW);

    Selection selection = editor_document_selection(document);
    guint n_selected = 0;
    for (guint i = 0; i < editor_document_track(document)->sections->len; i++)
        n_selected += selection_has_section(&selection, i);
    const char *verb = brush->tool == TOOL_ROW ? "Paint" : "Scatter";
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

/* Laid out as an EditorSettingRow is. */
static GtkBox *add_row(GtkBox *column, const char *title, const char *unit, const char *help)
{
    GtkBox *caption =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request", 76,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", help, NULL);
    gtk_box_append(caption, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    if (unit)
        gtk_box_append(caption,
                       g_object_new(GTK_TYPE_LABEL, "label", unit, "xalign", 0.0, "css-classes",
                                    (const char *[]){"dim-label", "unit", NULL}, NULL));
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "css-name", "setting", "name", title, NULL);
    gtk_box_append(row, GTK_WIDGET(caption));
    gtk_box_append(column, GTK_WIDGET(row));
    return row;
}

static void add_option(EditorBrushOptions *self, GtkBox *column, guint index)
{
    const Option *option = &options[index];
    GtkBox *row = add_row(column, option->title, option->unit, option->help);
    GtkAdjustment *value = gtk_adjustment_new(option->min, option->min, option->max, option->step,
                                              10 * option->step, 0);
    GtkWidget *controls[] = {
        g_object_new(GTK_TYPE_SCALE, "adjustment", value, "hexpand", TRUE, "round-digits", 0, NULL),
        g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", value, "numeric", TRUE, "width-chars", 5,
                     "max-width-chars", 5, "xalign", 1.0, NULL)};
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        gtk_widget_set_valign(controls[i], GTK_ALIGN_CENTER);
        gtk_accessible_update_property(GTK_ACCESSIBLE(controls[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       option->title, -1);
        gtk_box_append(row, controls[i]);
    }
    g_signal_connect_object(value, "value-changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    self->rows[index] = GTK_WIDGET(row);
    self->values[index] = value;
}

static void add_sides(EditorBrushOptions *self, GtkBox *column)
{
    static const char *const titles[] = {"Left", "Right", "Both", "Road"};
    GtkBox *choices = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "homogeneous", TRUE, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(choices), "linked");
    for (Side side = SIDE_LEFT; side <= SIDE_ROAD; side++) {
        self->sides[side] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", titles[side], "group",
                                         self->sides[SIDE_LEFT], NULL);
        g_signal_connect_swapped(self->sides[side], "clicked", G_CALLBACK(on_changed), self);
        gtk_box_append(choices, GTK_WIDGET(self->sides[side]));
    }
    gtk_box_append(add_row(column, "Side", NULL, "Which side of the road, or on it"),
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
    gtk_box_append(column,
                   g_object_new(GTK_TYPE_LABEL, "label", "Or fill whole sections", "xalign", 0.0,
                                "css-classes",
                                (const char *[]){"caption-heading", "dim-label", NULL}, NULL));
    add_sides(self, column);
    add_option(self, column, OPTION_OFFSET);
    self->along = g_object_new(GTK_TYPE_BUTTON, "action-name", "win.paint-sections", "tooltip-text",
                               "Fill the Selected Sections (Ctrl+Enter)", NULL);
    gtk_box_append(column, self->along);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
}
