#include "editor/game/car-paint.h"

#include "editor/document/theme-text.h"
#include "editor/game/game-panel.h"
#include "editor/theme/paint-swatches.h"
#include "export/art/guest-car.h"

#define COLUMNS 2

typedef struct {
    EditorCarPaint *owner;
    PaintSwatches swatches;
} Row;

struct _EditorCarPaint {
    EditorPanel parent;
    GtkWidget *revert;
    AdwBin *table;
    guint n_rows;
    Row rows[MOST_WORN_COLOURS];
};

G_DEFINE_FINAL_TYPE(EditorCarPaint, editor_car_paint, EDITOR_TYPE_PANEL)

static Slot slot_of(EditorCarPaint *self, const char *key)
{
    return panel_slot(self, g_str_equal(key, "braking") ? "cars.braking" : "cars.colours", 0);
}

/* Always an object. */
static json_t *paints_of(EditorCarPaint *self, const char *key)
{
    g_autoptr(json_t) paints =
        json_loads(slot_text(panel_game_file(self), slot_of(self, key)), 0, NULL);
    return json_is_object(paints) ? g_steal_pointer(&paints) : json_object();
}

static void on_picked(const Row *row, guint rgb, gboolean continues, EditorSwatchButton *swatch)
{
    EditorCarPaint *self = row->owner;
    const char *key = paint_swatches_key(&row->swatches, swatch);
    g_autoptr(json_t) paints = paints_of(self, key);
    json_put(paints, row->swatches.colour.name, paint_swatches_shades(&row->swatches, swatch, rgb));
    g_autofree char *text = record_json_text(paints);
    editor_game_set_text(panel_game(self), slot_of(self, key), text, "paint a car", continues);
}

static void revert(EditorCarPaint *self)
{
    GameFile *edited = game_file_copy(panel_game_file(self));
    slot_set_text(edited, slot_of(self, "colours"), "");
    slot_set_text(edited, slot_of(self, "braking"), "");
    editor_game_commit(panel_game(self), edited, "revert a car’s colours", FALSE);
}

static gboolean wears(const GuestCar *look, const char *name)
{
    for (guint i = 0; look->colours && i < look->colours->len; i++)
        if (g_ascii_strcasecmp(g_array_index(look->colours, WornColour, i).name, name) == 0)
            return TRUE;
    return FALSE;
}

/* A car with no art of its own is each theme's, and a colour that one of those lacks is an error.
 */
static GArray *shared_colours(const GPtrArray *looks)
{
    GArray *shared = g_array_new(FALSE, FALSE, sizeof(WornColour));
    const GuestCar *first = looks ? looks->pdata[0] : NULL;
    for (guint i = 0; first && first->colours && i < first->colours->len; i++) {
        WornColour colour = g_array_index(first->colours, WornColour, i);
        guint n_wearing = 0;
        while (n_wearing < looks->len && wears(looks->pdata[n_wearing], colour.name))
            n_wearing++;
        if (n_wearing == looks->len)
            g_array_append_val(shared, colour);
    }
    return shared;
}

static gboolean has_rows_for(const EditorCarPaint *self, const GArray *colours)
{
    for (guint i = 0; i < MIN(colours->len, self->n_rows); i++)
        if (g_array_index(colours, WornColour, i).name != self->rows[i].swatches.colour.name)
            return FALSE;
    return colours->len == self->n_rows;
}

static void make_rows(EditorCarPaint *self, const GArray *colours)
{
    GtkBox *table = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL),
           *column = NULL;
    self->n_rows = colours->len;
    guint n_in_column = (self->n_rows + COLUMNS - 1) / COLUMNS;
    for (guint i = 0; i < self->n_rows; i++) {
        if (i % n_in_column == 0) {
            column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
            gtk_box_append(table, GTK_WIDGET(column));
        }
        WornColour colour = g_array_index(colours, WornColour, i);
        GtkBox *line = g_object_new(GTK_TYPE_BOX, "margin-bottom", 4, NULL);
        gtk_box_append(column, GTK_WIDGET(line));
        self->rows[i] = (Row){
            self, paint_swatches_append(line, colour, TRUE, G_CALLBACK(on_picked), &self->rows[i])};
        gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", colour.name, "xalign", 0.0F,
                                          "hexpand", TRUE, "margin-start", 6, "ellipsize",
                                          PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
    }
    adw_bin_set_child(self->table, GTK_WIDGET(table));
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorCarPaint *self = EDITOR_CAR_PAINT(panel);
    EditorGame *game = panel_game(self);
    const GPtrArray *looks = report_car_looks(editor_game_report(game), editor_game_file(game),
                                              editor_game_showing(game).car);
    g_autoptr(GArray) colours = shared_colours(looks);
    /* Rows that stay keep their picker open. */
    if (!has_rows_for(self, colours))
        make_rows(self, colours);

    g_autoptr(json_t) paints = paints_of(self, "colours"), lights = paints_of(self, "braking");
    for (guint i = 0; i < self->n_rows; i++) {
        PaintSwatches *swatches = &self->rows[i].swatches;
        const GuestCar *look = looks->pdata[0];
        swatches->colour = g_array_index(colours, WornColour, i);
        paint_swatches_show(swatches, paints,
                            json_member(lights, swatches->colour.name) ? lights : look->braking);
    }
    gboolean is_painted = json_object_size(paints) + json_object_size(lights) > 0;
    gtk_widget_set_sensitive(self->revert, is_painted);
    gtk_widget_set_visible(GTK_WIDGET(self), self->n_rows > 0 || is_painted);
}

static void on_entered(EditorCarPaint *self)
{
    if (!editor_panel_is_updating(self) && editor_game_showing(panel_game(self)).view != VIEW_RACE)
        editor_game_show_view(panel_game(self), VIEW_CARS);
}

static void editor_car_paint_class_init(EditorCarPaintClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_CONTENTS | CHANGED_SHOWING | CHANGED_REPORT;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_car_paint_init(EditorCarPaint *self)
{
    GtkBox *heading = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(heading, GTK_WIDGET(game_label_new(
                                "Colours; the second of each pair shows when braking", "detail")));
    self->revert =
        icon_button_new("edit-undo-symbolic", "Use the Model’s Colours", G_CALLBACK(revert), self);
    gtk_widget_set_name(self->revert, "revert");
    gtk_box_append(heading, self->revert);
    self->table = ADW_BIN(adw_bin_new());
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, GTK_WIDGET(heading));
    gtk_box_append(box, GTK_WIDGET(self->table));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    on_entering(self, G_CALLBACK(on_entered));
}
