/* Loads and bakes art off the main thread, one job at a time and in order for each document. */
#pragma once

#include "editor/document/document.h"

/* Each function gets the job's data. */
typedef struct {
    /* When its turn comes. Returns whether there is slow work to do. May be NULL. */
    gboolean (*start)(gpointer data, EditorDocument *document);
    void (*work)(gpointer data); /* in a thread; NULL for a job that only waits its turn */
    /* Skipped if the document has taken another track since the job was added. */
    void (*finish)(gpointer data, EditorDocument *document);
    GDestroyNotify free;
} BakeJob;

void bake_queue_add(EditorDocument *document, const BakeJob *job, gpointer data);
/* The data of the last job, if it is of this kind and has not started; else NULL. */
gpointer bake_queue_last_waiting(EditorDocument *document, const BakeJob *job);
gboolean bake_queue_is_idle(EditorDocument *document);

/* What most jobs do: have a theme ready with a track's look. */
typedef struct {
    char *name, *base;
    Look look;
    Theme *theme; /* NULL after a failure */
    GError *error;
} ThemeOrder;

void theme_order_init(ThemeOrder *order, EditorDocument *document, const char *name);
void theme_order_fill(ThemeOrder *order);
void theme_order_clear(ThemeOrder *order);
