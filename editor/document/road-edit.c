#include "editor/document/road-edit.h"

#include "editor/document/brush.h"
#include "engine/track/close-loop.h"
#include "engine/track/local-edit.h"

#define SWUNG "That was too much to take up, so the rest of the road swung"

gboolean road_swings(EditorDocument *document, Reach reach)
{
    return reach == REACH_SWING || editor_document_brush(document)->swings;
}

/* The commit is left to refuse a track that is past a limit. */
static gboolean stays_local(EditorDocument *document, const Edit *edit, Reach reach)
{
    return !road_swings(document, reach) && track_road_is_valid(edit->track);
}

gboolean road_commit_shapes(EditorDocument *document, Edit edit, const GArray *outline, Reach reach)
{
    LocalOutcome outcome =
        stays_local(document, &edit, reach) ? track_keep_local(edit.track, outline) : LOCAL_LOOSE;
    if (outcome == LOCAL_STUCK) {
        g_autoptr(GError) error = g_error_new_literal(INPUT_ERROR, INPUT_ERROR_INVALID,
                                                      "the road cannot take up so much; try Swing");
        editor_document_refuse(document, edit.label, error);
        track_free(edit.track);
        return FALSE;
    }
    if (!editor_document_commit(document, edit))
        return FALSE;
    if (outcome == LOCAL_FURTHER)
        editor_document_notice(document, "Sections further off took up some of the change");
    if (outcome == LOCAL_SWUNG)
        editor_document_notice(document, SWUNG);
    return TRUE;
}

gboolean road_commit_sections(EditorDocument *document, Edit edit)
{
    g_autoptr(GArray) outline = track_outline(editor_document_track(document));
    gboolean swung = stays_local(document, &edit, REACH_USUAL) &&
                     track_keep_rearranged(edit.track, outline) == LOCAL_STUCK;
    if (!editor_document_commit(document, edit))
        return FALSE;
    if (swung && !lap_is_closed(editor_document_lap(document)))
        editor_document_notice(document, SWUNG);
    return TRUE;
}
