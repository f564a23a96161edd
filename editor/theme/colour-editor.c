#include "editor/theme/colour-editor.h"

#include "editor/theme/colour-picker.h"
#include "editor/theme/theme-commands.h"
#include "editor/theme/theme-picture.h"
#include "export/art/theme-look.h"

typedef struct {
    EditorColourEditor *editor;
    LookPaint paint;
    guint index;
    guint32 rgb;
    GtkWidget *button;
} Swatch;

struct _EditorColourEditor {
    EditorPanel parent;
    GtkGrid *surfaces;
    GtkBox *sky;
    GtkWidget *fewer, *more;
    GtkLabel *title;
    GtkEditable *code;
    EditorColourPicker *picker;
    Swatch swatches[N_PAINTS][LOOK_MAX_SHADES];
    const Swatch *chosen;
    Shades before; /* the chosen paint, when the gesture began */
};

G_DEFINE_FINAL_TYPE(EditorColourEditor, editor_colour_editor, EDITOR_TYPE_PANEL)

static const char *const paint_titles[N_PAINTS] = {
    "Grass", "Gravel", "Kerb", "Edge", "Asphalt", "Tyre marks", "Lane line", "Fog", "Sky"};

static char *swatch_title(const Swatch *swatch)
{
    if (swatch->paint == PAINT_FOG)
        return g_strdup(paint_titles[PAINT_FOG]);
    if (swatch->paint == PAINT_SKY)
        return g_strdup_printf("Sky, band %u from the top", swatch->index + 1);
    const char *second = swatch->paint == PAINT_LANE_LINE ? ", gaps" : ", dark stripe";
    return g_strconcat(paint_titles[swatch->paint], swatch->index ? second : "", NULL);
}

static const ThemeColours *colours_of(EditorColourEditor *self)
{
    return theme_colours(editor_document_theme(editor_panel_document(self)));
}

static void show_chosen(EditorColourEditor *self)
{
    g_autofree char *title = swatch_title(self->chosen);
    g_autofree char *code = g_strdup_printf("#%06x", self->chosen->rgb);
    gtk_label_set_text(self->title, title);
    gtk_editable_set_text(self->code, code);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->chosen->button), TRUE);
    editor_colour_picker_show(self->picker, self->chosen->rgb, self->chosen->paint == PAINT_SKY);
}

static void on_swatch_toggled(const Swatch *swatch)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(swatch->button)) ||
        editor_panel_is_updating(swatch->editor))
        return;
    swatch->editor->chosen = swatch;
    show_chosen(swatch->editor);
}

/* A surface of one colour stays so, unless it is its second stripe that is changed. */
static void on_picked(EditorColourEditor *self, guint rgb, gboolean continues)
{
    const Swatch *swatch = self->chosen;
    if (!continues)
        self->before = theme_shades(colours_of(self), swatch->paint);
    Shades shades = self->before;
    shades.rgb[swatch->index] = rgb;
    shades.count = MAX(shades.count, swatch->index + 1);
    command_set_shades(editor_panel_document(self), swatch->paint, shades, continues);
}

static void on_code_entered(EditorColourEditor *self)
{
    g_autofree char *code = g_strstrip(g_strdup(gtk_editable_get_text(self->code)));
    guint32 rgb = 0;
    if (editor_panel_is_updating(self))
        return;
    if (!look_parse_colour(code, &rgb)) {
        editor_document_notice(editor_panel_document(self),
                               "Cannot change the colour: write it like #ff8000");
        show_chosen(self);
    } else if (rgb != self->chosen->rgb) {
        on_picked(self, rgb, FALSE);
    }
}

/* The band that is doubled or removed: the chosen one, or else the horizon's. */
static guint sky_band(const EditorColourEditor *self, const Shades *sky)
{
    return self->chosen->paint == PAINT_SKY ? self->chosen->index : sky->count - 1;
}

static void on_more(EditorColourEditor *self)
{
    Shades sky = theme_shades(colours_of(self), PAINT_SKY);
    guint band = sky_band(self, &sky);
    memmove(&sky.rgb[band + 1], &sky.rgb[band], (sky.count++ - band) * sizeof *sky.rgb);
    command_set_shades(editor_panel_document(self), PAINT_SKY, sky, FALSE);
}

