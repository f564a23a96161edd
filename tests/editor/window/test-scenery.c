#include "editor/plan/plan-view.h"
#include "editor/scenery/handful-commands.h"
#include "editor/scenery/palette.h"
#include "editor/scenery/placement-list.h"
#include "editor/scenery/scenery-panel.h"
#include "engine/track/planting.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/fixture.h"

static gpointer panel(const Editor *editor)
{
    return robot_find(editor->window, EDITOR_TYPE_SCENERY_PANEL, NULL);
}

static gpointer tile(const Editor *editor, const char *kind)
{
    return robot_find(panel(editor), GTK_TYPE_FLOW_BOX_CHILD, kind);
}

static const Placement *last_placement(const Editor *editor, guint index)
{
    return section_placement(section(editor, index), section(editor, index)->placements->len - 1);
}

static void fill_in(gpointer spin, const char *number)
{
    robot_fill(spin, number);
    robot_keys("key", "Return");
}

static void test_place_and_inspect(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Scenery");
    robot_click(tile(editor, "rock"));
    enter_number(editor, "count", "3");
    robot_keys("key", "ctrl+shift+d");
    g_assert_cmpuint(section(editor, 0)->placements->len, ==, 4);
    g_assert_cmpint(last_placement(editor, 0)->at, >, section_placement(section(editor, 0), 2)->at);
    g_assert_nonnull(robot_find_text(panel(editor), "rock × 3"));

    guint width = baked_kind(editor->document, "rock")->width;
    gpointer size = robot_find(panel(editor), GTK_TYPE_SPIN_BUTTON, "size");
    fill_in(size, "200");
    WAIT_UNTIL(baked_kind(editor->document, "rock")->width == 2 * width);
    fill_in(size, "5000");
    WAIT_UNTIL(robot_find_text(editor->window, "outside the range 10 to 1000"));
    g_assert_cmpint(gtk_spin_button_get_value_as_int(size), ==, 200);

    robot_click(robot_find_text(panel(editor), "tree × 6"));
    robot_keys("key", "Delete");
    g_assert_cmpstr(section_placement(section(editor, 0), 1)->kind, ==, "rock");
}

static void test_brushes(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+b");
    robot_click(tile(editor, "bush"));
    g_assert_cmpstr(scenery_brush_kind(editor->document), ==, "bush");
    g_assert_false(editor_document_is_modified(editor->document));
    fill_in(
        robot_find(robot_find(panel(editor), GTK_TYPE_BOX, "Spacing"), GTK_TYPE_SPIN_BUTTON, NULL),
        "10");
    robot_keys("key", "ctrl+Return");
    g_assert_cmpstr(last_placement(editor, 0)->kind, ==, "bush");
    g_assert_cmpint(last_placement(editor, 0)->count, ==, 7);

    editor_document_select(editor->document, selection_of(2, NO_PLACEMENT));
    robot_click(robot_find_text(panel(editor), "Scatter"));
    robot_click(robot_find_text(panel(editor), "Scatter Along Section 3"));
    g_assert_cmpuint(section(editor, 2)->placements->len, >, 5);
    robot_keys("key", "Escape");
    g_assert_null(scenery_brush_kind(editor->document));
    robot_keys("key", "ctrl+shift+Delete");
    g_assert_cmpuint(section(editor, 2)->placements->len, ==, 0);
}

static void test_chevrons(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    Edit edit = editor_document_begin(editor->document, "bend the other way", FALSE);
    track_section(edit.track, 3)->curve = -3;
    editor_document_commit(editor->document, edit);
    robot_keys("key", "ctrl+h");
    WAIT_UNTIL(robot_find_text(editor->window, "No bend there is sharp enough"));
    robot_keys("key", "ctrl+shift+h");
    robot_keys("key", "ctrl+shift+h");
    g_assert_cmpuint(section(editor, 3)->placements->len, ==, 1);
    g_assert_cmpint(last_placement(editor, 3)->side, ==, SIDE_RIGHT);
    g_assert_true(last_placement(editor, 3)->mirror);
    robot_keys("key", "ctrl+z");
    g_assert_cmpint(last_placement(editor, 3)->side, ==, SIDE_LEFT);
}

