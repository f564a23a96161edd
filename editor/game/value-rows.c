#include "editor/game/value-rows.h"

#include "editor/game/game-panel.h"

#include <math.h>

#define TITLE_WIDTH 96

struct _EditorValueRow {
    EditorPanel parent;
    const char *key;
    guint item;
    View view;
    char *label;        /* of its edits */
    gboolean continues; /* the next value belongs to the same typing or drag as the last */
    GtkBox *line;
    /* It has one of these three sets. */
    GtkEditable *entry;
    GtkLabel *warning;
    TextUse use;

    GtkAdjustment *number;
    double usual;

    GtkCheckButton *check;
    const char *word;
};

G_DEFINE_FINAL_TYPE(EditorValueRow, editor_value_row, EDITOR_TYPE_PANEL)

static Slot slot_of(EditorValueRow *self)
{
    return panel_slot(self, self->key, self->item);
}

static void on_entered(EditorValueRow *self)
{
    self->continues = FALSE;
    if (!editor_panel_is_updating(self))
        editor_game_show_view(panel_game(self), self->view);
}

static void commit(EditorValueRow *self, GameFile *edited)
{
    editor_game_commit(panel_game(self), edited, self->label, self->continues);
    self->continues = !self->check;
    editor_game_show_view(panel_game(self), self->view);
}

static void set_text(EditorValueRow *self, const char *text)
{
    if (editor_panel_is_updating(self))
        return;
    GameFile *edited = game_file_copy(panel_game_file(self));
    slot_set_text(edited, slot_of(self), text);
    commit(self, edited);
}

static void on_typed(EditorValueRow *self)
{
    set_text(self, gtk_editable_get_text(self->entry));
}

static void on_toggled(EditorValueRow *self)
{
    set_text(self, gtk_check_button_get_active(self->check) ? self->word : "");
}

static void on_number_changed(EditorValueRow *self)
{
    if (editor_panel_is_updating(self) || !slot_record(panel_game_file(self), slot_of(self)))
        return;
    GameFile *edited = game_file_copy(panel_game_file(self));
    GameCar *car = slot_record(edited, slot_of(self));
    record_set_number(slot_field(self->key), car, round(gtk_adjustment_get_value(self->number)));
    /* The width alone gives the size from then on. */
    if (g_str_equal(self->key, "cars.width"))
        car->height = 0;
    commit(self, edited);
}

static void show_text(EditorValueRow *self, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(self->entry), text))
        gtk_editable_set_text(self->entry, text);
    /* A game with no name has its first track's. */
    const Asset *first =
        report_asset(editor_game_report(panel_game(self)), panel_game_file(self)->tracks[0]);
    if (self->use == TEXT_TITLE && !*text && first && first->track)
        text = first->track->name;
    g_autofree char *problem = lettering_problem(text, self->use);
    if (problem)
        problem[0] = g_ascii_toupper(problem[0]);
    gtk_label_set_text(self->warning, problem);
    gtk_widget_set_visible(GTK_WIDGET(self->warning), problem != NULL);
    (problem ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->entry),
                                                                       "warning");
}

static void show_number(EditorValueRow *self)
{
    const FieldSpec *field = slot_field(self->key);
    gconstpointer record = slot_record(panel_game_file(self), slot_of(self));
    if (!record)
        return;
    double value =
        record_field_is_usual(field, record) ? self->usual : record_number(field, record);
    /* A file may go beyond the slider's ends. */
    gtk_adjustment_set_lower(self->number, MIN(gtk_adjustment_get_lower(self->number), value));
    gtk_adjustment_set_upper(self->number, MAX(gtk_adjustment_get_upper(self->number), value));
    gtk_adjustment_set_value(self->number, value);
}

static void update(EditorPanel *panel, guint changes)
{
    EditorValueRow *self = EDITOR_VALUE_ROW(panel);
    /* A number that is half typed must outlast a build. */
    if (self->number && changes != CHANGED_REPORT)
        show_number(self);
    if (self->entry)
        show_text(self, slot_text(panel_game_file(self), slot_of(self)));
    if (self->check)
        gtk_check_button_set_active(
            self->check,
            g_ascii_strcasecmp(slot_text(panel_game_file(self), slot_of(self)), self->word) == 0);
}

