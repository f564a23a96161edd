/* What a GNOME user expects of any window. */
#include "editor/document/preferences.h"
#include "editor/widgets/job.h"
#include "editor/widgets/toolkit.h"
#include "editor/window/window-private.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/fixture.h"

#include <string.h>

static gboolean has_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    /* GTK labels a button by its icon, which says nothing. */
    gboolean labelled =
        !GTK_IS_BUTTON(widget) && !GTK_IS_MENU_BUTTON(widget) &&
        gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    return labelled ||
           gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
           robot_find_text(widget, "");
}

static gboolean takes_focus(GtkWidget *widget)
{
    gboolean found = gtk_widget_get_focusable(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = takes_focus(child);
    return found && gtk_widget_get_can_focus(widget);
}

/* GTK answers for the parts inside these. */
static gboolean is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || ADW_IS_SPLIT_BUTTON(widget) ||
           GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_SCALE(widget) ||
           GTK_IS_EDITABLE(widget) || GTK_IS_DROP_DOWN(widget);
}

static gboolean is_container(GtkWidget *widget)
{
    return GTK_IS_WINDOW(widget) || GTK_IS_PANED(widget) || GTK_IS_SCROLLED_WINDOW(widget) ||
           GTK_IS_LIST_VIEW(widget) || GTK_IS_GRID_VIEW(widget);
}

/* Returns how many it looked at. */
static guint check_controls(GtkWidget *widget, const char *panel, GString *faults)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return 0;
    panel = EDITOR_IS_PANEL(widget) ? gtk_widget_get_name(widget) : panel;
    guint count = is_control(widget) || (gtk_widget_get_focusable(widget) && !is_container(widget));
    if (count && !(has_name(widget) && takes_focus(widget)))
        g_string_append_printf(faults, "%s in %s (%s) %s\n", gtk_widget_get_name(widget), panel,
                               gtk_widget_get_tooltip_text(widget),
                               has_name(widget) ? "takes no focus" : "has no name");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !is_control(widget);
         child = gtk_widget_get_next_sibling(child))
        count += check_controls(child, panel, faults);
    return count;
}

static GtkWidget *holder_of_focus(const Editor *editor, GtkWidget *widget)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(editor->window));
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)) ? focus : NULL;
}

static void test_every_control(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    static const char *const tabs[][2] = {
        {"alt+1", "road"}, {"alt+2", "scenery"}, {"alt+3", "track"}, {"alt+4", "theme"}};
    g_autoptr(GString) faults = g_string_new(NULL);
    editor_document_select(editor->document, selection_of(0, 0));
    for (gsize i = 0; i < G_N_ELEMENTS(tabs); i++) {
        robot_keys("key", tabs[i][0]);
        GtkWidget *tab = gtk_stack_get_child_by_name(editor->window->sidebar, tabs[i][1]);
        WAIT_UNTIL(gtk_widget_get_mapped(tab));
        robot_settle(tab);
        g_assert_true(holder_of_focus(editor, tab) || !takes_focus(tab));
        g_assert_cmpuint(check_controls(GTK_WIDGET(editor->window), "the window", faults), >, 10);
    }
    g_assert_cmpstr(faults->str, ==, "");
}

static void test_keys_reach_the_views(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "alt+5");
    WAIT_UNTIL(holder_of_focus(editor, editor->window->plan));
    robot_keys("key", "alt+6");
    WAIT_UNTIL(holder_of_focus(editor, GTK_WIDGET(editor->window->preview)));
}

static void check_keys(const EditorAction *action, GHashTable *taken)
{
    g_auto(GStrv) ways = g_strsplit(action->keys, "|", -1);
    for (char **way = ways; *way; way++) {
        g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(*way);
        /* Those that yield may take turns, by what is selected. */
        if (!g_hash_table_add(taken, gtk_shortcut_trigger_to_string(trigger)) && !action->yields)
            g_error("%s is taken before %s", *way, action->name);
    }
}

static void test_shortcuts_and_help(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+question");
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = find_page_dialog()));
    g_assert_nonnull(robot_find_text(dialog, "Export the game"));
    g_assert_cmpint(gtk_widget_get_height(robot_find(dialog, ADW_TYPE_PREFERENCES_PAGE, NULL)), <=,
                    680);
    toolkit_close(dialog);

    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *groups = editor->window->action_groups;
    for (guint i = 0; i < groups->len; i++)
        for (const EditorAction *action = g_array_index(groups, EditorActionGroup, i).actions;
             action->name; action++)
            if (action->keys)
                check_keys(action, taken);

    robot_focus(editor->window);
    robot_keys("key", "F1");
    WAIT_UNTIL((dialog = find_page_dialog()));
    g_assert_nonnull(robot_find_text(dialog, "Shape the road"));
    toolkit_close(dialog);
}

