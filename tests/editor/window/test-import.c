/* Importing a route through the real dialog. */
#include "editor/import/import-dialog.h"
#include "editor/window/window-private.h"
#include "tests/editor/support/fixture.h"

#define TWO_LINES                                                                                  \
    "<gpx><rte><name>Short &amp; &lt;b></name><rtept lat='45' lon='7'/>"                           \
    "<rtept lat='45.009' lon='7'/></rte><rte><name>Long</name>"                                    \
    "<rtept lat='45' lon='7'><ele>0</ele></rtept><rtept lat='45.008' lon='7'/>"                    \
    "<rtept lat='45.008' lon='7.01'><ele>30</ele></rtept></rte></gpx>"

static GtkWidget *wait_for_dialog(const char *text)
{
    GtkWidget *dialog = NULL;
    WAIT_UNTIL((dialog = robot_find_window(EDITOR_TYPE_IMPORT_DIALOG)) &&
               robot_find_text(dialog, text));
    robot_focus(dialog);
    return dialog;
}

static void open_route(Editor *editor, const char *name, const char *text)
{
    robot_keys("key", "ctrl+shift+o");
    choose_file(editor, scratch_write(name, text));
}

static void choose(GtkWidget *dialog, const char *name, guint index)
{
    gtk_drop_down_set_selected(robot_find(dialog, GTK_TYPE_DROP_DOWN, name), index);
}

static const Track *accept(Editor *editor, GtkWidget *dialog)
{
    GtkWidget *button = robot_find(dialog, GTK_TYPE_BUTTON, "accept");
    WAIT_UNTIL(gtk_widget_get_sensitive(button));
    robot_click(button);
    WAIT_UNTIL(editor_document_is_modified(editor->document));
    return editor_document_track(editor->document);
}

static void test_settings(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_route(editor, "two.GPX", TWO_LINES);
    GtkWidget *dialog = wait_for_dialog("took line 2, the longest");
    g_assert_true(gtk_widget_get_mapped(robot_find(dialog, GTK_TYPE_DRAWING_AREA, "profile")));
    g_assert_cmpint(gtk_widget_get_height(dialog), <=, 720);

    choose(dialog, "line", 0);
    choose(dialog, "theme", 2);
    robot_fill(robot_find(dialog, GTK_TYPE_SPIN_BUTTON, "length"), "300");
    robot_keys("key", "Tab");
    wait_for_dialog("stage of 300 segments in 1 section");
    const Track *track = accept(editor, dialog);
    g_assert_cmpstr(track->name, ==, "Short & <b>");
    g_assert_cmpstr(track->theme, ==, "desert");
    g_assert_cmpuint(track_n_segments(track), ==, 300);
    g_assert_cmpuint(track_n_objects(track), >, 10);
}

static void test_dropped_with_unknown_units(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(scratch_write("bare.csv", "45,7\n45.008,7\n45.008,7.01\n"));
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, &(GSList){file, NULL});
    gtk_drag_source_set_content(source, content);
    GtkWidget *label = robot_find_text(editor->window->sidebar, "Curve");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    robot_drag_between(label, 5, 5, editor->window->plan, 100, 100);

    GtkWidget *dialog = wait_for_dialog("whether latitude or longitude comes first");
    g_assert_false(gtk_widget_get_sensitive(robot_find(dialog, GTK_TYPE_BUTTON, "accept")));
    choose(dialog, "units", 2);
    g_assert_cmpfloat(track_section(accept(editor, dialog), 1)->curve, >, 0);
}

static void test_choosing_columns(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_route(editor, "two.csv",
               "GPS1 Lat,GPS1 Lon,GPS2 Lat,GPS2 Lon\n45,7,45,7\n0,0,0,0\n45.008,7,45.008,7\n"
               "45.008,7.01,45.008,6.99\n");
    GtkWidget *dialog = wait_for_dialog("could each be the longitude");
    g_assert_false(gtk_widget_get_sensitive(robot_find(dialog, GTK_TYPE_BUTTON, "accept")));
    choose(dialog, "longitude", 1);
    wait_for_dialog("latitude from 1");
    choose(dialog, "latitude", 2);
    choose(dialog, "longitude", 2);
    wait_for_dialog("latitude from 3 \"GPS2 Lat\", longitude from 4");
    wait_for_dialog("1 point with no fix");
    g_assert_cmpfloat(track_section(accept(editor, dialog), 1)->curve, <, 0);
}

static void test_refusing_and_cancelling(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_route(editor, "bad.csv", "lat,lon\n1,2\n95,2\n");
    answer("bad.csv: line 3: latitude 95", "Return");

    robot_focus(editor->window);
    open_route(editor, "two.gpx", TWO_LINES);
    GtkWidget *dialog = wait_for_dialog("took line 2");
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    choose(dialog, "kind", 0);
    robot_keys("key", "Escape");
    WAIT_UNTIL(!dialog);
    g_assert_false(editor_document_is_modified(editor->document));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/import/settings", test_settings);
    add_test("/import/dropped-with-unknown-units", test_dropped_with_unknown_units);
    add_test("/import/choosing-columns", test_choosing_columns);
    add_test("/import/refusing-and-cancelling", test_refusing_and_cancelling);
    return editor_tests_run();
}
