#include "editor/theme/colour-picker.h"

#include "export/art/theme-look.h"

#define LEVELS 8
#define BLOCKS_ACROSS 4
#define COLUMNS (BLOCKS_ACROSS * LEVELS)
#define GAP 1.5F /* pixels round each block */

struct _EditorColourPicker {
    GtkWidget parent;
    gboolean for_sky;
    int column, row;
    gboolean continues;
};

G_DEFINE_FINAL_TYPE(EditorColourPicker, editor_colour_picker, GTK_TYPE_WIDGET)

static guint picked_signal;

static int n_rows(const EditorColourPicker *self)
{
    return self->for_sky ? LEVELS : 2 * LEVELS;
}

static Rgb colour_at(const EditorColourPicker *self, int column, int row)
{
    static const int sky_blues[BLOCKS_ACROSS] = {0, 3, 5, 7};
    int block = row / LEVELS * BLOCKS_ACROSS + column / LEVELS;
    int green = LEVELS - 1 - row % LEVELS,
        blue = self->for_sky ? sky_blues[(guint)block % BLOCKS_ACROSS] : block;
    return rgb_from_colour9(column % LEVELS << 6 | green << 3 | blue);
}

static void mark(EditorColourPicker *self, int column, int row)
{
    self->column = column;
    self->row = row;
    g_autofree char *text = g_strdup_printf("#%06x", shade_from_rgb(colour_at(self, column, row)));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void editor_colour_picker_show(EditorColourPicker *self, guint32 rgb, gboolean for_sky)
{
    self->for_sky = for_sky;
    Rgb wanted = rgb_from_shade(rgb);
    int nearest = 0, least = G_MAXINT;
    for (int i = 0; i < COLUMNS * n_rows(self); i++) {
        Rgb colour = colour_at(self, i % COLUMNS, i / COLUMNS);
        int miss = ABS(colour.red - wanted.red) + ABS(colour.green - wanted.green) +
                   ABS(colour.blue - wanted.blue);
        if (miss < least) {
            least = miss;
            nearest = i;
        }
    }
    mark(self, nearest % COLUMNS, nearest / COLUMNS);
}

static void pick(EditorColourPicker *self, int column, int row)
{
    column = CLAMP(column, 0, COLUMNS - 1);
    row = CLAMP(row, 0, n_rows(self) - 1);
    if (self->continues && column == self->column && row == self->row)
        return;
    mark(self, column, row);
    g_signal_emit(self, picked_signal, 0, shade_from_rgb(colour_at(self, column, row)),
                  self->continues);
    self->continues = TRUE;
}

/* Where a cell starts along a side of `size` pixels and `n_cells` cells; `end` for its other edge.
 */
static float cell_edge(int cell, int n_cells, int size, int end)
{
    int block = cell / LEVELS;
    float block_size = (float)size * LEVELS / (float)n_cells;
    return roundf((float)block * block_size + GAP +
                  (block_size - 2 * GAP) * (float)(cell % LEVELS + end) / LEVELS);
}

static int cell_under(double position, int n_cells, int size)
{
    int cell = 0;
    while (cell + 1 < n_cells && position >= cell_edge(cell + 1, n_cells, size, 0))
        cell++;
    return cell;
}

static graphene_rect_t cell_bounds(EditorColourPicker *self, int column, int row)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self)),
        height = gtk_widget_get_height(GTK_WIDGET(self));
    float left = cell_edge(column, COLUMNS, width, 0),
          top = cell_edge(row, n_rows(self), height, 0);
    return GRAPHENE_RECT_INIT(left, top, cell_edge(column, COLUMNS, width, 1) - left,
                              cell_edge(row, n_rows(self), height, 1) - top);
}

static void append_cell(GtkSnapshot *snapshot, graphene_rect_t bounds, float margin, Rgb colour)
{
    graphene_rect_inset(&bounds, -margin, -margin);
    GdkRGBA paint = {(float)colour.red / 255, (float)colour.green / 255, (float)colour.blue / 255,
                     1};
    gtk_snapshot_append_color(snapshot, &paint, &bounds);
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorColourPicker *self = EDITOR_COLOUR_PICKER(widget);
    for (int row = 0; row < n_rows(self); row++)
        for (int column = 0; column < COLUMNS; column++)
            append_cell(snapshot, cell_bounds(self, column, row), 0, colour_at(self, column, row));
    graphene_rect_t marked = cell_bounds(self, self->column, self->row);
    append_cell(snapshot, marked, 4, (Rgb){0, 0, 0});
    append_cell(snapshot, marked, 3, (Rgb){255, 255, 255});
    append_cell(snapshot, marked, 1, colour_at(self, self->column, self->row));
}

static void end_gesture(EditorColourPicker *self)
{
    self->continues = FALSE;
}

static void on_dragged(EditorColourPicker *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    pick(self, cell_under(x + dx, COLUMNS, gtk_widget_get_width(GTK_WIDGET(self))),
         cell_under(y + dy, n_rows(self), gtk_widget_get_height(GTK_WIDGET(self))));
}

static void on_pressed(EditorColourPicker *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                       GtkGestureDrag *drag)
{
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    end_gesture(self);
    on_dragged(self, 0, 0, drag);
}

static void step_blue(EditorColourPicker *self, int step)
{
    int last = n_rows(self) / LEVELS * BLOCKS_ACROSS - 1;
    int block = CLAMP(self->row / LEVELS * BLOCKS_ACROSS + self->column / LEVELS + step, 0, last);
    pick(self, block % BLOCKS_ACROSS * LEVELS + self->column % LEVELS,
         block / BLOCKS_ACROSS * LEVELS + self->row % LEVELS);
}

static gboolean on_key(EditorColourPicker *self, guint key)
{
    int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int bluer = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
    if (across || down)
        pick(self, self->column + across, self->row + down);
    if (bluer)
        step_blue(self, bluer);
    return across || down || bluer;
}

static void editor_colour_picker_class_init(EditorColourPickerClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = draw;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "colourpicker");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GRID);
    picked_signal = g_signal_new("picked", EDITOR_TYPE_COLOUR_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void editor_colour_picker_init(EditorColourPicker *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_gesture), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(end_gesture), self);
    gtk_widget_add_controller(widget, focus);
}
