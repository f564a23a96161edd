#include "editor/road/section-commands.h"

#include "engine/track/close-loop.h"
#include "engine/track/section-ops.h"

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

static gboolean commit_insertion(EditorDocument *document, Edit edit, guint first, guint count)
{
    edit.selection = selection_of_run(first, count);
    if (!editor_document_commit(document, edit))
        return FALSE;
    editor_document_seek(document, track_section_start(editor_document_track(document), first));
    return TRUE;
}

static void commit_unless(EditorDocument *document, Edit edit, const GError *error)
{
    if (error) {
        editor_document_notice(document, "Cannot %s: %s", edit.label, error->message);
        track_free(edit.track);
    } else {
        editor_document_commit(document, edit);
    }
}

void command_add_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add a section", FALSE);
    int room = TRACK_MAX_SEGMENTS - track_n_segments(edit.track);
    guint index = after_selection(&edit);
    track_insert_onward(edit.track, index, CLAMP(room, 1, NEW_SECTION_LENGTH));
    commit_insertion(document, edit, index, 1);
}

void command_insert_shape(EditorDocument *document, const Shape *shape)
{
    Edit edit = editor_document_begin(document, "insert the shape", FALSE);
    guint index = after_selection(&edit);
    commit_insertion(document, edit, index, track_insert_shape(edit.track, index, shape));
}

gboolean command_insert_sections(EditorDocument *document, const Track *from, const char *label)
{
    Edit edit = editor_document_begin(document, label, FALSE);
    guint index = after_selection(&edit);
    for (guint i = 0; i < from->sections->len; i++)
        track_insert_copy(edit.track, index + i, track_section(from, i));
    return commit_insertion(document, edit, index, from->sections->len);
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
    editor_document_commit(document, edit);
}

static void change_each(EditorDocument *document, const char *label, void (*change)(Section *))
{
    Edit edit = editor_document_begin(document, label, FALSE);
    for (guint i = 0; i < edit.track->sections->len; i++)
        if (is_selected(&edit, i))
            change(track_section(edit.track, i));
    editor_document_commit(document, edit);
}

void command_mirror_sections(EditorDocument *document)
{
    change_each(document, "mirror", section_mirror);
}

/* A step stops at the limit, and only the next one is refused. */
static void bend_right(Section *section)
{
    double curve = section_tidy(section->curve + CURVE_STEP);
    section->curve = section->curve < TRACK_MAX_CURVE ? MIN(curve, TRACK_MAX_CURVE) : curve;
}

static void bend_left(Section *section)
{
    section->curve = 0 - section->curve;
    bend_right(section);
    section->curve = 0 - section->curve;
}

static void lengthen(Section *section)
{
    section_set_length(section, section->length + 1);
}

static void shorten(Section *section)
{
    section_set_length(section, section->length - 1);
}

void command_bend_left(EditorDocument *document)
{
    change_each(document, "bend the section", bend_left);
}

void command_bend_right(EditorDocument *document)
{
    change_each(document, "bend the section", bend_right);
}

void command_lengthen(EditorDocument *document)
{
    change_each(document, "lengthen the section", lengthen);
}

void command_shorten(EditorDocument *document)
{
    change_each(document, "shorten the section", shorten);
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
    commit_unless(document, edit, error);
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
    commit_unless(document, edit, error);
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
    commit_insertion(document, edit, before, moved->sections->len);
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
    track_close_loop(edit.track, &error);
    commit_unless(document, edit, error);
}
