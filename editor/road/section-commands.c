#include "editor/road/section-commands.h"

#include "editor/document/kind-roles.h"
#include "engine/track/close-loop.h"
#include "engine/track/join-ends.h"
#include "engine/track/local-edit.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define NEW_SECTION_LENGTH 40
#define CURVE_STEP 0.1

static gboolean is_selected(const Edit *edit, guint index)
{
    return index < TRACK_MAX_SEGMENTS && selection_has_section(&edit->selection, index);
}

static guint after_selection(const Edit *edit)
{
    guint index = edit->track->sections->len;
    while (!is_selected(edit, index - 1))
        index--;
    return index;
}

typedef gboolean (*Commit)(EditorDocument *document, Edit edit);

static gboolean commit_insertion(EditorDocument *document, Edit edit, guint first, guint count,
                                 Commit commit)
{
    edit.selection = selection_of_run(first, count);
    if (!commit(document, edit))
        return FALSE;
    editor_document_seek(document, track_section_start(editor_document_track(document), first));
    return TRUE;
}

static void commit_unless(EditorDocument *document, Edit edit, const GError *error, Commit commit)
{
    if (error) {
        editor_document_notice(document, "Cannot %s: %s", edit.label, error->message);
        track_free(edit.track);
    } else {
        commit(document, edit);
    }
}

void command_add_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add a section", FALSE);
    int room = TRACK_MAX_SEGMENTS - track_n_segments(edit.track);
    guint index = after_selection(&edit);
    track_insert_onward(edit.track, index, CLAMP(room, 1, NEW_SECTION_LENGTH));
    commit_insertion(document, edit, index, 1, road_commit_sections);
}

void command_insert_shape(EditorDocument *document, const Shape *shape)
{
    Edit edit = editor_document_begin(document, "insert the shape", FALSE);
    guint index = after_selection(&edit);
    commit_insertion(document, edit, index, track_insert_shape(edit.track, index, shape),
                     road_commit_sections);
}

gboolean command_insert_sections(EditorDocument *document, const Track *from, const char *label)
{
    Edit edit = editor_document_begin(document, label, FALSE);
    guint index = after_selection(&edit);
    for (guint i = 0; i < from->sections->len; i++)
        track_insert_copy(edit.track, index + i, track_section(from, i));
    return commit_insertion(document, edit, index, from->sections->len, road_commit_sections);
}

Track *copy_selected_sections(EditorDocument *document)
{
    Track *copy = track_copy(editor_document_track(document));
    Selection selection = editor_document_selection(document);
    for (guint i = copy->sections->len; i-- > 0;)
        if (!selection_has_section(&selection, i))
            g_array_remove_index(copy->sections, i);
    return copy;
}

void command_duplicate_sections(EditorDocument *document)
{
    g_autoptr(Track) copy = copy_selected_sections(document);
    command_insert_sections(document, copy, "duplicate");
}

void command_remove_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "remove the section", FALSE);
    GArray *sections = edit.track->sections;
    guint first = 0;
    for (guint i = sections->len; i-- > 0;) {
        if (is_selected(&edit, i)) {
            g_array_remove_index(sections, i);
            first = i;
        }
    }
    if (sections->len == 0)
        track_insert_section(edit.track, 0, TRACK_MIN_SEGMENTS);
    edit.selection = selection_of(MIN(first, sections->len - 1), NO_PLACEMENT);
    road_commit_sections(document, edit);
}

static void mirror_with_drawings(Section *section, const Theme *theme)
{
    section_mirror(section);
    for (guint i = 0; i < section->placements->len; i++) {
        Placement *placement = section_placement(section, i);
        placement->mirror ^= kind_faces_road(theme, placement->kind);
    }
}

void command_mirror_sections(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "mirror", FALSE);
    for (guint i = 0; i < edit.track->sections->len; i++)
        if (is_selected(&edit, i))
            mirror_with_drawings(track_section(edit.track, i), editor_document_theme(document));
    road_commit_sections(document, edit);
}

/* A step stops at the limit, and only the next one is refused. */
static double curve_after(double curve, int steps)
{
    double next = section_tidy(curve + steps * CURVE_STEP);
    return fabs(curve) < TRACK_MAX_CURVE ? CLAMP(next, -TRACK_MAX_CURVE, TRACK_MAX_CURVE) : next;
}

void command_nudge(EditorDocument *document, int curve_steps, int length_steps, Reach reach)
{
    static const char *const labels[2][2] = {{"step the length", "step the curve"},
                                             {"push the road", "swing the road"}};
    /* A run of steps is worked out from where it began, so stepping back restores the neighbours.
     */
    Edit edit = editor_document_begin(document,
                                      labels[road_swings(document, reach)][curve_steps != 0], TRUE);
    g_autoptr(GArray) outline = track_outline(edit.track);
    for (guint i = 0; i < edit.track->sections->len; i++) {
        const Section *now = track_section(editor_document_track(document), i);
        Section *section = track_section(edit.track, i);
        if (is_selected(&edit, i) && curve_steps)
            section->curve = curve_after(now->curve, curve_steps);
        else if (is_selected(&edit, i))
            section_set_length(section, now->length + length_steps);
    }
    road_commit_shapes(document, edit, outline, reach);
}

