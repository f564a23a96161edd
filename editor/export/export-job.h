/* Builds and writes one export off the main loop, then remembers it and starts the emulator. */
#pragma once

#include "editor/export/last-export.h"
#include "editor/widgets/alert.h"

/* `exported` is called on success, with a sentence for the user. A cup is the one in `last`. */
void export_job_start(GtkWidget *parent, EditorDocument *document, LastExport *last,
                      ExportKind kind, const WriteAttempt *attempt,
                      void (*exported)(GtkWidget *parent, const char *report));
