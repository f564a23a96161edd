/* What the plan repaints. With `-m perf`, also how long that takes on the fullest track. */
#include "editor/document/navigation.h"
#include "editor/plan/plan-view.h"
#include "engine/track/close-loop.h"
#include "tests/editor/support/fixture.h"

#include <time.h>

#define REPAINTS 200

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

static void fill_the_track(EditorDocument *document)
{
    static const char *const kinds[] = {"tree", "bush", "rock", "lamp"};
    Edit edit = editor_document_begin(document, "fill the track", FALSE);
    g_array_set_size(edit.track->sections, 0);
    for (guint i = 0; i < 20; i++) {
        Section *section = track_insert_section(edit.track, i, i ? 51 : 55);
        section->curve = i % 2 ? 2.4 : -1.5;
        Placement *row = section_add_placement(section, kinds[i % G_N_ELEMENTS(kinds)]);
        *row = (Placement){.kind = row->kind, .every = 2, .count = 25, .side = SIDE_BOTH};
    }
    g_assert_true(track_close_loop(edit.track, NULL));
    g_assert_true(editor_document_commit(document, edit));
}

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void measure_repaint(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkWidget *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    fill_the_track(editor->document);
    cairo_surface_t *screen = robot_look(plan);
    cairo_t *cr = cairo_create(screen);
    double spent = 0;
    for (guint i = 0; i < REPAINTS; i++) {
        command_select_section(editor->document, 1 + i % 2, SELECT_ONLY);
        double start = thread_milliseconds();
        g_autoptr(GskRenderNode) node = snapshot_of(plan);
        gsk_render_node_draw(node, cr);
        spent += thread_milliseconds() - start;
    }
    g_test_minimized_result(spent / REPAINTS, "%.2f ms a repaint at %dx%d", spent / REPAINTS,
                            gtk_widget_get_width(plan), gtk_widget_get_height(plan));
    cairo_destroy(cr);
    cairo_surface_destroy(screen);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/plan-painting/car-leaves-the-map", test_car_leaves_the_map);
    if (g_test_perf())
        add_test("/plan-painting/repaint", measure_repaint);
    return editor_tests_run();
}
