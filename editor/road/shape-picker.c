#include "editor/road/shape-picker.h"

#include "editor/road/section-commands.h"
#include "editor/widgets/closure.h"
#include "editor/widgets/toolkit.h"

#include <math.h>

#define COLUMNS 3
#define PICTURE_SIZE 48
#define PICTURE_MARGIN 7
#define BARB_LENGTH 7
#define HEIGHT_EXAGGERATION 9
#define LEAD_IN 24 /* segments of straight before the shape */

/* From above, or from the side if the shape has a slope. */
static void trace_shape(cairo_t *cr, const Lap *lap, gboolean from_side)
{
    for (guint i = from_side ? LEAD_IN - 4 : LEAD_IN / 2; i < lap->n_segments; i++) {
        const LapSegment *segment = &lap->segments[i];
        if (from_side)
            cairo_line_to(cr, segment->y, -segment->height * HEIGHT_EXAGGERATION);
        else
            cairo_line_to(cr, segment->x, -segment->y);
    }
}

/* Both edges, with the change of width drawn larger than life. */
static void trace_edges(cairo_t *cr, const Lap *lap)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_new_sub_path(cr);
        for (guint i = 0; i < lap->n_segments; i++)
            cairo_line_to(cr, side * (lap->segments[i].width - 450) * 26, -lap->segments[i].y);
    }
}

static void trace_arrowhead(cairo_t *cr, double heading)
{
    for (int side = -1; side <= 1; side += 2) {
        double barb = (heading + side * 140) * G_PI / 180;
        cairo_rel_line_to(cr, BARB_LENGTH * sin(barb), -BARB_LENGTH * cos(barb));
        cairo_rel_move_to(cr, -BARB_LENGTH * sin(barb), BARB_LENGTH * cos(barb));
    }
}

/* Its mouth, with the road running in. */
static void trace_tunnel(cairo_t *cr)
{
    cairo_move_to(cr, -10, 8);
    cairo_arc(cr, 0, 0, 10, G_PI, 0);
    cairo_line_to(cr, 10, 8);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 5.5, 8);
        cairo_line_to(cr, side * 1.5, -2);
    }
}

/* From the side: a deck on an arch. */
static void trace_bridge(cairo_t *cr)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 10, 10, G_PI, 0);
    cairo_move_to(cr, -12, -1);
    cairo_line_to(cr, 12, -1);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 10, -4);
        cairo_line_to(cr, side * 10, 10);
    }
}

static void trace(cairo_t *cr, const Shape *shape, const Lap *lap)
{
    if (shape->sections[0].tunnel)
        trace_tunnel(cr);
    else if (shape->sections[0].bridge)
        trace_bridge(cr);
    else if (shape->sections[0].narrow)
        trace_edges(cr, lap);
    else
        trace_shape(cr, lap, shape->sections[0].grade != 0);
}

static void draw_shape(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer shape)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, LEAD_IN);
    track_insert_section(track, 1 + track_insert_shape(track, 1, shape), LEAD_IN / 4);
    g_autoptr(Lap) lap = lap_compile(track, NULL);

    double left, top, right, bottom;
    trace(cr, shape, lap);
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_new_path(cr);
    double scale = (PICTURE_SIZE - 2 * PICTURE_MARGIN) / fmax(right - left, bottom - top);
    cairo_save(cr);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -(left + right) / 2, -(top + bottom) / 2);
    trace(cr, shape, lap);
    cairo_restore(cr);
    if (((const Shape *)shape)->sections[0].curve != 0)
        trace_arrowhead(cr, lap->segments[lap->n_segments - 1].heading);

    GdkRGBA colour = toolkit_text_colour(GTK_WIDGET(area));
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 3);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

typedef struct {
    EditorPanel *panel;
    const Shape *shape;
} ShapeChoice;

static void on_clicked(const ShapeChoice *choice, GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    command_insert_shape(editor_panel_document(choice->panel), choice->shape);
}

static GtkWidget *shape_button(EditorPanel *panel, const Shape *shape)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_SIZE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                      "css-classes", (const char *[]){"accent", NULL}, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_shape, (gpointer)shape, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(box, picture);
    gtk_box_append(box, gtk_label_new(shape->name));

    g_autofree char *tip = g_strdup_printf("Insert a %s After the Selection", shape->name);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "tooltip-text", tip, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   shape->name, -1);
    connect_and_own(button, "clicked", G_CALLBACK(on_clicked),
                    g_memdup2(&(ShapeChoice){panel, shape}, sizeof(ShapeChoice)));
    return button;
}

GtkWidget *shape_picker_new(EditorPanel *panel)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "css-classes",
                                 (const char *[]){"shape-picker", NULL}, NULL);
    for (int i = 0; shapes[i].name; i++)
        gtk_grid_attach(grid, shape_button(panel, &shapes[i]), i % COLUMNS, i / COLUMNS, 1, 1);
    return g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
}
