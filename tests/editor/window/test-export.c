/* Export Again, the emulator and cups, worked with the pointer and keys. */
#include "editor/cup/cup-dialog.h"
#include "editor/document/preferences.h"
#include "editor/export/emulator.h"
#include "editor/export/last-export.h"
#include "editor/widgets/job.h"
#include "tests/editor/support/fixture.h"
#include "tests/game/noisy-track.h"

#include <glib/gstdio.h>

static const char *write_track(const char *file, const char *members)
{
    g_autofree char *text =
        g_strdup_printf("{\"chicane\": 1, %s \"sections\": [{\"length\": 70}]}", members);
    return scratch_write(file, text);
}

static gboolean exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void export_again(const char *path)
{
    g_remove(path);
    robot_keys("key", "F9");
    WAIT_UNTIL(exists(path) && !editor_jobs_are_running());
}

static void assert_same_as_command(const char *path, const char *const *arguments)
{
    const char *output =
        scratch_path(g_str_has_suffix(path, ".html") ? "command.html" : "command.nex");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, g_test_get_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL),
                            "export", "-o", output, NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    int status = -1;
    g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL);
    g_assert_cmpint(status, ==, 0);
    g_autoptr(GBytes) expected = input_load(output, G_MAXINT, NULL);
    g_autoptr(GBytes) written = input_load(path, G_MAXINT, NULL);
    g_assert_true(g_bytes_equal(written, expected));
}

static void test_place_follows_the_track(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *game = scratch_path("again.nex"), *track = scratch_path("again.chicane");
    robot_keys("key", "F9");
    choose_file(editor, game);
    g_assert_nonnull(robot_find_text(editor->window, "Export Again"));
    enter_number(editor, "curve", "1.5");
    g_assert_true(editor_document_save(editor->document, track, OUTPUT_DEFAULT, NULL));

    g_assert_true(editor_document_open(editor->document, write_track("other.chicane", ""), NULL));
    g_assert_nonnull(robot_find_text(editor->window, "Export Game"));
    g_assert_true(editor_document_open(editor->document, track, NULL));
    export_again(game);
    assert_same_as_command(game, (const char *[]){track, NULL});
}

static void test_missing_card(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *card = scratch_path("card"), *pulled = scratch_path("pulled");
    g_assert_cmpint(g_mkdir(card, 0700), ==, 0);
    robot_keys("key", "ctrl+shift+e");
    choose_file(editor, card);
    g_assert_cmpint(g_rename(card, pulled), ==, 0);
    robot_keys("key", "F9");
    answer("card” is not there", "Return");
    g_assert_false(exists(card));

    g_assert_cmpint(g_mkdir(card, 0700), ==, 0);
    answer("card” is not there", "Return");
    g_assert_true(exists(scratch_path("card/manifest.json")));

    g_assert_cmpint(g_rename(card, scratch_path("lost")), ==, 0);
    robot_focus(editor->window);
    robot_keys("key", "F9");
    answer("is not there", "alt+a");
    choose_file(editor, pulled);
    export_again(scratch_path("pulled/manifest.json"));
    g_assert_false(exists(card));
}

static void test_bare_mount_point(void)
{
    g_autoptr(LastExport) last = last_export_load(NULL);
    last_export_set_place(last, EXPORT_GAME, scratch_path("game.nex"));
    g_assert_true(last_export_place_is_there(last));
    /* As if a card had been mounted on the folder then. */
    g_free(last->mount);
    last->mount = last_export_folder(last);
    g_assert_false(last_export_place_is_there(last));
}

static void set_emulator(const char *script)
{
    g_autofree char *text = g_strconcat("#!/bin/sh\n", script, "\n", NULL);
    g_assert_cmpint(g_chmod(scratch_write("my emu", text), 0700), ==, 0);
}

