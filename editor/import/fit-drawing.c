#include "editor/import/fit-drawing.h"

#include "editor/widgets/style-colour.h"

#include <math.h>

#define MARGIN 14
#define PLAN_MARGIN 24
#define KEY_HEIGHT 24
#define SWATCH 20
#define ROUTE_WIDTH 7.0
#define ROUTE_ALPHA 0.22
#define ROAD_WIDTH 2.5
#define JOINT_RADIUS 2.6
#define LABEL_WIDTH 56
#define LEAST_RISE 10.0 /* metres that the profile spans */

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    const RouteFit *fit;
    gboolean profile;
    cairo_matrix_t view;
} FitCanvas;

static void use_colour(const FitCanvas *canvas, const char *name, double alpha)
{
    GdkRGBA colour = desktop_colour(name);
    cairo_set_source_rgba(canvas->cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

static void locate(const FitCanvas *canvas, guint index, gboolean road, double *x, double *y)
{
    const FitPoint *both = &canvas->fit->points[index];
    const RoutePoint *point = road ? &both->road : &both->route;
    *x = canvas->profile ? index : point->x;
    *y = canvas->profile ? point->z : point->y;
    cairo_matrix_transform_point(&canvas->view, x, y);
}

/* Of both lines, before the view is set. */
static cairo_rectangle_t bounds_of(FitCanvas *canvas)
{
    double left = INFINITY, right = -INFINITY, low = INFINITY, high = -INFINITY, x, y;
    cairo_matrix_init_identity(&canvas->view);
    for (guint i = 0; i < 2 * canvas->fit->n_points; i++) {
        locate(canvas, i / 2, i % 2, &x, &y);
        left = MIN(left, x);
        right = MAX(right, x);
        low = MIN(low, y);
        high = MAX(high, y);
    }
    return (cairo_rectangle_t){left, low, right - left, high - low};
}

static void trace(const FitCanvas *canvas, gboolean road, guint from, guint to)
{
    double x, y;
    cairo_new_sub_path(canvas->cr);
    for (guint i = from; i <= to; i++) {
        locate(canvas, i, road, &x, &y);
        cairo_line_to(canvas->cr, x, y);
    }
}

static void stroke(const FitCanvas *canvas, double width)
{
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}

static void use_road_colour(const FitCanvas *canvas, gboolean clamped)
{
    use_colour(canvas, clamped ? "orange_4" : "accent_color", 1);
}

static void draw_road(const FitCanvas *canvas)
{
    const Track *track = canvas->fit->track;
    double last_x = INFINITY, last_y = INFINITY;
    for (guint i = 0, end = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        guint start = end;
        end += section->length;
        use_road_colour(canvas, canvas->profile ? fabs(section->grade) >= FIT_MAX_GRADE
                                                : fabs(section->curve) >= FIT_TIGHT_CURVE);
        trace(canvas, TRUE, start, end);
        stroke(canvas, ROAD_WIDTH);
        if (canvas->profile)
            continue;
        double x, y;
        locate(canvas, start, TRUE, &x, &y);
        /* On a long route, dots that ran together would hide the road. */
        if (hypot(x - last_x, y - last_y) < 3 * JOINT_RADIUS)
            continue;
        last_x = x;
        last_y = y;
        cairo_arc(canvas->cr, x, y, JOINT_RADIUS, 0, 2 * G_PI);
        cairo_fill(canvas->cr);
    }
}

/* Centred on `y`. Gives its width. */
static int draw_text(const FitCanvas *canvas, double x, double y, const char *text)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(canvas->widget, text);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    use_colour(canvas, "view_fg_color", 0.8);
    cairo_move_to(canvas->cr, x, y - height / 2.0);
    pango_cairo_show_layout(canvas->cr, layout);
    cairo_new_path(canvas->cr);
    return width;
}

/* In the present colour. Gives the place for the next. */
static double draw_key(const FitCanvas *canvas, double x, double y, double width, const char *text)
{
    cairo_move_to(canvas->cr, x, y);
    cairo_rel_line_to(canvas->cr, SWATCH, 0);
    stroke(canvas, width);
    return x + 2.5 * SWATCH + draw_text(canvas, x + 1.5 * SWATCH, y, text);
}

static void draw_keys(const FitCanvas *canvas, double y)
{
    use_colour(canvas, "view_fg_color", ROUTE_ALPHA);
    double x = draw_key(canvas, MARGIN + ROUTE_WIDTH / 2, y, ROUTE_WIDTH, "Route");
    use_road_colour(canvas, FALSE);
    x = draw_key(canvas, x, y, ROAD_WIDTH, "Track");
    use_road_colour(canvas, TRUE);
    if (canvas->fit->n_tight || canvas->fit->n_steep)
        draw_key(canvas, x, y, ROAD_WIDTH, "At the limit");
}

static void draw_start(const FitCanvas *canvas)
{
    cairo_t *cr = canvas->cr;
    double x, y, next_x, next_y;
    locate(canvas, 0, TRUE, &x, &y);
    locate(canvas, 1, TRUE, &next_x, &next_y);
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, atan2(next_y - y, next_x - x));
    cairo_move_to(cr, 11, 0);
    cairo_line_to(cr, -4, 7);
    cairo_line_to(cr, -4, -7);
    use_colour(canvas, "view_fg_color", 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

void fit_draw_plan(GtkWidget *widget, cairo_t *cr, int width, int height, const RouteFit *fit)
{
    FitCanvas canvas = {widget, cr, fit, .profile = FALSE};
    cairo_rectangle_t box = bounds_of(&canvas);
    height -= KEY_HEIGHT;
    double zoom = 1 / MAX(box.width / MAX(width - 2 * PLAN_MARGIN, 1),
                          box.height / MAX(height - 2 * PLAN_MARGIN, 1));
    cairo_matrix_init(&canvas.view, zoom, 0, 0, -zoom, width / 2.0 - zoom * (box.x + box.width / 2),
                      height / 2.0 + zoom * (box.y + box.height / 2));
    use_colour(&canvas, "view_fg_color", ROUTE_ALPHA);
    trace(&canvas, FALSE, 0, fit->n_points - 1);
    stroke(&canvas, ROUTE_WIDTH);
    draw_road(&canvas);
    draw_start(&canvas);
    draw_keys(&canvas, height + KEY_HEIGHT / 4.0);
}

static void draw_height(const FitCanvas *canvas, double y, double metres)
{
    g_autofree char *text = g_strdup_printf("%ld m", lround(metres));
    draw_text(canvas, MARGIN, y, text);
}

void fit_draw_profile(GtkWidget *widget, cairo_t *cr, int width, int height, const RouteFit *fit)
{
    FitCanvas canvas = {widget, cr, fit, .profile = TRUE};
    cairo_rectangle_t box = bounds_of(&canvas);
    double rise = MAX(box.height, LEAST_RISE), zoom = (height - 2 * MARGIN) / rise;
    double left = 2 * MARGIN + LABEL_WIDTH;
    cairo_matrix_init(&canvas.view, (width - left - MARGIN) / box.width, 0, 0, -zoom, left,
                      height - MARGIN + zoom * box.y);
    trace(&canvas, FALSE, 0, fit->n_points - 1);
    cairo_line_to(cr, width - MARGIN, height);
    cairo_line_to(cr, left, height);
    use_colour(&canvas, "view_fg_color", ROUTE_ALPHA);
    cairo_fill(cr);
    draw_road(&canvas);
    draw_height(&canvas, MARGIN, box.y + rise);
    draw_height(&canvas, height - MARGIN, box.y);
}
