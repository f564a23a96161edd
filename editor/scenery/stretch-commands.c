/* The edits of object-commands.h that cover a stretch of road. */
#include "editor/document/brush.h"
#include "editor/document/ground-clearing.h"
#include "editor/document/kind-roles.h"
#include "editor/scenery/handful-commands.h"
#include "engine/track/ground-paint.h"
#include "engine/track/patterns.h"

#include <math.h>

const char *scenery_brush_kind(EditorDocument *document)
{
    const Brush *brush = editor_document_brush(document);
    return brush->tool == TOOL_ROW || brush->tool == TOOL_SCATTER ? brush->kind : NULL;
}

static Edit begin_painting(EditorDocument *document, gboolean continues)
{
    gboolean is_row = editor_document_brush(document)->tool == TOOL_ROW;
    return editor_document_begin(document, is_row ? "paint a row" : "scatter objects", continues);
}

/* Of the two ways round a circuit, the one nearer to how far the stroke had come. */
static int stroke_length(const Lap *lap, guint from, guint to, int before)
{
    int n_segments = (int)lap->n_segments, length = (int)to - (int)from;
    if (!lap->stage)
        length += n_segments * (int)lround((double)(before - length) / n_segments);
    return CLAMP(length, 1 - n_segments, n_segments - 1);
}

static void lay_ground(EditorDocument *document, Stretch stretch, Side side, gboolean continues)
{
    Edit edit = editor_document_begin(document, "paint the ground", continues);
    g_autoptr(Lap) before = lap_compile(edit.track, NULL);
    track_paint_ground(edit.track, stretch, side, editor_document_brush(document)->ground);
    clear_new_grounds(edit.track, before, editor_document_theme(document));
    edit.selection = selection_of(planting_section_at(edit.track, stretch.start), NO_PLACEMENT);
    editor_document_commit(document, edit);
}

void command_paint_ground_of_section(EditorDocument *document, ObjectPlace place)
{
    const Track *track = editor_document_track(document);
    guint index = planting_section_at(track, place.segment);
    lay_ground(document,
               (Stretch){track_section_start(track, index), track_section(track, index)->length},
               place.side, FALSE);
}

void command_brush_stroke(EditorDocument *document, ObjectPlace from, ObjectPlace to,
                          gboolean continues)
{
    Brush *brush = editor_document_brush(document);
    if (!scenery_brush_kind(document) && brush->tool != TOOL_GROUND)
        return;
    const Lap *lap = editor_document_lap(document);
    brush->stroke = stroke_length(lap, from.segment, to.segment, continues ? brush->stroke : 0);
    /* Whole spacings, so that a row painted backwards still has an object where it began. */
    int length = brush->stroke - (brush->tool == TOOL_ROW ? brush->stroke % brush->spacing : 0);
    Stretch stretch = {lap_segment_at(lap, (int)from.segment + MIN(length, 0)), ABS(length) + 1};
    if (brush->tool == TOOL_GROUND) {
        lay_ground(document, stretch, from.side, continues);
        return;
    }
    Placement pattern =
        kind_placement(editor_document_theme(document), brush->kind, from.side, from.offset);

    Edit edit = begin_painting(document, continues);
    if (brush->tool == TOOL_ROW) {
        pattern.every = brush->spacing;
        PlacementIndex row = planting_row(edit.track, stretch, pattern);
        edit.selection = selection_of(row.section, (int)row.placement);
    } else {
        planting_scatter(edit.track, stretch, pattern, brush->density, track_n_objects(edit.track));
    }
    editor_document_commit(document, edit);
}

/* Of Stretch: neighbouring sections make one. */
static GArray *selected_stretches(const Edit *edit)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    guint start = 0;
    for (guint i = 0; i < edit->track->sections->len; i++) {
        guint length = track_section(edit->track, i)->length;
        if (selection_has_section(&edit->selection, i)) {
            if (i == 0 || !selection_has_section(&edit->selection, i - 1))
                g_array_append_val(stretches, ((Stretch){start, 0}));
            g_array_index(stretches, Stretch, stretches->len - 1).length += length;
        }
        start += length;
    }
    return stretches;
}

/* An edit that changes nothing says so, since the user would otherwise wonder. */
static void commit_or_say(EditorDocument *document, Edit edit, const char *unchanged)
{
    if (track_equal(edit.track, editor_document_track(document)))
        editor_document_notice(document, "%s", unchanged);
    editor_document_commit(document, edit);
}

