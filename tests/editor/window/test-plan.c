/* Shaping the road in the real window. */
#include "editor/plan/plan-view.h"
#include "editor/scenery/placement-list.h"
#include "tests/editor/support/fixture.h"

static void test_sections_and_undo(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Track) original = track_copy(editor_document_track(editor->document));
    robot_keys("key", "ctrl+t");
    robot_drag(control(editor, "curve", GTK_TYPE_SCALE), 0.5, 0.8);
    robot_click(robot_find_text(editor->window, "Three"));
    robot_keys("key", "alt+Down");
    g_assert_cmpfloat(section(editor, 2)->curve, >, 2);
    g_assert_cmpint(section(editor, 2)->lanes, ==, 3);

    robot_click(robot_find_text(editor->window, "5  Right"));
    robot_keys("key", "Delete");
    g_assert_cmpuint(editor_document_track(editor->document)->sections->len, ==, 4);

    for (int step = 0; step < 5; step++) {
        g_assert_true(editor_document_is_modified(editor->document));
        robot_keys("key", "ctrl+z");
    }
    g_assert_true(track_equal(original, editor_document_track(editor->document)));
}

static void test_plan_selects(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    show_tab(editor, "Scenery");
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&layout, 180.5, 0);
    robot_click_at(plan, point.x, point.y);
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 2);
    g_assert_cmpfloat_with_epsilon(editor_document_playhead(editor->document), 180, 1.5);

    point = plan_object_point(&layout, &layout.lap->objects[layout.lap->n_objects - 1]);
    robot_click_at(plan, point.x, point.y);
    Selection selection = editor_document_selection(editor->document);
    g_assert_cmpuint(selection.section, ==, 3);
    g_assert_cmpint(selection.placement, ==, 0);
    g_assert_nonnull(robot_find_text(robot_find(editor->window, EDITOR_TYPE_PLACEMENT_LIST, NULL),
                                     "chevron × 8"));
    robot_keys("key", "Delete");
    g_assert_cmpuint(section(editor, 3)->placements->len, ==, 0);
}

static gboolean plan_is_green_at(const Editor *editor, double position)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    cairo_surface_t *surface = robot_look(plan);
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&layout, position, 0);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    guint32 pixel = pixels[(int)point.y * cairo_image_surface_get_width(surface) + (int)point.x];
    cairo_surface_destroy(surface);
    return (pixel >> 8 & 0xFF) > (pixel >> 16 & 0xFF) + 64;
}

static void test_setting_up_a_stage(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_click(robot_find_text(editor->window, "3  Straight"));
    g_assert_null(robot_find_text(editor->window, "Checkpoint"));
    show_tab(editor, "Track");
    enter_number(editor, "rivals", "4");
    enter_number(editor, "skill", "90");
    robot_click(robot_find_text(editor->window, "Stage"));
    g_assert_null(robot_find_text(editor->window, "Laps"));
    enter_number(editor, "time", "40");
    const Track *track = editor_document_track(editor->document);
    g_assert_cmpint(track->rivals, ==, 4);
    g_assert_cmpint(track->skill, ==, 90);
    g_assert_cmpint(track->stage_time, ==, 40);

    guint gate = track_section_start(track, 2);
    editor_document_seek(editor->document, 0); /* so that the car does not hide the mark */
    show_tab(editor, "Road");
    g_assert_false(plan_is_green_at(editor, gate));
    enter_number(editor, "checkpoint", "12");
    g_assert_cmpint(section(editor, 2)->checkpoint, ==, 12);
    g_assert_nonnull(robot_find_text(editor->window, "+12 s"));
    WAIT_UNTIL(plan_is_green_at(editor, gate));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/plan/sections-and-undo", test_sections_and_undo);
    add_test("/plan/plan-selects", test_plan_selects);
    add_test("/plan/setting-up-a-stage", test_setting_up_a_stage);
    return editor_tests_run();
}
