/* An edit on its way into the document, with all that is slow to make for it. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    Edit edit;
    Build *earlier; /* the document's */
    Theme *theme;   /* NULL if the edit's cannot be loaded */

    /* Neither of these is set by an edit that changes nothing. */
    Build *build;
    GError *error;
} Proposal;

/* Takes the edit's track. */
Proposal *proposal_new(EditorDocument *document, Edit edit);
/* On any thread. */
void proposal_work_out(Proposal *proposal);
void proposal_free(Proposal *proposal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proposal, proposal_free)
