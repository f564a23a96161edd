/* The file dialog, for any widget in a window. */
#pragma once

#include "editor/widgets/alert.h"
#include "editor/widgets/toolkit.h"

/* For a function that takes the parent by its own type. */
#define ON_CHOSEN(function) ((void (*)(GtkWidget *, const char *))(function))

typedef struct {
    const char *title, *button;
    Choice choice;
    const char *type;     /* names the filter, as in "Pictures"; NULL for a folder */
    const char *suffixes; /* what the filter lets through, as in "png obj"; one for a new file */
    const char *beside;   /* a file whose folder to start in, or NULL */
    const char *name;     /* suggested for a new file */
    void (*chosen)(GtkWidget *parent, const char *path); /* unless it is a new file */
    /* For a new file. A name that was typed without a suffix has been given it. */
    void (*write)(GtkWidget *parent, const char *path, OutputFlags flags);
    void (*cancelled)(GtkWidget *parent); /* may be NULL */
} FileQuestion;

/* Returns at once. A window has one question at a time, and drops it unanswered if it closes. */
void editor_ask_for_file(GtkWidget *parent, const FileQuestion *question);
