/* Fills a convex polygon in one pass, tracing its left and right sides together. */
#pragma once

#include <glib.h>

/* y runs down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5). */
typedef struct {
    double x, y;
} FillPoint;

/* The pixels from `left` up to, but not including, `right`. */
typedef void FillSpanFunc(int y, int left, int right, gpointer data);

/*
 * Reports the pixels whose centres lie inside the clockwise polygon and inside `width` by `height`.
 * Polygons that share an edge neither overlap nor leave a gap.
 */
void fill_convex(const FillPoint *corners, guint n_corners, int width, int height,
                 FillSpanFunc *span, gpointer data);
