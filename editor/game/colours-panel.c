#include "editor/game/colours-panel.h"

#include "editor/game/game-panel.h"
#include "editor/theme/colour-picker.h"
#include "export/art/theme-look.h"

#define COLUMNS 3
#define SWATCH_SIDE 22
#define PICKER_HEIGHT 200

typedef struct {
    EditorGameColours *panel;
    GtkWidget *button, *patch;
    guint32 rgb;
} Swatch;

struct _EditorGameColours {
    EditorPanel parent;
    Swatch swatches[N_GAME_COLOURS];
    GameColour chosen;
    GtkLabel *help;
    GtkEditable *code;
    GtkWidget *reset;
    EditorColourPicker *picker;
};

G_DEFINE_FINAL_TYPE(EditorGameColours, editor_game_colours, EDITOR_TYPE_PANEL)

static const FieldSpec *field_of(GameColour part)
{
    return &slot_field("colours")->table->fields[part];
}

static void show_chosen(EditorGameColours *self)
{
    guint32 rgb = self->swatches[self->chosen].rgb;
    g_autofree char *code = g_strdup_printf("#%06x", rgb);
    gtk_label_set_text(self->help, field_of(self->chosen)->control.help);
    gtk_editable_set_text(self->code, code);
    gtk_widget_set_sensitive(self->reset, *panel_game_file(self)->colours[self->chosen] != 0);
    editor_colour_picker_show(self->picker, rgb, FALSE);
}

static void set_colour(EditorGameColours *self, const char *code, gboolean continues)
{
    GameFile *edited = game_file_copy(panel_game_file(self));
    record_set_text(field_of(self->chosen), edited, code);
    editor_game_commit(panel_game(self), edited, "change a colour", continues);
}

static void on_picked(EditorGameColours *self, guint rgb, gboolean continues)
{
    g_autofree char *code = g_strdup_printf("#%06x", rgb);
    set_colour(self, code, continues);
}

static void on_code_entered(EditorGameColours *self)
{
    g_autofree char *code = g_strstrip(g_strdup(gtk_editable_get_text(self->code)));
    set_colour(self, code, FALSE);
}

static void reset(EditorGameColours *self)
{
    gtk_widget_grab_focus(self->swatches[self->chosen].button);
    set_colour(self, "", FALSE);
}

static void on_swatch_toggled(const Swatch *swatch)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(swatch->button)))
        return;
    swatch->panel->chosen = swatch - swatch->panel->swatches;
    show_chosen(swatch->panel);
}

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                        G_GNUC_UNUSED int height, gpointer swatch)
{
    Rgb colour = rgb_from_shade(((const Swatch *)swatch)->rgb);
    cairo_set_source_rgb(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
    cairo_paint(cr);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorGameColours *self = EDITOR_GAME_COLOURS(panel);
    Style usual;
    style_init(&usual);
    for (GameColour part = 0; part < N_GAME_COLOURS; part++) {
        Swatch *swatch = &self->swatches[part];
        if (!look_parse_colour(panel_game_file(self)->colours[part], &swatch->rgb))
            swatch->rgb = shade_from_rgb(style_colour(&usual, part));
        gtk_widget_queue_draw(swatch->patch);
    }
    show_chosen(self);
}

static void editor_game_colours_class_init(EditorGameColoursClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_CONTENTS | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static GtkWidget *new_swatch(EditorGameColours *self, GameColour part)
{
    Swatch *swatch = &self->swatches[part];
    swatch->panel = self;
    swatch->patch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE,
                                 "content-height", SWATCH_SIDE, "overflow", GTK_OVERFLOW_HIDDEN,
                                 "css-classes", (const char *[]){"patch", NULL}, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch->patch), draw_swatch, swatch, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), swatch->patch);
    gtk_box_append(GTK_BOX(box), gtk_label_new(field_of(part)->control.title));
    swatch->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "group",
                                  part ? self->swatches->button : NULL, "active", part == 0, NULL);
    g_signal_connect_swapped(swatch->button, "toggled", G_CALLBACK(on_swatch_toggled), swatch);
    return swatch->button;
}

static GtkWidget *new_code_line(EditorGameColours *self)
{
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->help = game_label_new("", "detail");
    gtk_box_append(line, GTK_WIDGET(self->help));
    self->code = g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8, "css-classes",
                              (const char *[]){"monospace", NULL}, "enable-undo", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->code), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Colour Code", -1);
    g_signal_connect_swapped(self->code, "activate", G_CALLBACK(on_code_entered), self);
    gtk_box_append(line, GTK_WIDGET(self->code));
    self->reset =
        icon_button_new("edit-undo-symbolic", "Use the Stock Colour", G_CALLBACK(reset), self);
    gtk_box_append(line, self->reset);
    return GTK_WIDGET(line);
}

static void editor_game_colours_init(EditorGameColours *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4,
                                 "row-spacing", 4, NULL);
    for (GameColour part = 0; part < N_GAME_COLOURS; part++)
        gtk_grid_attach(grid, new_swatch(self, part), part % COLUMNS, part / COLUMNS, 1, 1);
    gtk_box_append(box, GTK_WIDGET(grid));
    gtk_box_append(box, new_code_line(self));
    self->picker = g_object_new(EDITOR_TYPE_COLOUR_PICKER, "height-request", PICKER_HEIGHT, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->picker), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Colours of the Next", -1);
    g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(on_picked), self);
    gtk_box_append(box, GTK_WIDGET(self->picker));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}