static void test_emulator(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    set_emulator("printf '[%s]' \"$@\" > \"$0.new\" && mv \"$0.new\" \"$0.heard\"");
    robot_keys("key", "ctrl+comma");
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = find_page_dialog()));
    robot_focus(dialog);
    g_autofree char *command = g_strdup_printf("'%s' -w3 %%f last", scratch_path("my emu"));
    gtk_editable_set_text(robot_find(dialog, ADW_TYPE_ENTRY_ROW, NULL), command);
    g_assert_nonnull(robot_find_text(dialog, "my emu with “-w3”"));
    robot_keys("key", "Escape");
    WAIT_UNTIL(!find_page_dialog());
    robot_focus(editor->window);

    const char *game = scratch_path("-it's \"a\" $(echo b).nex");
    robot_keys("key", "F9");
    choose_file(editor, game);
    g_autofree char *heard = NULL, *expected = g_strdup_printf("[-w3][%s][last]", game);
    WAIT_UNTIL(g_file_get_contents(scratch_path("my emu.heard"), &heard, NULL, NULL));
    g_assert_cmpstr(heard, ==, expected);

    set_emulator("echo 'no <ROM> here' >&2; exit 3");
    export_again(game);
    answer("no <ROM> here", "Return");
    robot_focus(editor->window);
    g_remove(scratch_path("my emu"));
    export_again(game);
    answer("check the command in Preferences", "Return");
    preference_set_string(EMULATOR_COMMAND_KEY, "");
}

static gpointer open_cup(void)
{
    robot_keys("key", "ctrl+alt+c");
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = robot_find_window(EDITOR_TYPE_CUP_DIALOG)));
    robot_focus(dialog);
    return dialog;
}

static GtkWidget *card_at(gpointer dialog, int place)
{
    return gtk_grid_get_child_at(robot_find(dialog, GTK_TYPE_GRID, NULL), place % 4, place / 4);
}

static void add_file(gpointer dialog, const char *path)
{
    gtk_widget_activate_action(dialog, "cup.add-file", NULL);
    choose_file(&(Editor){0}, path);
    robot_focus(dialog);
}

static void test_cup(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *look = "\"name\": \"Misty\", \"colours\": {\"fog\": \"#b6b6b6\"},";
    const char *open = write_track("open.chicane", look), *twin = write_track("twin.chicane", look);
    const char *game = scratch_path("cup.nex");
    g_assert_true(editor_document_open(editor->document, open, NULL));
    enter_number(editor, "curve", "2");
    gpointer dialog = open_cup();
    robot_keys("type", "Fish & <Cup>");
    add_file(dialog, twin);
    WAIT_UNTIL(robot_find_text(dialog, "Fits a Next with 1 MB"));
    add_file(dialog, noisy_track_write(0));
    gtk_widget_activate_action(dialog, "cup.add", "s",
                               "resource://" EDITOR_RESOURCES "/templates/alpine-pass.chicane");
    WAIT_UNTIL(robot_find_text(dialog, "Needs a Next with 2 MB"));

    robot_settle(dialog);
    robot_click(robot_find(card_at(dialog, 2), GTK_TYPE_BUTTON, "remove"));
    WAIT_UNTIL(robot_find_text(dialog, "3 of 8 tracks"));
    robot_settle(dialog);
    /* The keyboard stays on the card that takes the place, and then follows it. */
    robot_keys("key", "shift+Tab");
    for (int place = 1; place >= 0; place--) {
        robot_keys("key", "space");
        WAIT_UNTIL(robot_find_text(card_at(dialog, place), "Alpine Pass"));
        robot_settle(dialog);
    }
    robot_drag_between(card_at(dialog, 1), 90, 90, card_at(dialog, 2), 90, 90);
    WAIT_UNTIL(robot_find_text(card_at(dialog, 2), "The open track"));
    robot_click(robot_find_text(dialog, "Export…"));
    choose_file(editor, game);

    g_assert_true(editor_document_save(editor->document, open, OUTPUT_DEFAULT, NULL));
    const char *shipped = g_test_get_filename(G_TEST_DIST, "tracks", "alpine-pass.chicane", NULL);
    const char *arguments[] = {"--name", "Fish & <Cup>", shipped, twin, open, NULL};
    assert_same_as_command(game, arguments);
    write_track("twin.chicane", "\"laps\": 9,");
    g_assert_true(editor_document_open(editor->document, open, NULL));
    export_again(game);
    assert_same_as_command(game, arguments);

    g_remove(twin);
    dialog = open_cup();
    WAIT_UNTIL(robot_find_text(dialog, "Cannot be built"));
    g_assert_nonnull(robot_find_text(card_at(dialog, 1), "Cannot Be Read"));
    g_assert_false(gtk_widget_is_sensitive(robot_find_text(dialog, "Export…")));
}

