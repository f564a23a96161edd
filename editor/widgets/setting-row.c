#include "editor/widgets/setting-row.h"

#include "editor/document/settings.h"

#include <math.h>

#define MAX_DIGITS 4

struct _EditorSettingRow {
    EditorPanel parent;
    GtkLabel *title, *unit;
    GtkRange *slider;
    GtkSpinButton *spin;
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
    guint digits = setting->digits;
    while (digits < MAX_DIGITS && fabs(remainder(value * pow(10, digits), 1)) > 1e-6)
        digits++;
    return digits;
}

static void set_value(EditorSettingRow *self, double value)
{
    /* A spin button rounds what it shows when it loses the focus, which is not an edit. */
    double least_change = 0.5001 / pow(10, gtk_spin_button_get_digits(self->spin));
    gboolean same = fabs(value - self->shown) < least_change;
    if (editor_panel_is_updating(self) || (same && !(self->mixed && self->setting->choices[0])))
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

static gboolean is_toggle(const Setting *setting)
{
    return setting->choices[0] && !setting->choices[1];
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

static void add_choices(EditorSettingRow *self)
{
    GtkToggleButton *previous = NULL;
    for (const char *const *choice = self->setting->choices; *choice; choice++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(*choice);
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), previous);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_chosen), self);
        gtk_box_append(self->choices, button);
        previous = GTK_TOGGLE_BUTTON(button);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->choices), previous != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->slider), previous == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->spin), previous == NULL);
}

static void set_up(EditorSettingRow *self)
{
    const Setting *setting = setting_find(gtk_widget_get_name(GTK_WIDGET(self)));
    self->setting = setting;
    gtk_label_set_text(self->title, setting->title);
    GtkWidget *caption = gtk_widget_get_parent(GTK_WIDGET(self->title));
    gtk_widget_set_visible(caption, !is_toggle(setting));
    gtk_widget_set_tooltip_text(is_toggle(setting) ? GTK_WIDGET(self) : caption, setting->help);
    gtk_spin_button_set_increments(self->spin, setting->step, setting->step * 10);
    gtk_range_set_increments(self->slider, setting->step, setting->step * 10);
    gtk_scale_set_has_origin(GTK_SCALE(self->slider), setting->min >= 0);
    add_choices(self);

    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->spin)));
    g_signal_connect_object(text, "activate", G_CALLBACK(end_gesture), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorSettingRow *self = EDITOR_SETTING_ROW(panel);
    if (!self->setting)
        set_up(self);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           setting_suits_course(self->setting, editor_document_track(document)));
    if (!setting_get(self->setting, document, &self->shown))
        return;
    self->mixed = setting_is_mixed(self->setting, document);
    const char *unit = self->mixed ? "mixed" : self->setting->unit;
    gtk_label_set_text(self->unit, unit);
    gtk_widget_set_visible(GTK_WIDGET(self->unit), unit[0] != 0);
    gtk_range_set_range(self->slider, self->setting->min,
                        setting_slider_max(self->setting, document));
    gtk_range_set_value(self->slider, self->shown);
    gtk_spin_button_set_digits(self->spin, digits_to_show(self->setting, self->shown));
    gtk_spin_button_set_value(self->spin, self->shown);

    int choice = (int)(is_toggle(self->setting) ? self->setting->max : self->setting->min);
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->choices)); button;
         button = gtk_widget_get_next_sibling(button), choice++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), choice == (int)self->shown);
}

static void editor_setting_row_class_init(EditorSettingRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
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
