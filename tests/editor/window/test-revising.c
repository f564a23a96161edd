/* Revising a closed loop in the real window. */
#include "editor/document/brush.h"
#include "editor/document/settings.h"
#include "editor/plan/plan-view.h"
#include "editor/road/section-commands.h"
#include "engine/track/section-ops.h"
#include "tests/editor/support/fixture.h"

static EditorPlanView *plan_of(const Editor *editor)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    robot_settle(plan);
    return plan;
}

static const Track *track_of(const Editor *editor)
{
    return editor_document_track(editor->document);
}

static void test_loop_stays_closed(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Track) original = track_copy(track_of(editor));
    editor_document_select(editor->document, selection_of(1, NO_PLACEMENT));
    robot_keys("key", "alt+Right");
    g_assert_cmpfloat(section(editor, 3)->curve, !=, 3);
    robot_keys("key", "alt+Left");
    g_assert_true(track_equal(track_of(editor), original));

    enter_number(editor, "turn", "165");
    g_assert_cmpfloat_with_epsilon(section_turn(section(editor, 1)), 165, 0.001);
    g_assert_false(loop_is_open(editor->document));
    robot_keys("key", "ctrl+z");

    editor_document_select(editor->document, selection_of(2, NO_PLACEMENT));
    robot_keys("key", "ctrl+shift+p");
    editor_document_select(editor->document, selection_of(3, NO_PLACEMENT));
    enter_number(editor, "turn", "165");
    g_assert_nonnull(robot_find_text(editor->window, "cannot take up"));
    g_assert_cmpfloat(section(editor, 3)->curve, ==, 3);
    robot_click(robot_find_text(editor->window, "Swing"));
    enter_number(editor, "turn", "165");
    g_assert_true(loop_is_open(editor->document));
}

static void test_alt_swings(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    PlanPoint end = editor_plan_view_handles(plan).spots[HANDLE_END].point;
    robot_press(plan, end.x, end.y, "alt");
    robot_move(plan, end.x - 30, end.y - 10);
    robot_release();
    g_assert_cmpfloat(section(editor, 0)->curve, <, 0);
    g_assert_cmpfloat(section(editor, 1)->curve, ==, 3);
    g_assert_true(loop_is_open(editor->document));
}

static void test_number_covers_objects(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    command_drop_object(editor->document, "cone", (ObjectPlace){.segment = 185, .side = SIDE_ROAD});
    editor_document_select(editor->document, selection_of(0, NO_PLACEMENT));
    EditorPlanView *plan = plan_of(editor);
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint number = plan_point(&layout, 185, 0);
    g_assert_nonnull(plan_pick_object(&layout, number));
    robot_click_at(plan, number.x, number.y);
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 2);
    g_assert_true(editor_document_selection(editor->document).placement == NO_PLACEMENT);
}

static void test_closing_is_shown_first(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    editor_document_select(editor->document, selection_of(3, NO_PLACEMENT));
    setting_set_reaching(setting_find("turn"), editor->document, 200, FALSE, REACH_SWING);
    robot_keys("key", "ctrl+shift+l");
    g_assert_nonnull(robot_find_text(plan_of(editor), "This changes"));
    robot_keys("key", "Escape");
    g_assert_null(robot_find_text(plan_of(editor), "This changes"));
    g_assert_true(loop_is_open(editor->document));
    robot_keys("key", "ctrl+shift+l");
    robot_keys("key", "Return");
    WAIT_UNTIL(!loop_is_open(editor->document));
}

static void test_sketching(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    static const PlanPoint corners[] = {{70, 80},   {300, 90}, {200, 220},
                                        {300, 380}, {70, 380}, {72, 260}};
    g_autoptr(Track) original = track_copy(track_of(editor));
    robot_keys("key", "ctrl+shift+f");
    EditorPlanView *plan = plan_of(editor);
    robot_press(plan, 70, 250, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        robot_move(plan, corners[i].x, corners[i].y);
    robot_release();
    WAIT_UNTIL(track_of(editor)->sections->len > 6);
    g_assert_false(loop_is_open(editor->document));
    g_assert_cmpuint(track_n_objects(track_of(editor)), >, 0);
    robot_keys("key", "ctrl+z");
    g_assert_true(track_equal(track_of(editor), original));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/revising/loop-stays-closed", test_loop_stays_closed);
    add_test("/revising/alt-swings", test_alt_swings);
    add_test("/revising/number-covers-objects", test_number_covers_objects);
    add_test("/revising/closing-is-shown-first", test_closing_is_shown_first);
    add_test("/revising/sketching", test_sketching);
    return editor_tests_run();
}