void command_bend_left(EditorDocument *document)
{
    command_nudge(document, -1, 0, REACH_USUAL);
}

void command_bend_right(EditorDocument *document)
{
    command_nudge(document, 1, 0, REACH_USUAL);
}

void command_lengthen(EditorDocument *document)
{
    command_nudge(document, 0, 1, REACH_USUAL);
}

void command_shorten(EditorDocument *document)
{
    command_nudge(document, 0, -1, REACH_USUAL);
}

void command_swing_left(EditorDocument *document)
{
    command_nudge(document, -1, 0, REACH_SWING);
}

void command_swing_right(EditorDocument *document)
{
    command_nudge(document, 1, 0, REACH_SWING);
}

void command_swing_longer(EditorDocument *document)
{
    command_nudge(document, 0, 1, REACH_SWING);
}

void command_swing_shorter(EditorDocument *document)
{
    command_nudge(document, 0, -1, REACH_SWING);
}

void command_join_sections(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "join the sections", FALSE);
    if (selection_n_sections(&edit.selection) == 1)
        edit.selection =
            selection_of_run(MIN(edit.selection.section, MAX(edit.track->sections->len, 2) - 2), 2);
    g_autoptr(GError) error = NULL;
    guint joined = G_MAXUINT;
    for (guint i = edit.track->sections->len - 1; i-- > 0 && !error;) {
        if (is_selected(&edit, i) && is_selected(&edit, i + 1)) {
            track_join_sections(edit.track, i, &error);
            joined = i;
        }
    }
    if (joined == G_MAXUINT)
        g_set_error(&error, INPUT_ERROR, INPUT_ERROR_INVALID, "they are not next to each other");
    edit.selection = selection_of(joined, NO_PLACEMENT);
    commit_unless(document, edit, error, road_commit_sections);
}

void command_split_at(EditorDocument *document, guint segment)
{
    const Lap *lap = editor_document_lap(document);
    segment = lap_segment_at(lap, segment);
    guint index = lap->segments[segment].section;
    Edit edit = editor_document_begin(document, "split the section", FALSE);
    int at = (int)(segment - track_section_start(edit.track, index));
    g_autoptr(GError) error = NULL;
    track_split_section(edit.track, index, at ? at : track_section(edit.track, index)->length / 2,
                        &error);
    edit.selection = selection_of(index + 1, NO_PLACEMENT);
    commit_unless(document, edit, error, editor_document_commit);
}

void command_split_at_car(EditorDocument *document)
{
    command_split_at(document, (guint)editor_document_playhead(document));
}

/* Each selected section changes places with its neighbour, leaders first. */
static void move_by(EditorDocument *document, int step)
{
    Selection old = editor_document_selection(document);
    guint n = editor_document_track(document)->sections->len;
    if (selection_has_section(&old, step < 0 ? 0 : n - 1))
        return;
    Edit edit = editor_document_begin(document, "move the section", FALSE);
    edit.selection = selection_of(old.section + step, old.placement);
    for (guint i = 0; i < n; i++) {
        guint from = step < 0 ? i : n - 1 - i;
        if (!selection_has_section(&old, from))
            continue;
        track_move_section(edit.track, from, from + step);
        if (from != old.section)
            edit.selection = selection_with_section(edit.selection, from + step, SELECT_TOGGLE);
    }
    editor_document_commit(document, edit);
}

void command_move_section_earlier(EditorDocument *document)
{
    move_by(document, -1);
}

void command_move_section_later(EditorDocument *document)
{
    move_by(document, 1);
}

void command_move_sections(EditorDocument *document, guint before)
{
    g_autoptr(Track) moved = copy_selected_sections(document);
    Edit edit = editor_document_begin(document, "move the section", FALSE);
    for (guint i = edit.track->sections->len; i-- > 0;) {
        if (is_selected(&edit, i)) {
            g_array_remove_index(edit.track->sections, i);
            before -= i < before;
        }
    }
    for (guint i = 0; i < moved->sections->len; i++)
        track_insert_copy(edit.track, before + i, track_section(moved, i));
    commit_insertion(document, edit, before, moved->sections->len, editor_document_commit);
}

gboolean loop_is_open(EditorDocument *document)
{
    const Lap *lap = editor_document_lap(document);
    return !lap->stage && !lap_is_closed(lap);
}

void command_close_loop(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "close the loop", FALSE);
    g_autoptr(GError) error = NULL;
    Joining joining;
    guint n_sections = edit.track->sections->len;
    if (track_join_ends(edit.track, &joining, &error) && joining.n_added) {
        if (commit_insertion(document, edit, n_sections, joining.n_added, editor_document_commit))
            editor_document_notice(document, "Added %d segments of joining road",
                                   joining.added_length);
    } else {
        commit_unless(document, edit, error, editor_document_commit);
    }
}
