/* Keeps the views' painting within a frame's time. */
#pragma once

#include <gtk/gtk.h>

/*
 * Takes an image surface that will not be drawn on again, and shows it at the origin by its device
 * scale. The software renderer copies this as it is, but would convert each pixel of a texture.
 */
GskRenderNode *image_node_new(cairo_surface_t *surface);

typedef void (*Repaint)(GtkWidget *view);

/*
 * For a view that is being drawn from a picture which an edit has outdated, and which is costly to
 * paint again. One such view is repainted after each frame, in turn, so that the game shows an edit
 * first and keeps its rate. A slow repaint is followed by a frame without one.
 */
void repaint_after_frame(GtkWidget *view, Repaint repaint);
/* Has those that are due wait for one more frame. */
void repaints_put_off(void);
