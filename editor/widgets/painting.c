#include "editor/widgets/painting.h"

/* Once the views have used this much of a frame, the rest of it is needed for drawing the window.
 */
#define SHARE_OF_A_FRAME 2500 /* microseconds */

/* One for each window. */
typedef struct {
    gint64 frame, first_grant;
    gpointer owed, refused; /* the view refused in the last frame, and in this one */
} Turns;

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

static void forget_clock(gpointer turns_by_clock, GObject *clock)
{
    g_hash_table_remove(turns_by_clock, clock);
}

static Turns *turns_in_this_frame(GdkFrameClock *clock)
{
    static GHashTable *turns_by_clock;
    if (!turns_by_clock)
        turns_by_clock = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Turns *turns = g_hash_table_lookup(turns_by_clock, clock);
    if (!turns) {
        turns = g_new0(Turns, 1);
        g_hash_table_insert(turns_by_clock, clock, turns);
        g_object_weak_ref(G_OBJECT(clock), forget_clock, turns_by_clock);
    }
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    if (frame != turns->frame)
        *turns = (Turns){frame, .owed = frame == turns->frame + 1 ? turns->refused : NULL};
    return turns;
}

static gboolean redraw(GtkWidget *view, G_GNUC_UNUSED GdkFrameClock *clock,
                       G_GNUC_UNUSED gpointer data)
{
    gtk_widget_queue_draw(view);
    return G_SOURCE_REMOVE;
}

gboolean may_repaint_now(GtkWidget *view)
{
    Turns *turns = turns_in_this_frame(gtk_widget_get_frame_clock(view));
    gint64 now = g_get_monotonic_time();
    turns->first_grant = turns->first_grant ? turns->first_grant : now;
    if (turns->owed ? turns->owed == view : now - turns->first_grant < SHARE_OF_A_FRAME)
        return TRUE;
    turns->refused = view;
    gtk_widget_add_tick_callback(view, redraw, NULL, NULL);
    return FALSE;
}
