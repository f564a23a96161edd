#include "editor/theme/swatch-button.h"

#include "editor/theme/colour-picker.h"
#include "editor/theme/theme-picture.h"
#include "editor/widgets/captioned-row.h"

struct _EditorSwatchButton {
    AdwBin parent;
    guint32 rgb;
    GtkWidget *area;
    EditorColourPicker *picker; /* NULL until it is first wanted */
};

G_DEFINE_FINAL_TYPE(EditorSwatchButton, editor_swatch_button, ADW_TYPE_BIN)

static guint picked_signal;

void editor_swatch_button_show(EditorSwatchButton *self, guint32 rgb)
{
    self->rgb = rgb;
    gtk_widget_queue_draw(self->area);
    if (self->picker)
        editor_colour_picker_show(self->picker, rgb, FALSE);
}

guint32 editor_swatch_button_colour(EditorSwatchButton *self)
{
    return self->rgb;
}

static void on_picked(EditorSwatchButton *self, guint rgb, gboolean continues)
{
    editor_swatch_button_show(self, rgb);
    g_signal_emit(self, picked_signal, 0, rgb, continues);
}

static void make_picker(GtkMenuButton *button, gpointer data)
{
    EditorSwatchButton *self = data;
    if (self->picker)
        return;
    self->picker =
        g_object_new(EDITOR_TYPE_COLOUR_PICKER, "width-request", 290, "height-request", 150, NULL);
    g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(on_picked), self);
    editor_colour_picker_show(self->picker, self->rgb, FALSE);
    gtk_menu_button_set_popover(
        button, g_object_new(GTK_TYPE_POPOVER, "child",
                             widget_labelled(self->picker, "Colours of the Next"), NULL));
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, gpointer self)
{
    paint_shade(cr, ((EditorSwatchButton *)self)->rgb);
}

static void editor_swatch_button_class_init(EditorSwatchButtonClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "swatch");
    picked_signal = g_signal_new("picked", EDITOR_TYPE_SWATCH_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void editor_swatch_button_init(EditorSwatchButton *self)
{
    self->area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 20, "content-height", 20, NULL);
    gtk_widget_add_css_class(self->area, "shade");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    GtkMenuButton *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->area, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(button, make_picker, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(button));
}

EditorSwatchButton *editor_swatch_button_new(const char *title)
{
    EditorSwatchButton *self =
        g_object_new(EDITOR_TYPE_SWATCH_BUTTON, "name", title, "valign", GTK_ALIGN_CENTER, NULL);
    /* On a parent of the picker, it would show over that too. */
    gtk_widget_set_tooltip_text(self->area, title);
    widget_labelled(adw_bin_get_child(ADW_BIN(self)), title);
    return self;
}
