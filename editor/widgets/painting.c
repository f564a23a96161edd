#include "editor/widgets/painting.h"

#define REST 2 /* after a repaint, as a multiple of the time that it took */
#define LONGEST_REST (30 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    GtkWidget *view;
    Repaint repaint;
} Request;

static GArray *requests; /* of Request, made in this frame; NULL if there are none */
static gboolean is_put_off;

GskRenderNode *image_node_new(cairo_surface_t *surface)
{
    double density;
    cairo_surface_get_device_scale(surface, &density, NULL);
    GskRenderNode *node = gsk_cairo_node_new(
        &GRAPHENE_RECT_INIT(0, 0, cairo_image_surface_get_width(surface) / density,
                            cairo_image_surface_get_height(surface) / density));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return node;
}

static void repaint_in_turn(const GArray *made)
{
    static gconstpointer last_view;
    static gint64 end_of_rest;
    gint64 start = g_get_monotonic_time();
    if (start < end_of_rest)
        return;
    const Request *chosen = &g_array_index(made, Request, 0);
    if (chosen->view == last_view)
        chosen += made->len - 1;
    last_view = chosen->view;
    if (gtk_widget_get_mapped(chosen->view))
        chosen->repaint(chosen->view);
    gint64 end = g_get_monotonic_time();
    end_of_rest = end + MIN(REST * (end - start), LONGEST_REST);
}

/* Each view is drawn again, and those that were passed over then ask again. */
static gboolean grant_request(G_GNUC_UNUSED gpointer data)
{
    g_autoptr(GArray) made = g_steal_pointer(&requests);
    if (!is_put_off)
        repaint_in_turn(made);
    for (guint i = 0; i < made->len; i++) {
        g_autoptr(GtkWidget) view = g_array_index(made, Request, i).view;
        gtk_widget_queue_draw(view);
    }
    return G_SOURCE_REMOVE;
}

void repaints_put_off(void)
{
    is_put_off = TRUE;
}

void repaint_after_frame(GtkWidget *view, Repaint repaint)
{
    if (!requests) {
        is_put_off = FALSE;
        requests = g_array_new(FALSE, FALSE, sizeof(Request));
        g_idle_add_full(GDK_PRIORITY_REDRAW - 1, grant_request, NULL, NULL);
    }
    g_array_append_vals(requests, &(Request){g_object_ref(view), repaint}, 1);
}
