/* Long work, off the main loop. If it lasts, a dialog shows its progress and offers Cancel. */
#pragma once

#include <gtk/gtk.h>

typedef struct EditorJob EditorJob;

typedef struct {
    const char *title;   /* as in "Exporting…" */
    const char *failure; /* heads the error dialog, as in "Could Not Export" */
    /* On another thread, so it may touch nothing but `data`. */
    gboolean (*work)(EditorJob *job, gpointer data, GError **error);
    /* Not called after a failure or Cancel, or once the window has closed. */
    void (*done)(GtkWidget *parent, gpointer data);
    GDestroyNotify free_data; /* always called, last; may be NULL */
} EditorJobKind;

/* `kind` must outlast the job. The program does not end while one runs. */
void editor_job_start(GtkWidget *parent, const EditorJobKind *kind, gpointer data);
gboolean editor_jobs_are_running(void);

/*
 * For `work`. FALSE means cancelled: it should leave nothing behind and return FALSE. What it calls
 * learns the same through engine/base/cancel.h.
 */
gboolean editor_job_goes_on(EditorJob *job);
/* From 0 to 1. Until this is called the bar only pulses. */
void editor_job_set_progress(EditorJob *job, double fraction);
