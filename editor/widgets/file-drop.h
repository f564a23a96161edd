/* Files that are dropped on a widget. */
#pragma once

#include <gtk/gtk.h>

/* The local ones of a GDK_TYPE_FILE_LIST. */
GStrv dropped_paths(const GValue *files);

/* For a function that takes its data by its own type. */
#define ON_ART(function) ((void (*)(gpointer, const char *const *))(function))

/*
 * Gives `dropped` at least one path. A mesh brings its materials and textures along, so those are
 * left out if they are dropped with it.
 */
void accept_dropped_art(GtkWidget *widget, void (*dropped)(gpointer data, const char *const *paths),
                        gpointer data);
