/* Keeps the views' painting within a frame's time. */
#pragma once

#include <gtk/gtk.h>

/*
 * Takes an image surface that will not be drawn on again, and shows it at the origin by its device
 * scale. The software renderer copies this as it is, but would convert each pixel of a texture.
 */
GskRenderNode *image_node_new(cairo_surface_t *surface);

/*
 * A snapshot function for a bin whose parts change together. It counts any change as one of the
 * whole, since GTK answers many small ones by redrawing the window. And it leaves out what is
 * scrolled away, which the software renderer would go through in every frame.
 */
void snapshot_as_a_whole(GtkWidget *widget, GtkSnapshot *snapshot);