void command_paint_sections(EditorDocument *document)
{
    if (tool_rubs(editor_document_brush(document)->tool)) {
        command_rub_sections(document);
        return;
    }
    if (!scenery_brush_kind(document)) {
        editor_document_notice(document, "Choose a brush in the Scenery tab first");
        return;
    }
    const Brush *brush = editor_document_brush(document);
    Placement pattern =
        kind_placement(editor_document_theme(document), brush->kind, brush->side, brush->offset);
    pattern.every = brush->spacing;
    Edit edit = begin_painting(document, FALSE);
    g_autoptr(GArray) stretches = selected_stretches(&edit);
    for (guint i = 0; i < stretches->len; i++) {
        Stretch stretch = g_array_index(stretches, Stretch, i);
        if (brush->side == SIDE_ROAD)
            pattern.x = lap_nearest_lane(editor_document_lap(document), stretch.start, 0);
        if (brush->tool == TOOL_ROW)
            planting_row(edit.track, stretch, pattern);
        else
            planting_scatter(edit.track, stretch, pattern, brush->density,
                             track_n_objects(edit.track));
    }
    commit_or_say(document, edit,
                  brush->tool == TOOL_ROW ? "That row is there already"
                                          : "Nothing fell on free ground; raise the density");
}

void command_clear_sections(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "clear the scenery", FALSE);
    g_autoptr(GArray) stretches = selected_stretches(&edit);
    for (guint i = 0; i < stretches->len; i++)
        planting_clear(edit.track, g_array_index(stretches, Stretch, i), NULL);
    edit.selection.placement = NO_PLACEMENT;
    commit_or_say(document, edit, "No objects stand there");
}

/* FALSE if every stretch is too short. */
static gboolean lay_pattern(const Edit *edit, RoadPattern pattern, Side side)
{
    g_autoptr(GArray) stretches = selected_stretches(edit);
    gboolean has_room = FALSE;
    for (guint i = 0; i < stretches->len; i++) {
        Stretch stretch = g_array_index(stretches, Stretch, i);
        if (stretch.length >= PATTERN_SHORTEST) {
            pattern(edit->track, stretch, side);
            has_room = TRUE;
        }
    }
    return has_room;
}

static void add_pattern(EditorDocument *document, const char *label, RoadPattern pattern)
{
    Edit edit = editor_document_begin(document, label, FALSE);
    if (!lay_pattern(&edit, pattern, SIDE_RIGHT))
        editor_document_notice(document, "Cannot %s: select at least %d segments of road", label,
                               PATTERN_SHORTEST);
    else if (track_equal(edit.track, editor_document_track(document)))
        lay_pattern(&edit, pattern, SIDE_LEFT);
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

void command_add_slalom(EditorDocument *document)
{
    add_pattern(document, "add a slalom", pattern_slalom);
}

void command_add_roadworks(EditorDocument *document)
{
    add_pattern(document, "add roadworks", pattern_roadworks);
}

/* The kind may have been renamed while another track was open. */
static void update_former_name(Track *track, const Theme *theme, const char *kind)
{
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++)
            if (kind_present_name(theme, section_placement(section, j)->kind) == kind)
                placement_set_kind(section_placement(section, j), kind);
    }
}

static void mark_bends(EditorDocument *document, gboolean whole_lap)
{
    const Theme *theme = editor_document_theme(document);
    const char *chevron = theme_chevron(theme);
    if (!chevron) {
        editor_document_notice(document, "Cannot add chevrons: give a kind the use “Chevron”");
        return;
    }
    Edit edit = editor_document_begin(document, "add chevrons", FALSE);
    g_autofree gboolean *is_chosen = g_new(gboolean, edit.track->sections->len);
    for (guint i = 0; i < edit.track->sections->len; i++)
        is_chosen[i] = whole_lap || selection_has_section(&edit.selection, i);
    update_former_name(edit.track, theme, chevron);
    gboolean found_bend = planting_chevrons(edit.track, is_chosen, chevron);
    edit.selection.placement = NO_PLACEMENT;
    commit_or_say(document, edit,
                  found_bend ? "The sharp bends have their chevrons already"
                             : "No bend there is sharp enough to need chevrons");
}

void command_mark_selected_bends(EditorDocument *document)
{
    mark_bends(document, FALSE);
}

void command_mark_all_bends(EditorDocument *document)
{
    mark_bends(document, TRUE);
}
