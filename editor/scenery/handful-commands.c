#include "editor/scenery/handful-commands.h"

#include "editor/document/brush.h"
#include "editor/document/kind-roles.h"
#include "engine/track/handful.h"
#include "export/art/baked.h"

#define OUTWARD_STEP 50 /* units */

gboolean has_many_objects(EditorDocument *document)
{
    return editor_document_selection(document).placement == MANY_OBJECTS;
}

static GArray *objects_of(const Selection *selection, const Lap *lap)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < lap->n_objects; i++)
        if (selection_has_object(selection, lap, i))
            g_array_append_val(objects, i);
    return objects;
}

GArray *selected_objects(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    return objects_of(&selection, editor_document_lap(document));
}

void command_select_objects(EditorDocument *document, const GArray *objects, SelectMode mode)
{
    editor_document_select(document,
                           selection_with_objects(editor_document_selection(document),
                                                  editor_document_lap(document), objects, mode));
}

void command_select_object(EditorDocument *document, guint object, SelectMode mode)
{
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(guint));
    command_select_objects(document, g_array_append_val(objects, object), mode);
}

static const char *kind_of(EditorDocument *document, guint object)
{
    return kind_present_name(editor_document_theme(document),
                             editor_document_lap(document)->objects[object].kind);
}

/* Of those listed, the ones whose kind is in the set. */
static GArray *of_kinds(EditorDocument *document, const GArray *objects, GHashTable *kinds)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < objects->len; i++) {
        guint object = g_array_index(objects, guint, i);
        if (g_hash_table_contains(kinds, kind_of(document, object)))
            g_array_append_val(kept, object);
    }
    return kept;
}

static void select_all_of_kinds(EditorDocument *document, GHashTable *kinds)
{
    const Lap *lap = editor_document_lap(document);
    g_autoptr(GArray) all = lap_objects_along(lap, 0, lap->n_segments);
    g_autoptr(GArray) objects = of_kinds(document, all, kinds);
    if (objects->len == 0)
        editor_document_notice(document, "The track has no object of that kind");
    command_select_objects(document, objects, SELECT_ONLY);
}

void command_select_kind(EditorDocument *document, const char *kind)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    g_hash_table_add(kinds, (gpointer)g_intern_string(kind));
    g_autoptr(GArray) selected = selected_objects(document);
    g_autoptr(GArray) narrowed = of_kinds(document, selected, kinds);
    if (narrowed->len > 0 && narrowed->len < selected->len)
        command_select_objects(document, narrowed, SELECT_ONLY);
    else
        select_all_of_kinds(document, kinds);
}

void command_select_same_kinds(EditorDocument *document)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) selected = selected_objects(document);
    for (guint i = 0; i < selected->len; i++)
        g_hash_table_add(kinds, (gpointer)kind_of(document, g_array_index(selected, guint, i)));
    select_all_of_kinds(document, kinds);
}

static GArray *objects_of_sections(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    const Lap *lap = editor_document_lap(document);
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < lap->n_objects; i++)
        if (selection_has_section(&selection, lap->segments[lap->objects[i].segment].section))
            g_array_append_val(objects, i);
    return objects;
}

void command_select_objects_of_sections(EditorDocument *document)
{
    g_autoptr(GArray) objects = objects_of_sections(document);
    if (objects->len == 0)
        editor_document_notice(document, "No objects stand there");
    else
        command_select_objects(document, objects, SELECT_ONLY);
}

/* An edit of the selected objects, which stay selected. */
typedef struct {
    EditorDocument *document;
    Edit edit;
    Handful handful;
    GArray *objects;
} Grasp;

static Grasp grasp_begin(EditorDocument *document, const char *label, gboolean continues)
{
    Grasp grasp = {document, .edit = editor_document_begin(document, label, continues)};
    grasp.handful = handful_begin(grasp.edit.track);
    grasp.objects = objects_of(&grasp.edit.selection, grasp.handful.lap);
    return grasp;
}

static LapObject *grasped(const Grasp *grasp, guint index)
{
    return &grasp->handful.wanted[g_array_index(grasp->objects, guint, index)];
}

static void grasp_commit(Grasp *grasp)
{
    g_auto(Handful) handful = grasp->handful;
    g_autoptr(GArray) objects = grasp->objects;
    handful_finish(&handful);
    g_autoptr(GArray) found = handful_find(&handful, objects);
    grasp->edit.selection =
        selection_with_objects(grasp->edit.selection, handful.lap, found, SELECT_ONLY);
    grasp->edit.selects_objects = TRUE;
    editor_document_commit(grasp->document, grasp->edit);
}

