/* F1, the manual that it opens, and the list of keys. */
#include "editor/widgets/toolkit.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/exports.h"

#include <string.h>

static char *read_text(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

/* Reads the page into `pages`, with all that it leads to. Every link must have its target. */
static const char *follow_links(GHashTable *pages, const char *path)
{
    if (g_hash_table_contains(pages, path))
        return g_hash_table_lookup(pages, path);
    char *text = read_text(path);
    g_hash_table_insert(pages, g_strdup(path), text);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GRegex) links =
        g_regex_new("(?:href|src)=\"([^\":#]*)#?([^\":]*)\"", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(links, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *id = g_match_info_fetch(match, 2);
        g_autofree char *target = g_canonicalize_filename(*name ? name : path, folder);
        g_autofree char *anchor = g_strdup_printf("id=\"%s\"", id);
        if (!strstr(follow_links(pages, target), anchor) && *id) {
            g_printerr("%s: there is no %s#%s\n", path, name, id);
            g_test_fail();
        }
    }
    return text;
}

static GHashTable *read_manual(const char *front_page)
{
    GHashTable *pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    follow_links(pages, front_page);
    return pages;
}

static GtkWidget *open_dialog(const Editor *editor, const char *key)
{
    robot_focus(editor->window);
    robot_keys("key", key);
    WAIT_UNTIL(find_page_dialog());
    robot_focus(find_page_dialog());
    return find_page_dialog();
}

static void close_dialog(void)
{
    toolkit_close(find_page_dialog());
    WAIT_UNTIL(!find_page_dialog());
}

static Editor open_game(const Editor *editor)
{
    const char *path =
        scratch_write("a.chicane-game", "{\"chicane_game\": 1, \"tracks\": [\"lost\"]}");
    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.open-beside", "^ay", path);
    return game_window_of(path);
}

/* It makes a link to the page that it is given. */
static void install_browser(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "applications", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_autofree char *path = g_build_filename(folder, "browser.desktop", NULL);
    g_autofree char *entry =
        g_strdup_printf("[Desktop Entry]\nType=Application\nName=Browser\nExec=ln -s %%f '%s'\n",
                        scratch_path("opened"));
    g_assert_true(g_file_set_contents(path, entry, -1, NULL));
    g_autofree char *list = g_build_filename(g_get_user_config_dir(), "mimeapps.list", NULL);
    g_assert_true(
        g_file_set_contents(list, "[Default Applications]\ntext/html=browser.desktop\n", -1, NULL));
}

static char *take_opened_page(void)
{
    WAIT_UNTIL(scratch_has("opened"));
    char *path = g_file_read_link(scratch_path("opened"), NULL);
    g_assert_no_errno(remove(scratch_path("opened")));
    return path;
}

static void test_manual(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    install_browser();
    robot_click(robot_find_text(open_dialog(editor, "F1"), "Open the Manual"));
    g_autofree char *front = take_opened_page();
    g_autoptr(GHashTable) pages = read_manual(front);
    close_dialog();

    g_autoptr(GDir) docs = g_dir_open(g_test_get_filename(G_TEST_DIST, "docs", NULL), 0, NULL);
    for (const char *name; (name = g_dir_read_name(docs));) {
        g_autofree char *page = g_strdup_printf("../docs/%.*s.html", (int)strlen(name) - 3, name);
        g_autofree char *path = g_canonicalize_filename(page, front);
        if (g_str_has_suffix(name, ".md") && !g_hash_table_contains(pages, path))
            g_error("nothing leads to %s", name);
    }

    Editor game = open_game(editor);
    robot_click(robot_find_text(open_dialog(&game, "F1"), "Add music"));
    g_autofree char *music = take_opened_page();
    g_assert_nonnull(strstr(g_hash_table_lookup(pages, music), "PT3"));
    close_dialog();
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static void note_keycaps(GtkWidget *widget, GHashTable *shown)
{
    if (gtk_widget_has_css_class(widget, "key"))
        g_hash_table_add(shown, g_strdup(gtk_label_get_text(GTK_LABEL(widget))));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        note_keycaps(child, shown);
}

static void expect_shown(GHashTable *shown, const char *key, const char *source)
{
    if (g_hash_table_contains(shown, key))
        return;
    g_printerr("the shortcuts window lacks %s, of %s\n", key, source);
    g_test_fail();
}

/* The keypad and = only repeat other keys, and Shift+Ctrl+M is libadwaita's, for developers. */
static void expect_trigger_shown(GHashTable *shown, GtkShortcutTrigger *trigger, GtkWidget *owner)
{
    while (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
        trigger = gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger));
    g_autofree char *label = gtk_shortcut_trigger_to_label(trigger, gdk_display_get_default());
    if (!g_regex_match_simple("KP|=|^Shift.Ctrl.M$", label, 0, 0))
        expect_shown(shown, label, G_OBJECT_TYPE_NAME(owner));
}

/* GTK names the controllers that hold its own keys. */
static void expect_shortcuts_shown(GHashTable *shown, GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    gboolean is_ours = g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Editor");
    for (guint i = 0; is_ours && i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (!GTK_IS_SHORTCUT_CONTROLLER(controller) || gtk_event_controller_get_name(controller))
            continue;
        for (guint j = 0; j < g_list_model_get_n_items(G_LIST_MODEL(controller)); j++) {
            g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(controller), j);
            expect_trigger_shown(shown, gtk_shortcut_get_trigger(shortcut), widget);
        }
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        expect_shortcuts_shown(shown, child);
}

static GHashTable *checked_keycaps(const Editor *editor)
{
    GHashTable *shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    note_keycaps(open_dialog(editor, "ctrl+question"), shown);
    close_dialog();
    expect_shortcuts_shown(shown, GTK_WIDGET(editor->window));
    return shown;
}

static void test_every_key(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GHashTable) of_track = checked_keycaps(editor);
    Editor game = open_game(editor);
    g_autoptr(GHashTable) of_game = checked_keycaps(&game);
    gtk_window_destroy(GTK_WINDOW(game.window));

    g_autoptr(GHashTable) pages =
        read_manual(g_test_get_filename(G_TEST_BUILT, "share/doc/chicane/README.html", NULL));
    g_autoptr(GRegex) keys = g_regex_new(
        "\\b((Shift|Ctrl|Alt)\\+)+(?!Enter)(Page \\w+|[A-Z0-9]\\w*+(?!\\+))", G_REGEX_RAW, 0, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, pages);
    guint n_named = 0;
    for (gpointer path, text; g_hash_table_iter_next(&iter, &path, &text);) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(keys, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), n_named++) {
            g_autofree char *key = g_match_info_fetch(match, 0);
            expect_shown(g_hash_table_contains(of_game, key) ? of_game : of_track, key, path);
        }
    }
    g_assert_cmpuint(n_named, >, 50);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/help/manual", test_manual);
    add_test("/help/every-key", test_every_key);
    return editor_tests_run();
}
