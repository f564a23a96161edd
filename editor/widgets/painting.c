#include "editor/widgets/painting.h"

static GskRenderNode *node_within(GskRenderNode *node, const graphene_rect_t *view);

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

static GskRenderNode *children_within(GskRenderNode *container, const graphene_rect_t *view)
{
    guint n_children = gsk_container_node_get_n_children(container);
    g_autoptr(GPtrArray) kept =
        g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    for (guint i = 0; i < n_children; i++) {
        GskRenderNode *child = node_within(gsk_container_node_get_child(container, i), view);
        if (child)
            g_ptr_array_add(kept, child);
    }
    return gsk_container_node_new((GskRenderNode **)kept->pdata, kept->len);
}

static GskRenderNode *moved_within(GskRenderNode *node, const graphene_rect_t *view)
{
    GskTransform *transform = gsk_transform_node_get_transform(node);
    if (gsk_transform_get_category(transform) < GSK_TRANSFORM_CATEGORY_2D_TRANSLATE)
        return gsk_render_node_ref(node);
    float x, y;
    graphene_rect_t moved;
    gsk_transform_to_translate(transform, &x, &y);
    graphene_rect_offset_r(view, -x, -y, &moved);
    g_autoptr(GskRenderNode) child = node_within(gsk_transform_node_get_child(node), &moved);
    return child ? gsk_transform_node_new(child, transform) : NULL;
}

static GskRenderNode *clipped_within(GskRenderNode *node)
{
    const graphene_rect_t *clip = gsk_clip_node_get_clip(node);
    g_autoptr(GskRenderNode) child = node_within(gsk_clip_node_get_child(node), clip);
    return child ? gsk_clip_node_new(child, clip) : NULL;
}

/* NULL if nothing of it is. */
static GskRenderNode *node_within(GskRenderNode *node, const graphene_rect_t *view)
{
    graphene_rect_t bounds;
    gsk_render_node_get_bounds(node, &bounds);
    if (!graphene_rect_intersection(&bounds, view, NULL))
        return NULL;
    switch (gsk_render_node_get_node_type(node)) {
    case GSK_CONTAINER_NODE:
        return children_within(node, view);
    case GSK_TRANSFORM_NODE:
        return moved_within(node, view);
    case GSK_CLIP_NODE:
        return clipped_within(node);
    default:
        return gsk_render_node_ref(node);
    }
}

void snapshot_as_a_whole(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GtkSnapshot *whole = gtk_snapshot_new();
    gtk_widget_snapshot_child(widget, gtk_widget_get_first_child(widget), whole);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(whole);
    graphene_rect_t view =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    g_autoptr(GskRenderNode) seen = node ? node_within(node, &view) : NULL;
    /* It draws nothing, but is like no other node. */
    g_autoptr(GskRenderNode) change = gsk_cairo_node_new(&view);
    gtk_snapshot_append_node(snapshot, change);
    if (seen)
        gtk_snapshot_append_node(snapshot, seen);
}
