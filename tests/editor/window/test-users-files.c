/* The user's files as the window treats them: a track's art, and what a write would replace. */
#include "editor/scenery/art-commands.h"
#include "editor/scenery/object-commands.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/exports.h"

#include <glib/gstdio.h>

#define RED 0xFF0000
#define BLUE 0x0000FF

static void press(const Editor *editor, const char *keys)
{
    robot_keys("key", keys);
    wait_for_rest(editor);
}

static void choose(const Editor *editor, const char *keys, const char *name)
{
    robot_keys("key", keys);
    choose_file(editor, scratch_path(name));
}

static void reply(const Editor *editor, const char *expected_text, const char *button)
{
    answer(expected_text, button);
    wait_for_rest(editor);
    if (!find_alert())
        robot_focus(editor->window);
}

static void add_art(const Editor *editor)
{
    show_tab(editor, "Scenery");
    robot_click(robot_find_text(editor->window, "Add Art"));
    choose_file(editor, scratch_png("flag.png", 8, 8, RED));
    g_assert_cmphex(kind_colour(editor->document, "flag"), ==, RED);
}

static void use_folder(const Editor *editor, const char *name)
{
    show_tab(editor, "Theme");
    robot_click(robot_find_text(editor->window, "Use Folder"));
    choose_file(editor, scratch_path(name));
    g_assert_nonnull(baked_kind(editor->document, "flag"));
}

static void assert_moves(const char *file, const char *theme, guint32 rgb)
{
    g_autoptr(EditorDocument) moved = open_moved(scratch_path(file));
    g_assert_cmpstr(editor_document_track(moved)->theme, ==, theme);
    g_assert_cmphex(kind_colour(moved, "flag"), ==, rgb);
}

static void test_use_folder(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_theme("used/mine", RED);
    use_folder(editor, "used/mine");
    scratch_mkdir("pages");
    choose(editor, "ctrl+shift+e", "pages");
    g_assert_nonnull(strstr(scratch_text("pages/manifest.json"), "\"theme\": \"mine\""));
    choose(editor, "ctrl+s", "used/a.chicane");
    assert_moves("used/a.chicane", "./mine", RED);

    scratch_mkdir("elsewhere");
    choose(editor, "ctrl+shift+s", "elsewhere/b.chicane");
    g_assert_nonnull(robot_find_text(editor->window, "a copy of its theme"));
    assert_moves("elsewhere/b.chicane", "./mine", RED);
    scratch_png("elsewhere/mine/flag.png", 8, 8, BLUE);
    WAIT_UNTIL(kind_colour(editor->document, "flag") == BLUE);
    assert_moves("used/a.chicane", "./mine", RED);
}

static void test_undo_after_repainting(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("painted");
    add_art(editor);
    press(editor, "ctrl+t");
    choose(editor, "ctrl+s", "painted/a.chicane");
    scratch_png("painted/a-theme/flag.png", 8, 8, BLUE);
    WAIT_UNTIL(kind_colour(editor->document, "flag") == BLUE);

    press(editor, "ctrl+z");
    press(editor, "ctrl+s");
    assert_moves("painted/a.chicane", "./a-theme", BLUE);
    press(editor, "ctrl+z");
    g_assert_null(editor_document_history_label(editor->document, HISTORY_UNDO));
    press(editor, "ctrl+s");
    press(editor, "ctrl+y");
    g_assert_cmphex(kind_colour(editor->document, "flag"), ==, BLUE);
    press(editor, "ctrl+s");
    assert_moves("painted/a.chicane", "./a-theme", BLUE);
    g_assert_false(scratch_has("painted/a-theme-2"));
}

static void test_undo_of_shared_art(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("shared");
    choose(editor, "ctrl+s", "shared/a.chicane");
    add_art(editor);

    Editor other = {
        .window = editor_window_new(gtk_window_get_application(GTK_WINDOW(editor->window)), NULL)};
    other.document = editor_window_document(other.window);
    gtk_window_present(GTK_WINDOW(other.window));
    robot_focus(other.window);
    use_folder(&other, "shared/a-theme");
    command_place_object(other.document, "flag");
    choose(&other, "ctrl+s", "shared/b.chicane");
    gtk_window_destroy(GTK_WINDOW(other.window));

    robot_focus(editor->window);
    press(editor, "ctrl+z");
    g_assert_cmpstr(editor_document_track(editor->document)->theme, ==, "coast");
    assert_moves("shared/b.chicane", "./a-theme", RED);
}

static void test_art_through_a_link(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("real");
    write_track("real/a.chicane", "A", "coast", "rock");
    g_autoptr(GFile) link = g_file_new_for_path(scratch_path("link.chicane"));
    g_assert_true(g_file_make_symbolic_link(link, "real/a.chicane", NULL, NULL));
    choose(editor, "ctrl+o", "link.chicane");
    add_art(editor);
    press(editor, "ctrl+s");
    assert_moves("real/a.chicane", "./a-theme", RED);
    g_assert_false(scratch_has("link-theme") || scratch_has("a-theme"));

    g_autoptr(GSubprocess) command = g_subprocess_new(
        0, NULL, g_test_get_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL), "export",
        scratch_path("link.chicane"), "-o", scratch_path("link.nex"), NULL);
    g_assert_true(g_subprocess_wait_check(command, NULL, NULL));
}

