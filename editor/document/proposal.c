#include "editor/document/proposal.h"

#include "editor/document/document-private.h"
#include "export/art/theme-ground.h"

Proposal *proposal_new(EditorDocument *document, Edit edit)
{
    Proposal *proposal = g_new0(Proposal, 1);
    proposal->edit = edit;
    proposal->earlier = build_ref(document->build);
    proposal->theme = editor_document_find_theme(document, edit.track->theme, &proposal->error);
    return proposal;
}

static Build *build_edit(const Proposal *proposal, GError **error)
{
    const Build *earlier = proposal->earlier;
    const Track *track = proposal->edit.track;
    const char *theme_error =
        g_str_equal(track->theme, earlier->track->theme) ? earlier->theme_error : NULL;
    g_autoptr(Build) build = build_new(earlier, track, proposal->theme, theme_error, error);
    if (build && build->stand_in_track && !build_has_stand_ins(earlier)) {
        guint index = 0;
        if (build->missing->len > 0)
            theme_find_kind(proposal->theme, build->missing->pdata[0], &index, error);
        else
            theme_find_ground(proposal->theme, build->missing_grounds->pdata[0], &index, error);
        return NULL;
    }
    return g_steal_pointer(&build);
}

void proposal_work_out(Proposal *proposal)
{
    if (!proposal->theme || (!proposal->edit.theme_after &&
                             track_equal(proposal->edit.track, proposal->earlier->track)))
        return;
    proposal->build = build_edit(proposal, &proposal->error);
}

void proposal_free(Proposal *proposal)
{
    track_free(proposal->edit.track);
    build_free(proposal->earlier);
    g_clear_pointer(&proposal->theme, theme_unref);
    g_clear_pointer(&proposal->build, build_free);
    g_clear_error(&proposal->error);
    g_free(proposal);
}