static void test_long_list(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Scenery");
    Edit edit = editor_document_begin(editor->document, "crowd the section", FALSE);
    for (guint i = 0; i < 1000; i++)
        planting_add(edit.track, planting_object("bush", SIDE_LEFT, 0), i % 70);
    editor_document_commit(editor->document, edit);
    robot_click(tile(editor, "villa"));
    gpointer list = robot_find(panel(editor), EDITOR_TYPE_PLACEMENT_LIST, NULL);
    WAIT_UNTIL(robot_find_text(list, "villa"));
    g_autoptr(GListModel) rows =
        gtk_widget_observe_children(robot_find(list, GTK_TYPE_LIST_VIEW, NULL));
    g_assert_cmpuint(g_list_model_get_n_items(rows), <, 500);

    /* Rows that were out of sight during an edit show it when they are scrolled to. */
    edit = editor_document_begin(editor->document, "plant an oak", FALSE);
    const Section *crowded = track_section(edit.track, edit.selection.section);
    guint far = crowded->placements->len - 50;
    placement_set_kind(section_placement(crowded, far), "oak");
    editor_document_commit(editor->document, edit);
    gtk_widget_activate_action(robot_find(list, GTK_TYPE_LIST_VIEW, NULL), "list.scroll-to-item",
                               "u", far);
    WAIT_UNTIL(robot_find_text(list, "oak"));

    /* None of them is left when a short list follows. */
    edit = editor_document_begin(editor->document, "clear the crowd", FALSE);
    g_array_set_size(track_section(edit.track, edit.selection.section)->placements, 2);
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(editor->document, edit);
    robot_settle(list);
    g_assert_nonnull(robot_find_text(list, "tree × 6"));
    g_assert_null(robot_find_text(list, "bush"));
}

static void test_drop_and_add_art(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Scenery");
    /* A label stands in for the file manager. */
    GtkWidget *source = robot_find_text(panel(editor), "In Section 1");
    g_autoptr(GFile) file = g_file_new_for_path(scratch_png("sign.png", 30, 20, 0xFF00DB));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    gtk_widget_add_controller(source, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
    robot_drag_between(source, 20, 15, robot_find(panel(editor), EDITOR_TYPE_PALETTE, NULL), 100,
                       50);
    WAIT_UNTIL(tile(editor, "sign"));
    g_assert_cmpstr(last_placement(editor, 0)->kind, ==, "sign");
    fill_in(robot_find(panel(editor), GTK_TYPE_SPIN_BUTTON, "art-height"), "100");
    WAIT_UNTIL(baked_kind(editor->document, "sign")->width == 150);

    robot_click(robot_find_text(panel(editor), "Add Art"));
    choose_file(editor, scratch_png("post.png", 5, 40, 0x0000FF));
    WAIT_UNTIL(tile(editor, "post"));
    robot_keys("key", "ctrl+z");
    WAIT_UNTIL(g_str_equal(last_placement(editor, 0)->kind, "sign"));
    g_assert_nonnull(tile(editor, "post"));
    g_assert_nonnull(tile(editor, "sign"));
}

static void test_rename_by_keys(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "alt+Return");
    GtkWidget *name = robot_find(panel(editor), GTK_TYPE_ENTRY, "kind-name");
    robot_keys("type", "palm");
    robot_keys("key", "Return");
    WAIT_UNTIL(baked_kind(editor->document, "palm"));
    robot_keys("key", "alt+4");
    robot_keys("key", "alt+2");
    g_assert_false(gtk_widget_is_ancestor(gtk_window_get_focus(GTK_WINDOW(editor->window)), name));
}

static void drag_on_plan(const Editor *editor, PlanPoint from, PlanPoint to)
{
    gpointer plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    robot_drag_between(plan, from.x, from.y, plan, to.x, to.y);
    robot_settle(plan);
}

static void test_band_and_eraser(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+f");
    PlanLayout layout =
        editor_plan_view_layout(robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL));
    guint n_objects = layout.lap->n_objects;
    PlanPoint first = plan_object_point(&layout, layout.lap->objects);
    drag_on_plan(editor, (PlanPoint){first.x + 40, first.y + 30},
                 (PlanPoint){first.x - 40, first.y - 60});
    g_autoptr(GArray) selected = selected_objects(editor->document);
    g_assert_cmpuint(selected->len, >, 1);
    g_assert_cmpuint(selected->len, <, n_objects);
    g_assert_nonnull(robot_find_text(panel(editor), "Objects Selected"));
    robot_keys("key", "Delete");
    g_assert_cmpuint(editor_document_lap(editor->document)->n_objects, ==,
                     n_objects - selected->len);
    guint n_sections = editor_document_track(editor->document)->sections->len;
    robot_keys("key", "Delete");
    g_assert_cmpuint(editor_document_track(editor->document)->sections->len, ==, n_sections);
    robot_keys("key", "ctrl+z");

    robot_keys("key", "ctrl+shift+x");
    drag_on_plan(editor, first, (PlanPoint){first.x, first.y - 80});
    g_assert_cmpuint(editor_document_lap(editor->document)->n_objects, <, n_objects - 1);
    robot_keys("key", "ctrl+z");
    g_assert_null(editor_document_history_label(editor->document, HISTORY_UNDO));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/scenery/place", test_place_and_inspect);
    add_test("/scenery/brushes", test_brushes);
    add_test("/scenery/chevrons", test_chevrons);
    add_test("/scenery/long-list", test_long_list);
    add_test("/scenery/rename-by-keys", test_rename_by_keys);
    add_test("/scenery/band-and-eraser", test_band_and_eraser);
    add_test("/scenery/add-art", test_drop_and_add_art);
    return editor_tests_run();
}
