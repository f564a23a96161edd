/* Commands on several sections, the clipboard, and the section list. */
#include "editor/plan/plan-view.h"
#include "editor/road/section-list.h"
#include "tests/editor/support/fixture.h"

static guint n_sections(const Editor *editor)
{
    return editor_document_track(editor->document)->sections->len;
}

static void assert_selected(const Editor *editor, const char *expected)
{
    Selection selection = editor_document_selection(editor->document);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < n_sections(editor); i++)
        if (selection_has_section(&selection, i))
            g_string_append_printf(found, "%u", i + 1);
    g_assert_cmpstr(found->str, ==, expected);
}

static GtkWidget *row(const Editor *editor, const char *title)
{
    return robot_find_text(robot_find(editor->window, EDITOR_TYPE_SECTION_LIST, NULL), title);
}

static void click_row(const Editor *editor, const char *title, const char *modifiers)
{
    robot_press(row(editor, title), 10, 5, modifiers);
    robot_release();
}

static void test_selecting_several(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    click_row(editor, "2  Right", NULL);
    click_row(editor, "4  Right", "shift");
    assert_selected(editor, "234");
    robot_keys("key", "shift+Up");
    assert_selected(editor, "23");
    click_row(editor, "3  Straight", "ctrl");
    GtkWidget *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    PlanLayout layout = editor_plan_view_layout(EDITOR_PLAN_VIEW(plan));
    PlanPoint point = plan_point(&layout, 250, 0);
    robot_press(plan, point.x, point.y, "ctrl");
    robot_release();
    assert_selected(editor, "24");

    robot_keys("key", "ctrl+u");
    enter_number(editor, "grade", "5");
    robot_keys("key", "ctrl+shift+m");
    for (guint i = 0; i < 4; i++) {
        g_assert_cmpfloat(section(editor, i)->grade, ==, i % 2 ? 5 : 0);
        g_assert_cmpfloat(section(editor, i)->curve, ==, i % 2 ? -3 : 0);
    }
    robot_keys("key", "ctrl+j");
    WAIT_UNTIL(robot_find_text(editor->window, "not next to each other"));
    robot_keys("key", "alt+Up");
    assert_selected(editor, "13");
    click_row(editor, "2  Straight", NULL);
    assert_selected(editor, "2");
    robot_keys("key", "ctrl+d");
    robot_keys("key", "ctrl+a");
    assert_selected(editor, "12345");
}

static void test_dragging_rows(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Track) original = track_copy(editor_document_track(editor->document));
    robot_drag_between(row(editor, "1  Straight"), 10, 5, row(editor, "4  Right"), 10, -2);
    assert_selected(editor, "3");
    g_assert_cmpfloat(section(editor, 0)->curve, ==, 3);
    g_assert_cmpuint(section(editor, 2)->placements->len, ==, 2);
    robot_keys("key", "ctrl+z");
    g_assert_true(track_equal(original, editor_document_track(editor->document)));
}

static void test_split_from_the_menu(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkWidget *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    robot_settle(plan);
    PlanLayout layout = editor_plan_view_layout(EDITOR_PLAN_VIEW(plan));
    PlanPoint point = plan_point(&layout, 170.5, 0);
    robot_right_click_at(plan, point.x, point.y);
    WAIT_UNTIL(robot_find_text(plan, "Split Here"));
    robot_click(robot_find_text(plan, "Split Here"));
    WAIT_UNTIL(n_sections(editor) == 5);
    g_assert_cmpint(abs(section(editor, 2)->length - 20), <=, 1);
    robot_keys("key", "Page_Up");
    robot_keys("key", "ctrl+j");
    g_assert_false(editor_document_is_modified(editor->document));
}

static void test_inserting_a_shape(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Track");
    robot_keys("key", "ctrl+i");
    WAIT_UNTIL(robot_find_text(editor->window, "Left Chicane"));
    robot_click(robot_find_text(editor->window, "Left Chicane"));
    assert_selected(editor, "234");
    g_assert_cmpfloat(section(editor, 1)->curve, <, 0);
}

static void test_pasting_in_another_window(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    enter_number(editor, "length", "30");
    click_row(editor, "1  Straight", NULL);
    robot_keys("key", "ctrl+x");
    g_assert_cmpuint(n_sections(editor), ==, 3);

    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(editor->window));
    Editor other = {.window = editor_window_new(application, NULL)};
    other.document = editor_window_document(other.window);
    gtk_window_present(GTK_WINDOW(other.window));
    robot_focus(other.window);
    robot_keys("key", "ctrl+v");
    WAIT_UNTIL(n_sections(&other) == 5);
    assert_selected(&other, "2");
    g_assert_cmpint(section(&other, 1)->length, ==, 30);
    g_assert_cmpuint(section(&other, 1)->placements->len, ==, 2);
    gtk_window_destroy(GTK_WINDOW(other.window));
}

static void paste(const Editor *editor, const char *text, const char *notice)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->window)), text);
    robot_keys("key", "ctrl+v");
    WAIT_UNTIL(robot_find_text(editor->window, notice));
}

static void test_pasting_foreign_text(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    paste(editor, "Dear <b>Sir", "holds no sections");
    paste(editor, "{\"chicane\": 1, \"sections\": [{\"length\": 9, \"curve\": 7}]}",
          "sections[0].curve");
    paste(editor, "{\"chicane\": 1, \"sections\": [{\"length\": 8000}]}", "not 8300");
    g_assert_false(editor_document_is_modified(editor->document));
    paste(editor,
          "{\"chicane\": 1, \"theme\": \"moon\", \"sections\": [{\"length\": 9, "
          "\"objects\": [{\"kind\": \"crater\"}, {\"kind\": \"rock\"}]}]}",
          "lacks: crater");
    g_assert_cmpuint(section(editor, 1)->placements->len, ==, 1);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/sections/selecting-several", test_selecting_several);
    add_test("/sections/dragging-rows", test_dragging_rows);
    add_test("/sections/split-from-the-menu", test_split_from_the_menu);
    add_test("/sections/inserting-a-shape", test_inserting_a_shape);
    add_test("/sections/pasting-in-another-window", test_pasting_in_another_window);
    add_test("/sections/pasting-foreign-text", test_pasting_foreign_text);
    return editor_tests_run();
}
