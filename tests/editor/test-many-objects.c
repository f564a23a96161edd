/* Edits of many objects, and the fixes that problems offer, on a document with no window. */
#include "editor/document/brush.h"
#include "editor/document/settings.h"
#include "editor/profile/problem-fix.h"
#include "editor/scenery/handful-commands.h"
#include "tests/editor/support/documents.h"

/* A straight of 200 segments. */
static EditorDocument *with_objects(const char *keys, const char *objects)
{
    g_autofree char *text = g_strdup_printf(
        "{\"chicane\": 2, %s \"sections\": [{\"length\": 200, \"objects\": [%s]}]}", keys, objects);
    g_autoptr(Track) track = track_from_own_text(g_strdelimit(text, "'", '"'));
    return editor_document_new_from(loaded_track_new(track, NULL, NULL, NULL));
}

static guint count(EditorDocument *document, const char *kind, Side side)
{
    const Lap *lap = editor_document_lap(document);
    guint n = 0;
    for (guint i = 0; i < lap->n_objects; i++)
        n += g_str_equal(lap->objects[i].kind, kind) &&
             object_place_of(&lap->objects[i]).side == side;
    return n;
}

static guint n_selected(EditorDocument *document)
{
    g_autoptr(GArray) objects = selected_objects(document);
    return objects->len;
}

static void test_each_edit_is_one_step(void)
{
    g_autoptr(EditorDocument) document =
        with_objects("", "{'kind': 'lamp', 'count': 10, 'every': 9}, {'kind': 'rock', 'at': 3}");
    g_autofree char *first = text_of(document);
    command_select_objects_of_sections(document);
    g_assert_cmpuint(n_selected(document), ==, 11);
    command_select_kind(document, "lamp");
    command_select_object(document, 0, SELECT_TOGGLE);
    g_assert_cmpuint(n_selected(document), ==, 9);

    LapObject grabbed = editor_document_lap(document)->objects[2];
    for (guint along = 1; along < 30; along += 7)
        command_move_object(document, &grabbed,
                            (ObjectPlace){grabbed.segment + along, SIDE_RIGHT, 80}, along > 1);
    g_assert_cmpuint(editor_document_lap(document)->objects[2].segment, ==, 9 + 29);
    command_swap_sides(document);
    g_assert_true(editor_document_lap(document)->objects[2].mirror);
    command_replace_objects(document, "bush");
    command_thin_objects(document);
    g_assert_cmpuint(count(document, "bush", SIDE_LEFT), ==, 5);
    g_assert_cmpuint(n_selected(document), ==, 5);
    command_remove_placement(document);
    g_assert_cmpuint(editor_document_lap(document)->n_objects, ==, 2);

    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 5);
    assert_text(document, first);
    g_assert_cmpuint(n_selected(document), ==, 9);
    /* Their numbers may not outlast any other edit. */
    setting_set(setting_find("length"), document, 70, FALSE);
    g_assert_cmpuint(n_selected(document), ==, 0);
}

static void test_water_takes_the_trees(void)
{
    g_autoptr(EditorDocument) document = with_objects(
        "",
        "{'kind': 'tree', 'side': 'both', 'count': 20, 'every': 10},"
        "{'kind': 'boat', 'at': 55, 'side': 'left'}, {'kind': 'gantry', 'at': 60, 'side': 'left'}");
    editor_document_brush(document)->tool = TOOL_GROUND;
    ObjectPlace from = {45, SIDE_LEFT, 0};
    command_brush_stroke(document, from, (ObjectPlace){.segment = 125}, FALSE);
    command_brush_stroke(document, from, (ObjectPlace){.segment = 95}, TRUE);
    g_assert_cmpuint(count(document, "tree", SIDE_LEFT), ==, 15);
    g_assert_cmpuint(count(document, "tree", SIDE_RIGHT), ==, 20);
    g_assert_cmpuint(count(document, "boat", SIDE_LEFT) + count(document, "gantry", SIDE_LEFT), ==,
                     2);
    setting_set_text(setting_find("right"), document, "wall", FALSE);
    g_assert_cmpuint(count(document, "tree", SIDE_RIGHT), ==, 15);
}

static Problem first_problem(EditorDocument *document, ProblemKind kind)
{
    g_autoptr(Check) check =
        check_lap(editor_document_game(document), editor_document_timing(document), NULL);
    for (guint i = 0; i < check->problems->len; i++)
        if (g_array_index(check->problems, Problem, i).kind == kind)
            return g_array_index(check->problems, Problem, i);
    return (Problem){0};
}

static void test_problems_are_fixed(void)
{
    static const ProblemKind kinds[] = {PROBLEM_BLOCKED, PROBLEM_LATE_SCENERY, PROBLEM_OUT_OF_TIME};
    g_autoptr(EditorDocument) document =
        with_objects("'stage': {'time': 5},",
                     "{'kind': 'barrier', 'at': 20, 'side': 'road', 'x': -288},"
                     "{'kind': 'barrier', 'at': 20, 'side': 'road', 'x': -96},"
                     "{'kind': 'barrier', 'at': 20, 'side': 'road', 'x': 96},"
                     "{'kind': 'barrier', 'at': 20, 'side': 'road', 'x': 288},"
                     "{'kind': 'villa', 'at': 100, 'side': 'both', 'count': 30},"
                     "{'kind': 'oak', 'at': 100, 'side': 'both', 'count': 30, 'offset': 300},"
                     "{'kind': 'tree', 'at': 100, 'side': 'both', 'count': 30, 'offset': 600}");
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Problem problem = first_problem(document, kinds[i]);
        g_assert_cmpuint(problem.count, >, 0);
        g_autofree char *title = problem_fix_title(document, &problem);
        g_assert_nonnull(title);
        command_fix_problem(document, &problem);
    }
    g_autoptr(Check) check =
        check_lap(editor_document_game(document), editor_document_timing(document), NULL);
    g_assert_cmpuint(check->problems->len, ==, 0);
    g_assert_cmpuint(count(document, "barrier", SIDE_ROAD), ==, 3);
    g_assert_cmpuint(count(document, "villa", SIDE_LEFT), >, 2);
    g_assert_cmpuint(editor_document_lap(document)->n_objects, >=, 30);
    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/many-objects/steps", test_each_edit_is_one_step);
    g_test_add_func("/many-objects/water", test_water_takes_the_trees);
    g_test_add_func("/many-objects/fixes", test_problems_are_fixed);
    return g_test_run();
}
