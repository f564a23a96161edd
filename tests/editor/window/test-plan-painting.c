/* What the plan repaints. */
#include "editor/document/navigation.h"
#include "editor/plan/plan-view.h"
#include "tests/editor/support/fixture.h"

static GskRenderNode *snapshot_of(GtkWidget *plan)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(plan)->snapshot(plan, snapshot);
    return gtk_snapshot_free_to_node(snapshot);
}

static void test_car_leaves_the_map(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkWidget *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    g_autoptr(GskRenderNode) first = snapshot_of(plan);
    editor_document_follow_car(editor->document, 100);
    g_autoptr(GskRenderNode) moved = snapshot_of(plan);
    command_select_all(editor->document);
    g_autoptr(GskRenderNode) selected = snapshot_of(plan);
    GskRenderNode *map = gsk_container_node_get_child(first, 0);
    g_assert_true(gsk_container_node_get_child(moved, 0) == map);
    g_assert_true(gsk_container_node_get_child(selected, 0) != map);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/plan-painting/car-leaves-the-map", test_car_leaves_the_map);
    return editor_tests_run();
}
