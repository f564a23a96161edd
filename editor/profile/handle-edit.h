/* What moving one of the profile's handles does to the selected section. */
#pragma once

#include "editor/document/road-edit.h"
#include "editor/profile/profile-layout.h"

double handle_value(EditorDocument *document, HandleKind kind);
/* How much the value grows for each pixel that the handle moves up, or to the right. */
double handle_rate(const ProfileLayout *layout, Handle handle);
/* Rounds a value, and brings it within the format's limits. Returns the limit that it met, or NULL.
 */
const char *handle_limit(EditorDocument *document, HandleKind kind, double *value);
/* See editor_document_begin() for `continues`. */
gboolean handle_set(EditorDocument *document, HandleKind kind, double value, gboolean continues,
                    Reach reach);
/* One step up or down, as a key takes. The lanes switch either way. */
void handle_nudge(EditorDocument *document, HandleKind kind, int steps, Reach reach);
