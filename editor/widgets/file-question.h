/* The file dialog and the error dialog, for any widget in a window. */
#pragma once

#include <gtk/gtk.h>

/* For a function that takes the parent by its own type. */
#define ON_CHOSEN(function) ((void (*)(GtkWidget *, const char *))(function))

typedef struct {
    const char *title, *button;
    GtkFileChooserAction action;
    const char *type;     /* names the filter, as in "Pictures"; NULL for a folder */
    const char *suffixes; /* what the filter lets through, as in "png" or "png obj" */
    const char *beside;   /* a file whose folder to start in, or NULL */
    const char *name;     /* suggested when saving */
    void (*chosen)(GtkWidget *parent, const char *path);
    void (*cancelled)(GtkWidget *parent); /* may be NULL */
} FileQuestion;

/* Returns at once. A window has one question at a time, and drops it unanswered if it closes. */
void editor_ask_for_file(GtkWidget *parent, const FileQuestion *question);

/* `heading` reads like "Could Not Save the Track". The message goes to standard error too. */
void editor_show_error(GtkWidget *parent, const char *heading, const GError *error);
