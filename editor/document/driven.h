/*
 * What the user has driven in the preview, for the views to show.
 *
 * Signal of the document:
 *   driven()   there is another log
 */
#pragma once

#include "editor/document/document.h"
#include "export/play/drive-log.h"

/* NULL until there is one. */
const DriveLog *editor_document_drive_log(EditorDocument *self);
/* Takes the log. */
void editor_document_set_drive_log(EditorDocument *self, DriveLog *log);
