/* Keys after a menu, and keys that have nothing to do. */
#include "editor/window/window-private.h"
#include "tests/editor/support/fixture.h"

static void assert_keys_work(const Editor *editor)
{
    guint n_sections = editor_document_track(editor->document)->sections->len;
    robot_keys("key", "ctrl+t");
    robot_settle(editor->window);
    g_assert_cmpuint(editor_document_track(editor->document)->sections->len, ==, n_sections + 1);
}

static GtkWidget *open_popover(GtkWidget *root)
{
    GtkWidget *found = GTK_IS_POPOVER(root) && gtk_widget_get_mapped(root) ? root : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = open_popover(child);
    return found;
}

static void click_item(const Editor *editor, const char *text)
{
    GtkWidget *popover = NULL;
    WAIT_UNTIL((popover = open_popover(GTK_WIDGET(editor->window))) &&
               robot_find_text(popover, text));
    robot_click(robot_find_text(popover, text));
}

static void wait_for_closing(const Editor *editor)
{
    WAIT_UNTIL(!open_popover(GTK_WIDGET(editor->window)));
    robot_settle(editor->window);
}

static void test_style(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "F10");
    click_item(editor, "Style");
    click_item(editor, "Dark");
    wait_for_closing(editor);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    assert_keys_work(editor);

    robot_keys("key", "F10");
    click_item(editor, "Style");
    robot_keys("key", "Escape");
    wait_for_closing(editor);
    assert_keys_work(editor);
}

static void find_openers(GtkWidget *widget, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return;
    if ((GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget)) &&
        !g_ptr_array_find(found, widget, NULL))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        find_openers(child, found);
}

/* The name of a page of the menu other than its first, or NULL. */
static const char *submenu_of(GtkWidget *popover)
{
    GtkWidget *stack =
        GTK_IS_POPOVER_MENU(popover) ? robot_find(popover, GTK_TYPE_STACK, NULL) : NULL;
    for (GtkWidget *child = stack ? gtk_widget_get_first_child(stack) : NULL; child;
         child = gtk_widget_get_next_sibling(child))
        if (child != gtk_stack_get_visible_child(GTK_STACK(stack)))
            return gtk_stack_page_get_name(gtk_stack_get_page(GTK_STACK(stack), child));
    return NULL;
}

static void test_every_popover(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GPtrArray) openers = g_ptr_array_new();
    guint n_submenus = 0;
    for (int tab = 0, i = 0; tab < 2; tab++) {
        show_tab(editor, tab ? "Scenery" : "Road");
        find_openers(GTK_WIDGET(editor->window), openers);
        for (; i < (int)openers->len; i++) {
            g_assert_true(gtk_widget_activate(openers->pdata[i]));
            GtkWidget *popover = NULL;
            WAIT_UNTIL((popover = open_popover(GTK_WIDGET(editor->window))));
            if (submenu_of(popover)) {
                g_object_set(popover, "visible-submenu", submenu_of(popover), NULL);
                n_submenus++;
            }
            robot_keys("key", "Down");
            robot_keys("key", "Escape");
            wait_for_closing(editor);
            assert_keys_work(editor);
        }
    }
    g_assert_cmpuint(openers->len, >=, 7);
    g_assert_cmpuint(n_submenus, >=, 1);
}

static void test_no_inspector(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_assert_false(
        g_action_group_get_action_enabled(G_ACTION_GROUP(editor->window), "duplicate-placement"));
    guint n_windows = g_list_model_get_n_items(gtk_window_get_toplevels());
    robot_keys("key", "ctrl+shift+d");
    robot_keys("key", "ctrl+shift+i");
    g_assert_cmpuint(g_type_from_name("GtkInspectorWindow"), ==, 0);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, n_windows);
    assert_keys_work(editor);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/menus/style", test_style);
    add_test("/menus/every-popover", test_every_popover);
    add_test("/menus/no-inspector", test_no_inspector);
    return editor_tests_run();
}