static void test_cup_too_large(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    preference_set_list("cup", (const char *[]){NULL});
    g_assert_true(editor_document_open(editor->document, write_track("first.chicane", ""), NULL));
    gpointer dialog = open_cup();
    g_assert_false(gtk_widget_is_sensitive(robot_find_text(dialog, "Export…")));
    for (guint i = 1; i < GAME_MAX_TRACKS; i++) {
        g_autofree char *member = g_filename_to_uri(noisy_track_write(i), NULL, NULL);
        gtk_widget_activate_action(dialog, "cup.add", "s", member);
    }
    WAIT_UNTIL(robot_find_text(dialog, "Too large for a Next"));
    g_assert_nonnull(robot_find_text(dialog, "the art of theme \"noise-1.json\""));
    g_assert_null(robot_find_text(dialog, "Add Track"));
    g_assert_false(gtk_widget_is_sensitive(robot_find_text(dialog, "Export…")));

    for (int i = 3; i < GAME_MAX_TRACKS; i++)
        gtk_widget_activate_action(dialog, "cup.remove", "u", 1U);
    WAIT_UNTIL(robot_find_text(dialog, "Needs a Next with 2 MB"));
    g_assert_true(gtk_widget_is_sensitive(robot_find_text(dialog, "Export…")));
}

static void test_web_pages(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *track = write_track("web.chicane", ""), *other = write_track("web-2.chicane", "");
    const char *page = scratch_path("web.html"), *cup = scratch_path("web-cup.html");
    preference_set_list("cup", (const char *[]){NULL});
    /* Its failure to start would put a dialog in the way. */
    preference_set_string(EMULATOR_COMMAND_KEY, scratch_path("no-emulator"));
    g_assert_true(editor_document_open(editor->document, track, NULL));
    robot_keys("key", "ctrl+alt+w");
    choose_file(editor, scratch_path("web"));
    assert_same_as_command(page, (const char *[]){track, NULL});

    robot_keys("key", "ctrl+alt+shift+w");
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = robot_find_window(EDITOR_TYPE_CUP_DIALOG)));
    add_file(dialog, other);
    WAIT_UNTIL(robot_find_text(dialog, "Fits a Next with 1 MB"));
    robot_click(robot_find_text(dialog, "Export…"));
    choose_file(editor, cup);
    g_assert_true(editor_document_open(editor->document, other, NULL));
    g_assert_true(editor_document_open(editor->document, track, NULL));
    export_again(cup);
    assert_same_as_command(cup, (const char *[]){track, other, NULL});
    preference_set_string(EMULATOR_COMMAND_KEY, "");
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/export/place-follows-the-track", test_place_follows_the_track);
    add_test("/export/missing-card", test_missing_card);
    g_test_add_func("/export/bare-mount-point", test_bare_mount_point);
    add_test("/export/emulator", test_emulator);
    add_test("/export/cup", test_cup);
    add_test("/export/cup-too-large", test_cup_too_large);
    add_test("/export/web-pages", test_web_pages);
    return editor_tests_run();
}