static void test_undo_in_a_number_field(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    enter_number(editor, "grade", "4");
    g_assert_nonnull(strstr(gtk_widget_get_tooltip_text(editor->window->undo_button), "the grade"));
    GtkEditable *field = control(editor, "grade", GTK_TYPE_SPIN_BUTTON);
    robot_fill(field, "99");
    robot_keys("key", "ctrl+z");
    WAIT_UNTIL(strcmp(gtk_editable_get_text(field), "4.0") == 0);
    robot_keys("key", "ctrl+z");
    WAIT_UNTIL(section(editor, 0)->grade == 0);
    robot_keys("key", "ctrl+y");
    WAIT_UNTIL(section(editor, 0)->grade == 4);
}

static void test_tabs_follow_objects(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkStack *sidebar = editor->window->sidebar;
    editor_document_select(editor->document, selection_of(1, 0));
    g_assert_cmpstr(gtk_stack_get_visible_child_name(sidebar), ==, "scenery");
    editor_document_select(editor->document, selection_of(2, NO_PLACEMENT));
    g_assert_cmpstr(gtk_stack_get_visible_child_name(sidebar), ==, "scenery");
}

static void test_drop_and_recent(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *path = write_track("my_track.CHICANE", "Dropped", "alpine", "rock");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GSList) files = g_slist_append(NULL, file);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    GtkWidget *handle = robot_find_text(editor->window->sidebar, "Length");
    gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(source));
    robot_drag_between(handle, 5, 5, editor->window->plan, 100, 100);
    WAIT_UNTIL(g_strcmp0(editor_document_path(editor->document), path) == 0);

    editor_document_replace(editor->document, loaded_track_from_template(STARTER_TEMPLATE));
    robot_click(robot_find(robot_find(editor->window, ADW_TYPE_SPLIT_BUTTON, NULL),
                           GTK_TYPE_MENU_BUTTON, NULL));
    WAIT_UNTIL(robot_find_text(editor->window, "my_track.CHICANE"));
    robot_click(robot_find_text(editor->window, "my_track.CHICANE"));
    WAIT_UNTIL(g_strcmp0(editor_document_path(editor->document), path) == 0);
}

static void test_size_and_style_are_kept(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(editor->window));
    g_action_group_activate_action(G_ACTION_GROUP(application), "style",
                                   g_variant_new_string("dark"));
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    g_autofree char *style = preference_get_string("style", NULL);
    g_assert_cmpstr(style, ==, "dark");

    gtk_window_set_default_size(GTK_WINDOW(editor->window), 1250, 700);
    gtk_window_close(GTK_WINDOW(editor->window));
    GtkWindow *next = GTK_WINDOW(editor_window_new(application, NULL));
    int width = 0, height = 0;
    gtk_window_get_default_size(next, &width, &height);
    g_assert_cmpint(width, ==, 1250);
    g_assert_cmpint(height, ==, 700);
    g_assert_false(gtk_window_is_maximized(next));

    /* With no window manager, only a window that is not yet shown can be maximised. */
    gtk_window_maximize(next);
    window_close(EDITOR_WINDOW(next));
    next = GTK_WINDOW(editor_window_new(application, NULL));
    g_assert_true(gtk_window_is_maximized(next));
    gtk_window_destroy(next);
    preference_set_int("maximized", FALSE);
}

static gboolean work_until_cancelled(EditorJob *job, G_GNUC_UNUSED gpointer data,
                                     G_GNUC_UNUSED GError **error)
{
    editor_job_set_progress(job, 0.25);
    while (editor_job_goes_on(job))
        g_usleep(1000);
    return TRUE;
}

static void must_not_finish(G_GNUC_UNUSED GtkWidget *parent, G_GNUC_UNUSED gpointer data)
{
    g_assert_not_reached();
}

static void test_long_work_can_be_cancelled(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    static const EditorJobKind kind = {"Waiting…", "", work_until_cancelled, must_not_finish, NULL};
    editor_job_start(GTK_WIDGET(editor->window), &kind, NULL);
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = find_alert()));
    g_assert_cmpfloat(
        gtk_progress_bar_get_fraction(robot_find(dialog, GTK_TYPE_PROGRESS_BAR, NULL)), ==, 0.25);
    robot_click(robot_find_text(dialog, "Cancel"));
    WAIT_UNTIL(!editor_jobs_are_running() && !find_alert());
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/habits/keys-reach-the-views", test_keys_reach_the_views);
    add_test("/habits/shortcuts-and-help", test_shortcuts_and_help);
    add_test("/habits/undo-in-a-number-field", test_undo_in_a_number_field);
    add_test("/habits/tabs-follow-objects", test_tabs_follow_objects);
    add_test("/habits/drop-and-recent", test_drop_and_recent);
    add_test("/habits/long-work", test_long_work_can_be_cancelled);
    add_test("/habits/size-and-style", test_size_and_style_are_kept);
    add_test("/habits/every-control", test_every_control);
    return editor_tests_run();
}
