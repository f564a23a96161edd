/* Something that a key, a menu item or a button does. The window and each panel list their own. */
#pragma once

#include "editor/document/document.h"

#include <gtk/gtk.h>

/* For a function that takes the owner by its own type. */
#define ON_OWNER(function) ((void (*)(GtkWidget *))(function))

typedef struct {
    const char *name;  /* after "win."; NULL ends a table */
    const char *title; /* in the shortcuts window */
    const char *keys;  /* as gtk_shortcut_trigger_parse_string() reads them, or NULL */
    gboolean yields;   /* the focused widget gets the keys first, as a text field must */

    /* One of these three. */
    void (*on_document)(EditorDocument *document);
    void (*on_owner)(GtkWidget *owner);
    const char *property; /* of the owner, to toggle or to choose */

    gboolean (*applies)(EditorDocument *document); /* NULL if it always does */
} EditorAction;

typedef struct {
    const char *title;
    const EditorAction *actions;
} EditorActionGroup;
