/* Keeps the views' painting within a frame's time. */
#pragma once

#include <gtk/gtk.h>

/*
 * Takes an image surface that will not be drawn on again, and shows it at the origin by its device
 * scale. The software renderer copies this as it is, but would convert each pixel of a texture.
 */
GskRenderNode *image_node_new(cairo_surface_t *surface);

/*
 * A snapshot function for a bin that holds a scrolling list. It leaves out the rows that are out of
 * sight, which the software renderer would go through in every frame. And it counts any change as
 * one of the whole list, since GTK answers many small ones by redrawing the window.
 */
void snapshot_list(GtkWidget *widget, GtkSnapshot *snapshot);
