/* Keeps the views' painting within a frame's time. */
#pragma once

#include <gtk/gtk.h>

/*
 * Takes an image surface that will not be drawn on again, and shows it at the origin by its device
 * scale. The software renderer copies this as it is, but would convert each pixel of a texture.
 */
GskRenderNode *image_node_new(cairo_surface_t *surface);

/*
 * Asked before a costly repaint for an edit. In a frame that is running late the views take turns,
 * so that the game keeps its rate; one that is refused is redrawn in the next frame, and let in.
 */
gboolean may_repaint_now(GtkWidget *view);
