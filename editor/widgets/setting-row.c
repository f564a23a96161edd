#include "editor/widgets/setting-row.h"

#include "editor/widgets/drop-down.h"
#include "editor/widgets/painting.h"

#include <math.h>

#define MAX_DIGITS 4

struct _EditorSettingRow {
    EditorPanel parent;
    GtkLabel *title, *unit;
    GtkRange *slider;
    GtkSpinButton *spin;
    GtkEntry *entry;   /* only for text */
    GtkDropDown *menu; /* only for grounds, and for choices too many for buttons */
    GtkBox *choices;
    const Setting *setting;
    double shown;
    gboolean mixed;     /* other selected sections have other values */
    gboolean continues; /* the next value belongs to the same drag as the last */
};

G_DEFINE_FINAL_TYPE(EditorSettingRow, editor_setting_row, EDITOR_TYPE_PANEL)

/* A file may hold finer numbers than the controls step by. */
static guint digits_to_show(const Setting *setting, double value)
{
    guint digits = setting->field->control.digits;
    while (digits < MAX_DIGITS && fabs(remainder(value * pow(10, digits), 1)) > 1e-6)
        digits++;
    return digits;
}

static void set_value(EditorSettingRow *self, double value)
{
    /* A spin button rounds what it shows when it loses the focus, which is not an edit. */
    double least_change = 0.5001 / pow(10, gtk_spin_button_get_digits(self->spin));
    gboolean same = fabs(value - self->shown) < least_change;
    if (editor_panel_is_updating(self) || (same && !(self->mixed && self->setting->choices)))
        return;
    setting_set(self->setting, editor_panel_document(self), value, self->continues);
    self->continues = TRUE;
}

static void end_gesture(EditorSettingRow *self)
{
    self->continues = FALSE;
}

static gboolean on_slid(EditorSettingRow *self, G_GNUC_UNUSED GtkScrollType scroll, double value)
{
    const Setting *setting = self->setting;
    double max = setting_slider_max(setting, editor_panel_document(self));
    set_value(self, round(CLAMP(value, setting->min, max) / setting->step) * setting->step);
    return GDK_EVENT_STOP;
}

static void on_spun(EditorSettingRow *self)
{
    set_value(self, gtk_spin_button_get_value(self->spin));
}

static void on_typed(EditorSettingRow *self)
{
    if (editor_panel_is_updating(self))
        return;
    setting_set_text(self->setting, editor_panel_document(self),
                     gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->continues);
    self->continues = TRUE;
}

static gboolean is_toggle(const Setting *setting)
{
    return setting->field->type == FIELD_BOOLEAN && !setting->choices;
}

static void on_chosen(EditorSettingRow *self, GtkWidget *button)
{
    double value = is_toggle(self->setting) ? !self->shown : self->setting->min;
    for (GtkWidget *other = gtk_widget_get_prev_sibling(button); other;
         other = gtk_widget_get_prev_sibling(other))
        value++;
    end_gesture(self);
    set_value(self, value);
}

static void add_choice(EditorSettingRow *self, const char *word)
{
    g_autofree char *label = g_strdup(word);
    label[0] = g_ascii_toupper(label[0]);
    GtkWidget *button = gtk_toggle_button_new_with_label(label);
    GtkWidget *previous = gtk_widget_get_last_child(GTK_WIDGET(self->choices));
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), GTK_TOGGLE_BUTTON(previous));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_chosen), self);
    gtk_box_append(self->choices, button);
}

static void add_entry(EditorSettingRow *self)
{
    const FieldSpec *field = self->setting->field;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                               "enable-undo", FALSE, "max-length", (int)field->max,
                               "placeholder-text", field->control.unit, NULL);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->entry));
    g_autofree char *title = g_strconcat("_", field->control.title, NULL);
    gtk_label_set_text_with_mnemonic(self->title, title);
    gtk_label_set_mnemonic_widget(self->title, GTK_WIDGET(self->entry));
}

static gboolean is_ground(const Setting *setting)
{
    return setting->field->type == FIELD_NAME;
}

static void on_picked(EditorSettingRow *self)
{
    EditorDocument *document = editor_panel_document(self);
    if (editor_panel_is_updating(self))
        return;
    const Setting *setting = self->setting;
    guint index = gtk_drop_down_get_selected(self->menu);
    const char *ground =
        is_ground(setting) ? drop_down_ground(self->menu, editor_document_theme(document)) : NULL;
    if (ground)
        setting_set_text(setting, document, ground, FALSE);
    else if (setting->choices && index < g_strv_length((GStrv)setting->choices))
        setting_set(setting, document, setting->min + index, FALSE);
}

static void add_menu(EditorSettingRow *self)
{
    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    g_object_set(menu, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(menu), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   self->title, NULL, -1);
    g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(on_picked), self);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), menu);
    gtk_widget_set_visible(GTK_WIDGET(self->unit), FALSE);
    self->menu = GTK_DROP_DOWN(menu);
}