/* A drawing turns to face the road again, unless that would reverse its lettering. */
static void swap_sides(const Grasp *grasp)
{
    const Theme *theme = editor_document_theme(grasp->document);
    for (guint i = 0; i < grasp->objects->len; i++) {
        LapObject *object = grasped(grasp, i);
        guint kind = 0;
        gboolean is_known = theme_find_kind(theme, object->kind, &kind, NULL);
        if (object->on_road) {
            object->x = -object->x;
        } else if (!is_known || !theme_baked_art(theme)->kinds[kind].spans_road) {
            object->left = !object->left;
            object->mirror ^= kind_faces_road(theme, object->kind);
        }
    }
}

void command_drag_objects(EditorDocument *document, const LapObject *grabbed, ObjectPlace to,
                          gboolean continues)
{
    Grasp grasp = grasp_begin(document, "move the objects", continues);
    ObjectPlace from = object_place_of(grabbed);
    int across = (to.side == SIDE_ROAD) == grabbed->on_road ? to.offset - from.offset : 0;
    if (!grabbed->on_road && to.side != SIDE_ROAD && to.side != from.side)
        swap_sides(&grasp);
    handful_move(&grasp.handful, grasp.objects, (int)to.segment - (int)from.segment,
                 grabbed->on_road ? 0 : across, grabbed->on_road ? across : 0);
    grasp_commit(&grasp);
}

static void nudge(EditorDocument *document, int along, int outwards)
{
    Grasp grasp = grasp_begin(document, "move the objects", FALSE);
    handful_move(&grasp.handful, grasp.objects, along, outwards, outwards);
    grasp_commit(&grasp);
}

void command_move_objects_ahead(EditorDocument *document)
{
    nudge(document, 1, 0);
}

void command_move_objects_back(EditorDocument *document)
{
    nudge(document, -1, 0);
}

void command_move_objects_outwards(EditorDocument *document)
{
    nudge(document, 0, OUTWARD_STEP);
}

void command_move_objects_inwards(EditorDocument *document)
{
    nudge(document, 0, -OUTWARD_STEP);
}

void command_mirror_objects(EditorDocument *document)
{
    Grasp grasp = grasp_begin(document, "mirror the objects", FALSE);
    for (guint i = 0; i < grasp.objects->len; i++)
        grasped(&grasp, i)->mirror ^= TRUE;
    grasp_commit(&grasp);
}

void command_swap_sides(EditorDocument *document)
{
    Grasp grasp = grasp_begin(document, "swap the objects’ sides", FALSE);
    swap_sides(&grasp);
    grasp_commit(&grasp);
}

void command_replace_objects(EditorDocument *document, const char *kind)
{
    Grasp grasp = grasp_begin(document, "replace the objects", FALSE);
    for (guint i = 0; i < grasp.objects->len; i++)
        grasped(&grasp, i)->kind = g_intern_string(kind);
    grasp_commit(&grasp);
}

void command_thin_objects(EditorDocument *document)
{
    Grasp grasp = grasp_begin(document, "thin the objects", FALSE);
    if (handful_thin(&grasp.handful, grasp.objects) == 0)
        editor_document_notice(document, "No two of them are alike and on one side");
    grasp_commit(&grasp);
}

void command_remove_objects(EditorDocument *document)
{
    Grasp grasp = grasp_begin(document, "remove the objects", FALSE);
    handful_remove(&grasp.handful, grasp.objects);
    grasp_commit(&grasp);
}

gboolean brush_rubs(EditorDocument *document, const LapObject *object)
{
    const Brush *brush = editor_document_brush(document);
    return tool_rubs(brush->tool) &&
           (!brush->rubs_one_kind ||
            kind_present_name(editor_document_theme(document), object->kind) == brush->kind);
}

void command_rub(EditorDocument *document, const GArray *touched, gboolean continues)
{
    gboolean thins = editor_document_brush(document)->tool == TOOL_THIN;
    Edit edit =
        editor_document_begin(document, thins ? "thin the scenery" : "erase objects", continues);
    g_auto(Handful) handful = handful_begin(edit.track);
    if (thins)
        handful_thin(&handful, touched);
    else
        handful_remove(&handful, touched);
    handful_finish(&handful);
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

void command_rub_sections(EditorDocument *document)
{
    const Lap *lap = editor_document_lap(document);
    Side side = editor_document_brush(document)->side;
    guint n_before = lap->n_objects;
    g_autoptr(GArray) objects = objects_of_sections(document);
    g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < objects->len; i++) {
        const LapObject *object = &lap->objects[g_array_index(objects, guint, i)];
        if (brush_rubs(document, object) &&
            (side == SIDE_BOTH ? !object->on_road : side == lap_object_side(object)))
            g_array_append_val(touched, g_array_index(objects, guint, i));
    }
    command_rub(document, touched, FALSE);
    if (editor_document_lap(document)->n_objects == n_before)
        editor_document_notice(document, "Nothing there is for this brush to remove");
}
