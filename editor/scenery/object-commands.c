#include "editor/scenery/object-commands.h"

#include "editor/document/kind-roles.h"
#include "editor/document/navigation.h"
#include "editor/scenery/handful-commands.h"
#include "engine/track/handful.h"
#include "engine/track/patterns.h"
#include "export/art/theme-effect.h"

#define PLACES_TO_TRY 16
#define DUPLICATE_GAP 4 /* segments */

ObjectPlace object_place_of(const LapObject *object)
{
    return (ObjectPlace){object->segment, lap_object_side(object),
                         object->on_road ? object->x : object->offset};
}

ObjectPlace object_place_in_lane(const Lap *lap, ObjectPlace place)
{
    if (place.side == SIDE_ROAD)
        place.offset = lap_nearest_lane(lap, place.segment, place.offset);
    return place;
}

gboolean kind_is_for_road(const Theme *theme, const char *kind)
{
    guint index = 0;
    if (!theme_find_kind(theme, kind, &index, NULL) || kind_is_or_was(theme, kind, BUOY_KIND))
        return FALSE;
    KindEffect effect = theme_kind_effect(theme, index);
    return (effect != KIND_SOLID && effect != KIND_NO_EFFECT) ||
           kind_is_or_was(theme, kind, BARRIER_KIND);
}

static gboolean place_is_free(const Lap *lap, ObjectPlace place)
{
    for (guint i = 0; i < lap->n_objects; i++)
        if (lap->objects[i].segment == place.segment &&
            object_place_of(&lap->objects[i]).side == place.side)
            return FALSE;
    return TRUE;
}

static void add_and_select(Edit *edit, Placement placement, guint segment)
{
    PlacementIndex index = planting_add(edit->track, placement, segment);
    edit->selection = selection_of(index.section, (int)index.placement);
}

static void add_at(Edit *edit, const Theme *theme, const char *kind, ObjectPlace place)
{
    add_and_select(edit, kind_placement(theme, kind, place.side, place.offset), place.segment);
}

void command_drop_object(EditorDocument *document, const char *kind, ObjectPlace place)
{
    Edit edit = editor_document_begin(document, "place an object", FALSE);
    add_at(&edit, editor_document_theme(document), kind, place);
    editor_document_commit(document, edit);
}

/* A circuit goes round and round, and a stage stops at its ends. */
static guint segment_on_lap(const Lap *lap, int position)
{
    return lap_segment_at(lap,
                          lap->stage ? CLAMP(position, 0, (int)lap->n_segments - 1) : position);
}

static ObjectPlace free_place_in_view(EditorDocument *document, const Theme *theme,
                                      const char *kind)
{
    const Lap *lap = editor_document_lap(document);
    int nearest = (int)editor_document_playhead(document) + VIEWING_DISTANCE;
    gboolean on_road = kind_is_for_road(theme, kind);
    ObjectPlace place = {0};
    for (int i = 0; i < PLACES_TO_TRY; i++) {
        Side side = on_road ? SIDE_ROAD : i % 2 ? SIDE_LEFT : SIDE_RIGHT;
        /* Off the middle of the road, where the car would hide it. */
        place = object_place_in_lane(lap, (ObjectPlace){segment_on_lap(lap, nearest + i / 2), side,
                                                        on_road ? (int)LAP_LANE_WIDTH : 0});
        if (place_is_free(lap, place))
            break;
    }
    return place;
}

void edit_place_object(Edit *edit, EditorDocument *document, const Theme *theme, const char *kind)
{
    add_at(edit, theme, kind, free_place_in_view(document, theme, kind));
}

void command_place_object(EditorDocument *document, const char *kind)
{
    command_drop_object(document, kind,
                        free_place_in_view(document, editor_document_theme(document), kind));
}

/* A pair stays a pair, unless it is brought on to the road. */
static void put_across(Placement *placement, const Theme *theme, ObjectPlace place)
{
    Placement single = kind_placement(theme, placement->kind, place.side, place.offset);
    placement->offset = single.offset;
    placement->x = single.x;
    if (placement->side == SIDE_BOTH && place.side != SIDE_ROAD)
        return;
    placement->mirror ^=
        single.mirror != kind_placement(theme, placement->kind, placement->side, 0).mirror;
    placement->side = place.side;
}

void command_move_object(EditorDocument *document, const LapObject *grabbed, ObjectPlace to,
                         gboolean continues)
{
    if (has_many_objects(document)) {
        command_drag_objects(document, grabbed, to, continues);
        return;
    }
    Edit edit = editor_document_begin(document, "move the object", continues);
    /* An undo in the middle of the drag may have taken the object away. */
    if (grabbed->section >= edit.track->sections->len ||
        grabbed->placement >= track_section(edit.track, grabbed->section)->placements->len) {
        track_free(edit.track);
        return;
    }
    const Lap *lap = editor_document_lap(document);
    Section *section = track_section(edit.track, grabbed->section);
    Placement *placement = section_placement(section, grabbed->placement);
    int start = (int)track_section_start(edit.track, grabbed->section);
    guint first =
        segment_on_lap(lap, start + placement->at + (int)to.segment - (int)grabbed->segment);
    put_across(placement, editor_document_theme(document), to);
    if (lap->segments[first].section == grabbed->section) {
        placement->at = (int)first - start;
        edit.selection = selection_of(grabbed->section, (int)grabbed->placement);
        editor_document_commit(document, edit);
        return;
    }
    Placement moved = *placement;
    g_array_remove_index(section->placements, grabbed->placement);
    add_and_select(&edit, moved, first);
    editor_document_commit(document, edit);
}

void command_duplicate_placement(EditorDocument *document)
{
    if (editor_document_selection(document).placement < 0)
        return;
    Edit edit = editor_document_begin(document, "duplicate the object", FALSE);
    Placement copy = *section_placement(track_section(edit.track, edit.selection.section),
                                        edit.selection.placement);
    int first = (int)track_section_start(edit.track, edit.selection.section) + copy.at;
    int further = copy.count > 1 ? copy.count * copy.every : DUPLICATE_GAP;
    add_and_select(&edit, copy, segment_on_lap(editor_document_lap(document), first + further));
    editor_document_commit(document, edit);
}

void command_remove_placement(EditorDocument *document)
{
    if (editor_document_selection(document).placement < 0) {
        command_remove_objects(document);
        return;
    }
    Edit edit = editor_document_begin(document, "remove the object", FALSE);
    GArray *placements = track_section(edit.track, edit.selection.section)->placements;
    g_array_remove_index(placements, edit.selection.placement);
    edit.selection.placement = MIN(edit.selection.placement, (int)placements->len - 1);
    editor_document_commit(document, edit);
}

void command_set_kind(EditorDocument *document, const char *kind)
{
    if (editor_document_selection(document).placement < 0)
        return;
    Edit edit = editor_document_begin(document, "change the kind", FALSE);
    const Section *section = track_section(edit.track, edit.selection.section);
    placement_set_kind(section_placement(section, edit.selection.placement), kind);
    editor_document_commit(document, edit);
}
