/* What the editor can do itself about a problem of the lap check. */
#pragma once

#include "editor/document/document.h"
#include "export/play/check.h"

/* For a button; NULL if there is nothing to offer. The problem must be of the document's game. */
char *problem_fix_title(EditorDocument *document, const Problem *problem);
/* One undo step. */
void command_fix_problem(EditorDocument *document, const Problem *problem);
