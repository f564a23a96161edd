/* Export Again, the emulator and web pages, worked with the pointer and keys. */
#include "editor/document/preferences.h"
#include "editor/export/emulator.h"
#include "editor/export/last-export.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/exports.h"
#include "tests/editor/support/fixture.h"

#include <glib/gstdio.h>

static const char *write_track(const char *file, const char *members)
{
    g_autofree char *text =
        g_strdup_printf("{\"chicane\": 1, %s \"sections\": [{\"length\": 70}]}", members);
    return scratch_write(file, text);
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
    g_assert_false(scratch_has("card"));

    g_assert_cmpint(g_mkdir(card, 0700), ==, 0);
    answer("card” is not there", "Return");
    g_assert_true(scratch_has("card/manifest.json"));

    g_assert_cmpint(g_rename(card, scratch_path("lost")), ==, 0);
    robot_focus(editor->window);
    robot_keys("key", "F9");
    answer("is not there", "alt+a");
    choose_file(editor, pulled);
    export_again(scratch_path("pulled/manifest.json"));
    g_assert_false(scratch_has("card"));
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

static void test_web_page(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *track = write_track("web.chicane", ""), *page = scratch_path("web.html");
    /* Its failure to start would put a dialog in the way. */
    preference_set_string(EMULATOR_COMMAND_KEY, scratch_path("no-emulator"));
    g_assert_true(editor_document_open(editor->document, track, NULL));
    robot_keys("key", "ctrl+alt+w");
    choose_file(editor, scratch_path("web"));
    assert_same_as_command(page, (const char *[]){track, NULL});
    export_again(page);
    preference_set_string(EMULATOR_COMMAND_KEY, "");
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/export/place-follows-the-track", test_place_follows_the_track);
    add_test("/export/missing-card", test_missing_card);
    g_test_add_func("/export/bare-mount-point", test_bare_mount_point);
    add_test("/export/emulator", test_emulator);
    add_test("/export/web-page", test_web_page);
    return editor_tests_run();
}
