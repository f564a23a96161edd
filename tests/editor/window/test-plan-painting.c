/* What the plan repaints. */
#include "editor/document/navigation.h"
#include "editor/document/settings.h"
#include "editor/plan/plan-view.h"
#include "editor/road/section-commands.h"
#include "tests/editor/support/fixture.h"

static GskRenderNode *snapshot_of(GtkWidget *plan)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(plan)->snapshot(plan, snapshot);
    return gtk_snapshot_free_to_node(snapshot);
}

static gboolean shows_map(GtkWidget *plan, const GskRenderNode *map)
{
    g_autoptr(GskRenderNode) node = snapshot_of(plan);
    return gsk_container_node_get_child(node, 0) == map;
}

static void test_car_leaves_the_map(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkWidget *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    g_autoptr(GskRenderNode) first = snapshot_of(plan);
    GskRenderNode *map = gsk_container_node_get_child(first, 0);
    editor_document_follow_car(editor->document, 100);
    g_assert_true(shows_map(plan, map));
    command_select_all(editor->document);
    WAIT_UNTIL(!shows_map(plan, map));
}

static void test_local_edit_leaves_the_view(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    robot_settle(plan);
    PlanLayout before = editor_plan_view_layout(plan);
    editor_document_select(editor->document, selection_of(1, NO_PLACEMENT));
    command_lengthen(editor->document);
    g_assert_true(editor_document_is_modified(editor->document));
    robot_settle(plan);
    PlanLayout after = editor_plan_view_layout(plan);
    g_assert_cmpfloat(after.scale, ==, before.scale);
    g_assert_cmpfloat(plan_distance(after.origin, before.origin), ==, 0);

    setting_set_reaching(setting_find("length"), editor->document, 600, FALSE, REACH_SWING);
    WAIT_UNTIL(editor_plan_view_layout(plan).scale != before.scale);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/plan-painting/car-leaves-the-map", test_car_leaves_the_map);
    add_test("/plan-painting/local-edit-leaves-the-view", test_local_edit_leaves_the_view);
    return editor_tests_run();
}
