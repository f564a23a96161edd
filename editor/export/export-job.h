/* Builds and writes one export off the main loop, then remembers it and starts the emulator. */
#pragma once

#include "editor/document/edited-file.h"
#include "editor/export/last-export.h"
#include "editor/widgets/alert.h"

/* `exported` is called on success, with a sentence for the user. */
void export_job_start(GtkWidget *parent, EditorFile *file, LastExport *last, ExportKind kind,
                      const WriteAttempt *attempt,
                      void (*exported)(GtkWidget *parent, const char *report));