static void on_fewer(EditorColourEditor *self)
{
    Shades sky = theme_shades(colours_of(self), PAINT_SKY);
    guint band = sky_band(self, &sky);
    memmove(&sky.rgb[band], &sky.rgb[band + 1], (--sky.count - band) * sizeof *sky.rgb);
    command_set_shades(editor_panel_document(self), PAINT_SKY, sky, FALSE);
}

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                        G_GNUC_UNUSED int height, gpointer swatch)
{
    paint_shade(cr, ((const Swatch *)swatch)->rgb);
}

static void add_swatch(EditorColourEditor *self, GtkBox *box, LookPaint paint, guint index)
{
    Swatch *swatch = &self->swatches[paint][index];
    *swatch = (Swatch){self, paint, index, 0, gtk_toggle_button_new()};
    GtkWidget *area = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_swatch, swatch, NULL);
    g_autofree char *title = swatch_title(swatch);
    g_object_set(swatch->button, "child", area, "name", title, "tooltip-text", title, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(swatch->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    gtk_widget_add_css_class(swatch->button, "swatch");
    if (swatch != self->chosen)
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(swatch->button),
                                    GTK_TOGGLE_BUTTON(self->chosen->button));
    g_signal_connect_swapped(swatch->button, "toggled", G_CALLBACK(on_swatch_toggled), swatch);
    gtk_box_append(box, swatch->button);
}

static void add_swatches(EditorColourEditor *self)
{
    self->chosen = &self->swatches[0][0];
    for (LookPaint paint = 0; paint < PAINT_SKY; paint++) {
        GtkBox *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "width-request", 60, NULL);
        for (guint i = 0; i < (paint == PAINT_FOG ? 1 : 2); i++)
            add_swatch(self, pair, paint, i);
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", paint_titles[paint], "xalign", 0.0,
                                        "hexpand", TRUE, NULL);
        int column = (int)paint / 4 * 2, row = (int)paint % 4;
        gtk_grid_attach(self->surfaces, GTK_WIDGET(pair), column, row, 1, 1);
        gtk_grid_attach(self->surfaces, label, column + 1, row, 1, 1);
    }
    for (guint i = 0; i < LOOK_MAX_SHADES; i++)
        add_swatch(self, self->sky, PAINT_SKY, i);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorColourEditor *self = EDITOR_COLOUR_EDITOR(panel);
    const ThemeColours *colours = theme_colours(editor_document_theme(document));
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        Shades shades = theme_shades(colours, paint);
        for (guint i = 0; i < LOOK_MAX_SHADES && self->swatches[paint][i].button; i++) {
            Swatch *swatch = &self->swatches[paint][i];
            swatch->rgb = shades.rgb[i];
            gtk_widget_set_visible(swatch->button, paint != PAINT_SKY || i < shades.count);
            gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(swatch->button)));
        }
    }
    if (self->chosen->paint == PAINT_SKY && self->chosen->index >= colours->n_sky)
        self->chosen = &self->swatches[PAINT_SKY][colours->n_sky - 1];
    gtk_widget_set_sensitive(self->fewer, colours->n_sky > 1);
    gtk_widget_set_sensitive(self->more, colours->n_sky < LOOK_MAX_SHADES);
    /* The picker may be ahead of the baking, and must not be pulled back. */
    if (!look_change_is_waiting(document) || changes == CHANGED_ALL)
        show_chosen(self);
}

static void editor_colour_editor_class_init(EditorColourEditorClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_COLOUR_PICKER);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/theme/colour-editor.ui");
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, surfaces);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, sky);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, fewer);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, more);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, title);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, code);
    gtk_widget_class_bind_template_child(widget, EditorColourEditor, picker);
    gtk_widget_class_bind_template_callback(widget, on_picked);
    gtk_widget_class_bind_template_callback(widget, on_code_entered);
    gtk_widget_class_bind_template_callback(widget, on_more);
    gtk_widget_class_bind_template_callback(widget, on_fewer);
}

static void editor_colour_editor_init(EditorColourEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_swatches(self);
}