/* A menu, an entry, buttons, or a slider with its number. */
static void choose_controls(EditorSettingRow *self)
{
    const Setting *setting = self->setting;
    if (is_toggle(setting))
        add_choice(self, setting->field->control.title);
    if (is_ground(setting) || (setting->choices && setting->min == SECTION_AS_TRACK))
        add_menu(self);
    else if (setting_is_text(setting))
        add_entry(self);
    else
        for (const char *const *choice = setting->choices; choice && *choice; choice++)
            add_choice(self, *choice);
    gboolean has_buttons = gtk_widget_get_first_child(GTK_WIDGET(self->choices)) != NULL;
    gboolean has_slider = !has_buttons && !self->menu && !self->entry;
    gtk_widget_set_visible(GTK_WIDGET(self->choices), has_buttons);
    gtk_widget_set_visible(GTK_WIDGET(self->slider), has_slider);
    gtk_widget_set_visible(GTK_WIDGET(self->spin), has_slider);
}

static void set_up(EditorSettingRow *self)
{
    const Setting *setting = setting_find(gtk_widget_get_name(GTK_WIDGET(self)));
    const FieldControl *control = &setting->field->control;
    self->setting = setting;
    gtk_label_set_text(self->title, control->title);
    GtkWidget *caption = gtk_widget_get_parent(GTK_WIDGET(self->title));
    gtk_widget_set_visible(caption, !is_toggle(setting));
    gtk_widget_set_tooltip_text(is_toggle(setting) ? GTK_WIDGET(self) : caption, control->help);
    gtk_spin_button_set_increments(self->spin, setting->step, setting->step * 10);
    gtk_range_set_increments(self->slider, setting->step, setting->step * 10);
    gtk_scale_set_has_origin(GTK_SCALE(self->slider), setting->min >= 0);
    choose_controls(self);

    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->spin)));
    g_signal_connect_object(text, "activate", G_CALLBACK(end_gesture), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void show_text(EditorSettingRow *self, EditorDocument *document)
{
    const char *text = setting_get_text(self->setting, document);
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->entry)), text))
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
}

/* A mixture is an item of its own, so that choosing any other is a change. */
static void show_menu(EditorSettingRow *self, EditorDocument *document)
{
    const Setting *setting = self->setting;
    const char *note = self->mixed ? "Mixed" : NULL;
    if (is_ground(setting))
        drop_down_show_ground(self->menu, editor_document_theme(document),
                              setting_get_text(setting, document), note);
    else if (setting_get(setting, document, &self->shown))
        drop_down_show(self->menu, setting->choices, (guint)(self->shown - setting->min), note);
}

static void show_number(EditorSettingRow *self, EditorDocument *document)
{
    setting_get(self->setting, document, &self->shown);
    gtk_range_set_range(self->slider, self->setting->min,
                        setting_slider_max(self->setting, document));
    gtk_range_set_value(self->slider, self->shown);
    gtk_spin_button_set_digits(self->spin, digits_to_show(self->setting, self->shown));
    gtk_spin_button_set_value(self->spin, self->shown);

    int choice = is_toggle(self->setting) ? TRUE : (int)self->setting->min;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->choices)); button;
         button = gtk_widget_get_next_sibling(button), choice++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), choice == (int)self->shown);
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorSettingRow *self = EDITOR_SETTING_ROW(panel);
    if (!self->setting)
        set_up(self);
    const Setting *setting = self->setting;
    gtk_widget_set_visible(GTK_WIDGET(self), setting_matters(setting, document));
    if (!setting_applies(setting, document))
        return;
    self->mixed = setting_is_mixed(setting, document);
    if (self->menu) {
        show_menu(self, document);
        return;
    }
    const char *unit = setting_is_text(setting) ? NULL : setting->field->control.unit;
    gtk_label_set_text(self->unit, self->mixed ? "mixed" : unit);
    gtk_widget_set_visible(GTK_WIDGET(self->unit), self->mixed || unit);
    if (setting_is_text(setting))
        show_text(self, document);
    else
        show_number(self, document);
}

static gboolean has_row(GtkWidget *widget, const Setting *setting)
{
    if (EDITOR_IS_SETTING_ROW(widget))
        return g_str_equal(gtk_widget_get_name(widget), setting->key);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (has_row(child, setting))
            return TRUE;
    return FALSE;
}

void setting_rows_fill(GtkBox *box, SettingOwner owner)
{
    for (const Setting *setting = settings_all(); setting->key; setting++)
        if (setting->owner == owner && !has_row(GTK_WIDGET(box), setting))
            gtk_box_append(box, g_object_new(EDITOR_TYPE_SETTING_ROW, "name", setting->key, NULL));
}

static void editor_setting_row_class_init(EditorSettingRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    widget->snapshot = snapshot_as_a_whole;
    gtk_widget_class_set_css_name(widget, "setting");
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/widgets/setting-row.ui");
    gtk_widget_class_bind_template_child(widget, EditorSettingRow, title);
    gtk_widget_class_bind_template_child(widget, EditorSettingRow, unit);
    gtk_widget_class_bind_template_child(widget, EditorSettingRow, slider);
    gtk_widget_class_bind_template_child(widget, EditorSettingRow, spin);
    gtk_widget_class_bind_template_child(widget, EditorSettingRow, choices);
    gtk_widget_class_bind_template_callback(widget, on_slid);
    gtk_widget_class_bind_template_callback(widget, on_spun);
    gtk_widget_class_bind_template_callback(widget, end_gesture);
}

static void editor_setting_row_init(EditorSettingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
