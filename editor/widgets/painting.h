/* Keeps the views' painting within a frame's time. */
#pragma once

#include <gtk/gtk.h>

/*
 * Takes an image surface that will not be drawn on again, and shows it at the origin by its device
 * scale. The software renderer copies this as it is, but would convert each pixel of a texture.
 */
GskRenderNode *image_node_new(cairo_surface_t *surface);

/*
 * A snapshot function for a widget whose one child scrolls. The software renderer would else go
 * through every row that is out of sight, in every frame of the window.
 */
void snapshot_what_is_in_view(GtkWidget *widget, GtkSnapshot *snapshot);