static gboolean focus_control(GtkWidget *widget)
{
    return gtk_widget_grab_focus(
        gtk_widget_get_last_child(GTK_WIDGET(EDITOR_VALUE_ROW(widget)->line)));
}

static void editor_value_row_finalize(GObject *object)
{
    g_free(EDITOR_VALUE_ROW(object)->label);
    G_OBJECT_CLASS(editor_value_row_parent_class)->finalize(object);
}

static void editor_value_row_class_init(EditorValueRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_value_row_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = focus_control;
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_CONTENTS | CHANGED_REFUSED | CHANGED_SHOWING | CHANGED_REPORT;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "setting");
}

static void editor_value_row_init(EditorValueRow *self)
{
    self->line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->line));
    adw_bin_set_child(ADW_BIN(self), box);
    on_entering(self, G_CALLBACK(on_entered));
}

static EditorValueRow *row_new(const char *key, View view, const char *title)
{
    EditorValueRow *self = g_object_new(EDITOR_TYPE_VALUE_ROW, "name", key, NULL);
    g_autofree char *lower = g_utf8_strdown(title, -1);
    self->key = key;
    self->view = view;
    self->label = g_strconcat("change ", lower, NULL);
    return self;
}

static void add_caption(EditorValueRow *self, const FieldControl *control, const char *unit)
{
    GtkBox *caption =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request",
                     TITLE_WIDTH, "valign", GTK_ALIGN_CENTER, "tooltip-text", control->help, NULL);
    gtk_box_append(caption,
                   g_object_new(GTK_TYPE_LABEL, "label", control->title, "xalign", 0.0F, NULL));
    if (unit)
        gtk_box_append(caption,
                       g_object_new(GTK_TYPE_LABEL, "label", unit, "xalign", 0.0F, "css-classes",
                                    (const char *[]){"dim-label", "unit", NULL}, NULL));
    gtk_box_append(self->line, GTK_WIDGET(caption));
}

static void add_control(EditorValueRow *self, const FieldControl *control, GtkWidget *widget)
{
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   control->title, -1);
    gtk_box_append(self->line, widget);
}

GtkWidget *text_row_new(Slot slot, View view, const FieldControl *control, TextUse use)
{
    const FieldSpec *field = slot_field(slot.key);
    control = control ? control : &field->control;
    EditorValueRow *self = row_new(slot.key, view, control->title);
    self->item = slot.item;
    self->use = use;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "enable-undo", FALSE, "max-length",
                               (int)field->max, "placeholder-text", control->unit, NULL);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    add_caption(self, control, NULL);
    add_control(self, control, GTK_WIDGET(self->entry));
    self->warning = game_label_new("", "trouble");
    gtk_widget_add_css_class(GTK_WIDGET(self->warning), "warning");
    gtk_widget_set_margin_start(GTK_WIDGET(self->warning), TITLE_WIDTH);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->warning));
    return GTK_WIDGET(self);
}

GtkWidget *number_row_new(const char *key, View view, const FieldControl *control, double usual)
{
    const FieldSpec *field = slot_field(key);
    control = control ? control : &field->control;
    EditorValueRow *self = row_new(key, view, control->title);
    gboolean has_range = control->range.max > control->range.min;
    self->usual = usual;
    self->number = gtk_adjustment_new(usual, has_range ? control->range.min : field->min,
                                      has_range ? control->range.max : field->max, 1, 10, 0);
    g_signal_connect_swapped(self->number, "value-changed", G_CALLBACK(on_number_changed), self);
    add_caption(self, control, control->unit);
    add_control(self, control,
                g_object_new(GTK_TYPE_SCALE, "adjustment", self->number, "hexpand", TRUE,
                             "round-digits", 0, NULL));
    add_control(self, control,
                g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", self->number, "numeric", TRUE,
                             "width-chars", 4, "xalign", 1.0F, NULL));
    return GTK_WIDGET(self);
}

GtkWidget *check_row_new(const char *key, View view, const char *title, const char *word)
{
    EditorValueRow *self = row_new(key, view, title);
    g_free(self->label);
    self->label = g_strdup_printf("switch “%s”", title);
    self->word = word;
    self->check = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(title));
    g_signal_connect_swapped(self->check, "toggled", G_CALLBACK(on_toggled), self);
    gtk_box_append(self->line, GTK_WIDGET(self->check));
    return GTK_WIDGET(self);
}