static void test_new_art_joins_a_game(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("cup");
    add_art(editor);
    choose(editor, "ctrl+s", "cup/a.chicane");
    robot_keys("key", "ctrl+alt+c");
    choose_file(editor, scratch_path("cup/cup"));
    Editor game = game_window_of(scratch_path("cup/cup.chicane-game"));
    robot_keys("key", "F9");
    choose_file(&game, scratch_path("cup/cup"));
    g_assert_true(scratch_has("cup/cup.nex"));
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static void test_saving_waits_for_art(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("hasty");
    choose(editor, "ctrl+s", "hasty/a.chicane");
    command_add_art(editor->document, scratch_png("flag.png", 8, 8, RED));
    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.save", NULL);
    wait_for_rest(editor);
    assert_moves("hasty/a.chicane", "./a-theme", RED);
}

/* GTK's file dialog would complete a name that only one file starts with. */
static void write_namesake(const char *name)
{
    scratch_write(name, "");
}

static void test_suffix(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *old = write_track("taken.chicane", "Old", "coast", "rock");
    write_namesake("taken-too.chicane");
    choose(editor, "ctrl+s", "taken");
    reply(editor, "“taken.chicane”", "Return");
    g_assert_cmpstr(name_in_file(old), ==, "Old");
    choose(editor, "ctrl+s", "taken");
    reply(editor, "“taken.chicane”", "alt+r");
    g_assert_cmpstr(name_in_file(old), ==, editor_document_track(editor->document)->name);

    choose(editor, "F12", "taken");
    choose(editor, "ctrl+e", "taken");
    g_assert_true(scratch_has("taken.png") && scratch_has("taken.nex"));
    g_assert_false(scratch_has("taken"));
}

static void test_read_only(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *path = write_track("locked.chicane", "Locked", "coast", "rock");
    const char *before = scratch_text("locked.chicane");
    g_assert_no_errno(g_chmod(path, 0444));
    choose(editor, "ctrl+o", "locked.chicane");
    press(editor, "ctrl+t");
    press(editor, "ctrl+w");
    reply(editor, "Locked", "Return");
    reply(editor, "read-only", "Return");
    g_assert_cmpstr(scratch_text("locked.chicane"), ==, before);

    /* The question blocks the window's keys. */
    press(editor, "ctrl+s");
    WAIT_UNTIL(find_alert());
    press(editor, "ctrl+z");
    reply(editor, "read-only", "alt+r");
    g_assert_cmpstr(scratch_text("locked.chicane"), !=, before);
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0444);
}

static void test_foreign_pages(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("engine");
    scratch_write("engine/track.h", "int mine;");
    choose(editor, "ctrl+shift+e", "engine");
    reply(editor, "track.h", "Return");
    g_assert_cmpstr(scratch_text("engine/track.h"), ==, "int mine;");
    g_assert_false(scratch_has("engine/manifest.json"));
    choose(editor, "ctrl+shift+e", "engine");
    reply(editor, "track.h", "alt+r");
    g_assert_nonnull(strstr(scratch_text("engine/track.h"), "TRACK_"));
}

/* By links, of which the file dialog has nothing to say. */
static void test_exports_spare_sources(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *track = write_track("source.chicane", "Source", "coast", "rock");
    g_autoptr(GFile) game = g_file_new_for_path(scratch_path("game.nex"));
    g_assert_true(g_file_make_symbolic_link(game, track, NULL, NULL));
    write_namesake("game-too.nex");
    choose(editor, "ctrl+e", "game");
    reply(editor, "“game.nex”", "alt+r");
    reply(editor, "this is a track", "Return");
    g_assert_cmpstr(name_in_file(track), ==, "Source");

    scratch_theme("sources", RED);
    use_folder(editor, "sources");
    write_namesake("sources/flag-too.png");
    choose(editor, "F12", "sources/flag");
    reply(editor, "“flag.png”", "alt+r");
    reply(editor, "would replace the input", "Return");
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/users-files/use-folder", test_use_folder);
    add_test("/users-files/undo-after-repainting", test_undo_after_repainting);
    add_test("/users-files/undo-of-shared-art", test_undo_of_shared_art);
    add_test("/users-files/art-through-a-link", test_art_through_a_link);
    add_test("/users-files/new-art-joins-a-game", test_new_art_joins_a_game);
    add_test("/users-files/saving-waits-for-art", test_saving_waits_for_art);
    add_test("/users-files/suffix", test_suffix);
    add_test("/users-files/read-only", test_read_only);
    add_test("/users-files/foreign-pages", test_foreign_pages);
    add_test("/users-files/exports-spare-sources", test_exports_spare_sources);
    return editor_tests_run();
}
