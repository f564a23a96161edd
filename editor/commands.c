#include "editor/commands.h"

#include "export/art/baked.h"

#include <math.h>

#define NEW_SECTION_LENGTH 40
/* From this many segments away an object beside the road is large, yet wholly on screen. */
#define VIEWING_DISTANCE 6
#define PLACES_TO_TRY 16

void command_go_to(EditorDocument *document, Selection selection)
{
    const Track *track = editor_document_track(document);
    int segment = track_section_start(track, selection.section);
    if (selection.placement != NO_PLACEMENT)
        segment +=
            section_placement(track_section(track, selection.section), selection.placement)->at -
            VIEWING_DISTANCE;
    editor_document_select(document, selection);
    editor_document_seek(document, segment);
}

void command_go_to_object(EditorDocument *document, const LapObject *object)
{
    editor_document_select(document, (Selection){object->section, (int)object->placement});
    editor_document_seek(document, (int)object->segment - VIEWING_DISTANCE);
}

void command_go_to_segment(EditorDocument *document, guint segment)
{
    const Lap *lap = editor_document_lap(document);
    guint section = lap->segments[lap_segment_at(lap, segment)].section;
    editor_document_select(document, (Selection){section, NO_PLACEMENT});
    editor_document_seek(document, segment);
}

void command_add_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add a section", FALSE);
    int room = TRACK_MAX_SEGMENTS - track_n_segments(edit.track);
    edit.selection = (Selection){edit.selection.section + 1, NO_PLACEMENT};
    track_insert_section(edit.track, edit.selection.section, CLAMP(room, 1, NEW_SECTION_LENGTH));
    if (editor_document_commit(document, edit))
        command_go_to(document, edit.selection);
}

void command_remove_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "remove the section", FALSE);
    g_array_remove_index(edit.track->sections, edit.selection.section);
    edit.selection.section = MIN(edit.selection.section, edit.track->sections->len - 1);
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

static void move_section(EditorDocument *document, int places)
{
    int from = editor_document_selection(document).section, to = from + places;
    if (to < 0 || to >= (int)editor_document_track(document)->sections->len)
        return;
    Edit edit = editor_document_begin(document, "move the section", FALSE);
    track_move_section(edit.track, from, to);
    edit.selection.section = to;
    editor_document_commit(document, edit);
}

void command_move_section_earlier(EditorDocument *document)
{
    move_section(document, -1);
}

void command_move_section_later(EditorDocument *document)
{
    move_section(document, 1);
}

static gboolean place_is_free(const Lap *lap, guint segment, gboolean left)
{
    for (guint i = 0; i < lap->n_objects; i++)
        if (lap->objects[i].segment == segment && lap->objects[i].left == left)
            return FALSE;
    return TRUE;
}

void command_place_object(EditorDocument *document, const char *kind)
{
    const Lap *lap = editor_document_lap(document);
    double nearest = editor_document_playhead(document) + VIEWING_DISTANCE;
    guint segment = 0;
    gboolean left = FALSE;
    for (int place = 0; place < PLACES_TO_TRY; place++) {
        int further = place / 2;
        segment = lap_segment_at(lap, nearest + further);
        left = place % 2;
        if (place_is_free(lap, segment, left))
            break;
    }

    Edit edit = editor_document_begin(document, "place an object", FALSE);
    guint index = lap->segments[segment].section;
    Section *section = track_section(edit.track, index);
    edit.selection = (Selection){index, (int)section->placements->len};
    Placement *placement = section_add_placement(section, kind);
    placement->at = segment - track_section_start(edit.track, index);
    placement->side = left ? SIDE_LEFT : SIDE_RIGHT;
    editor_document_commit(document, edit);
}

void command_remove_placement(EditorDocument *document)
{
    if (editor_document_selection(document).placement == NO_PLACEMENT)
        return;
    Edit edit = editor_document_begin(document, "remove the object", FALSE);
    GArray *placements = track_section(edit.track, edit.selection.section)->placements;
    g_array_remove_index(placements, edit.selection.placement);
    edit.selection.placement = MIN(edit.selection.placement, (int)placements->len - 1);
    editor_document_commit(document, edit);
}

void command_set_kind(EditorDocument *document, const char *kind)
{
    if (editor_document_selection(document).placement == NO_PLACEMENT)
        return;
    Edit edit = editor_document_begin(document, "change the kind", FALSE);
    const Section *section = track_section(edit.track, edit.selection.section);
    placement_set_kind(section_placement(section, edit.selection.placement), kind);
    editor_document_commit(document, edit);
}

void command_rename(EditorDocument *document, const char *name)
{
    Edit edit = editor_document_begin(document, "rename the track", TRUE);
    g_free(edit.track->name);
    edit.track->name = g_strdup(name);
    editor_document_commit(document, edit);
}

static const char *kind_of_nearest_size(const Theme *theme, const BakedKind *wanted)
{
    const BakedArt *art = theme_baked_art(theme);
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < art->n_kinds; i++) {
        const BakedKind *kind = &art->kinds[i];
        double unlike = fabs(log((double)kind->width / wanted->width)) +
                        fabs(log((double)kind->height / wanted->height)) +
                        (kind->spans_road != wanted->spans_road ? 100 : 0);
        if (unlike < least) {
            least = unlike;
            nearest = i;
        }
    }
    return theme_kind_name(theme, nearest);
}

/* Returns how many placements it changed. */
static guint replace_missing_kinds(Track *track, const Theme *old, const Theme *theme)
{
    guint n_replaced = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            Placement *placement = section_placement(section, j);
            guint kind = 0;
            if (theme_find_kind(theme, placement->kind, &kind, NULL) ||
                !theme_find_kind(old, placement->kind, &kind, NULL))
                continue;
            placement_set_kind(placement,
                               kind_of_nearest_size(theme, &theme_baked_art(old)->kinds[kind]));
            n_replaced++;
        }
    }
    return n_replaced;
}

void command_set_theme(EditorDocument *document, const char *name)
{
    Edit edit = editor_document_begin(document, "change the theme", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(name);
    /* If the theme does not load, the commit says why. */
    g_autoptr(Theme) theme = editor_document_find_theme(document, name, NULL);
    guint n_replaced =
        theme ? replace_missing_kinds(edit.track, editor_document_theme(document), theme) : 0;
    if (editor_document_commit(document, edit) && n_replaced)
        editor_document_notice(document, "%u %s changed kind to suit this theme", n_replaced,
                               n_replaced == 1 ? "placement" : "placements");
}
