/* Works a real window through the X server's pointer and keyboard, by way of xdotool. */
#pragma once

#include <gtk/gtk.h>

/* Only a hung test waits this long. */
#define ROBOT_PATIENCE (120 * G_TIME_SPAN_SECOND)

/* Runs the main loop until the condition holds. */
#define WAIT_UNTIL(condition)                                                                      \
    for (gint64 since = g_get_monotonic_time(); !(condition); robot_idle())                        \
        if (g_get_monotonic_time() - since > ROBOT_PATIENCE)                                       \
    g_error("%s: gave up waiting for %s", G_STRLOC, #condition)

void robot_idle(void);
/* Until the widget's window has laid out and painted a few more times. */
void robot_settle(gpointer widget);

/* The first widget of this type in a tree, of this name unless `name` is NULL; or NULL. */
gpointer robot_find(gpointer root, GType type, const char *name);
/* A mapped label in the tree that contains this text, or NULL. */
GtkWidget *robot_find_text(gpointer root, const char *text);
/* The open window of this type, or NULL. */
gpointer robot_find_window(GType type);

/* Gives the keyboard to the widget's window, as a window manager would. */
void robot_focus(gpointer widget);
/* The same for the window of another program, once it has one. */
void robot_focus_process(const char *pid);
/* `verb` is xdotool's: key, keydown, keyup or type. */
void robot_keys(const char *verb, const char *keys);
void robot_click(gpointer widget);
void robot_click_at(gpointer widget, double x, double y);
void robot_right_click_at(gpointer widget, double x, double y);
/* `modifiers` are xdotool's, as in "ctrl+shift", or NULL. They are held until the release. */
void robot_press(gpointer widget, double x, double y, const char *modifiers);
void robot_move(gpointer widget, double x, double y);
void robot_release(void);
/* Presses, moves in steps and releases; slowly enough for drag-and-drop. */
void robot_drag_between(gpointer source, double from_x, double from_y, gpointer target, double to_x,
                        double to_y);
/* Turns the wheel, downwards if `notches` is positive. */
void robot_scroll(gpointer widget, double x, double y, int notches, const char *modifiers);
/* Across the widget's middle, between two fractions of its width. */
void robot_drag(gpointer widget, double from, double to);
/* Replaces the text of a field, leaving the cursor in it. */
void robot_fill(gpointer editable, const char *text);

/* What the widget draws, as an image surface. */
cairo_surface_t *robot_look(gpointer widget);
