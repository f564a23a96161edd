/* The open game: its history, its folder, and what a build finds. */
#include "editor/game/game-folder.h"
#include "editor/game/game.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/game/noisy-track.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>

#define RED 0xFF0000
#define BLUE 0x0000FF

static EditorGame *open_game(const char *file, const char *members)
{
    g_autofree char *text = g_strdup_printf("{\"chicane_game\": 1, %s}", members);
    g_autoptr(GError) error = NULL;
    EditorGame *game = editor_game_open(scratch_write(file, text), &error);
    g_assert_no_error(error);
    return game;
}

static void travel(EditorGame *game, HistoryDirection direction)
{
    EDITOR_FILE_GET_CLASS(game)->travel(EDITOR_FILE(game), direction);
}

static void save(EditorGame *game, const char *file)
{
    g_autoptr(GError) error = NULL;
    EDITOR_FILE_GET_CLASS(game)->save(EDITOR_FILE(game), scratch_path(file), OUTPUT_DEFAULT,
                                      &error);
    g_assert_no_error(error);
}

static Report *report_of(EditorGame *game)
{
    return report_new(editor_game_file(game), editor_game_folder(game),
                      (Showing){.view = VIEW_TITLE}, NULL);
}

static void assert_taken_as(const char *source, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = game_folder_take(scratch_path("in"), source, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(name, ==, expected);
}

static void test_history(void)
{
    g_autoptr(EditorGame) game = open_game("h.chicane-game", "\"tracks\": [\"a\"]");
    editor_game_set_text(game, (Slot){.key = "name"}, "N", "name", FALSE);
    editor_game_set_text(game, (Slot){.key = "name"}, "No", "name", TRUE);
    editor_game_set_text(game, (Slot){"rivals", .item = 2}, "Moth", "rival", TRUE);
    g_assert_cmpstrv(editor_game_file(game)->rivals, ((const char *[]){"", "", "Moth", NULL}));
    g_assert_false(editor_game_set_text(game, (Slot){.key = SLOT_TRACKS}, "", "remove", FALSE));
    travel(game, HISTORY_UNDO);
    g_assert_cmpstr(editor_game_file(game)->name, ==, "No");
    travel(game, HISTORY_UNDO);
    g_assert_false(editor_file_is_modified(EDITOR_FILE(game)));
    travel(game, HISTORY_REDO);
    save(game, "h.chicane-game");

    scratch_write("h.chicane-game", "{\"chicane_game\": 1, \"tracks\": [\"b\"]}");
    g_assert_cmpint(editor_file_check(EDITOR_FILE(game)), ==, FILE_CHANGED);
    g_assert_true(EDITOR_FILE_GET_CLASS(game)->reload(EDITOR_FILE(game), NULL));
    g_assert_cmpstr(editor_game_file(game)->tracks[0], ==, "b");
    travel(game, HISTORY_UNDO);
    g_assert_cmpstr(editor_game_file(game)->tracks[0], ==, "a");
}

static void test_copies_replace_nothing(void)
{
    scratch_mkdir("in/art");
    scratch_mkdir("out");
    assert_taken_as(scratch_png("in/art/LOGO.png", 8, 8, RED), "art/LOGO.png");
    const char *outside = scratch_png("out/logo.png", 8, 8, BLUE);
    assert_taken_as(outside, "art/logo-2.png");
    assert_taken_as(outside, "art/logo-2.png");

    scratch_write("out/cab.mtl", "newmtl paint\nKd 1 1 0\n");
    assert_taken_as(scratch_write("out/cab.obj", "mtllib cab.mtl\nv 0 0 0\n"), "art/cab/cab.obj");
    g_assert_true(scratch_has("in/art/cab/cab.mtl"));

    scratch_theme("out/mine", RED);
    write_track("in/a.chicane", "First", "coast", "rock");
    const char *track = write_track("out/a.chicane", "Second", "./mine", "flag");
    assert_taken_as(track, "a-2.chicane");
    assert_taken_as(track, "a-2.chicane");
    g_assert_cmpstr(name_in_file(scratch_path("in/a.chicane")), ==, "First");
    g_autoptr(EditorDocument) moved = open_moved(scratch_path("in/a-2.chicane"));
    g_assert_cmphex(kind_colour(moved, "flag"), ==, RED);
}

static void test_save_as(void)
{
    scratch_mkdir("old/pictures");
    scratch_mkdir("new");
    write_track("old/a.chicane", "A", "coast", "rock");
    scratch_png("old/pictures/one.png", 8, 8, RED);
    scratch_png("old/pictures/two.png", 8, 8, BLUE);
    g_autoptr(EditorGame) game =
        open_game("old/g.chicane-game",
                  "\"tracks\": [\"a.chicane\", \"lost.chicane\"], \"logo\": \"pictures/one.png\"");
    editor_game_set_text(game, (Slot){.key = "logo"}, "pictures/two.png", "logo", FALSE);
    save(game, "new/g.chicane-game");
    g_assert_false(editor_file_is_modified(EDITOR_FILE(game)));
    g_autoptr(GameFile) saved = game_file_load(scratch_path("new/g.chicane-game"), NULL);
    g_assert_cmpstrv(saved->tracks, ((const char *[]){"a.chicane", "../old/lost.chicane", NULL}));
    g_assert_cmpstr(saved->logo, ==, "pictures/two.png");
    g_assert_true(scratch_has("new/a.chicane") && scratch_has("new/pictures/two.png"));
    travel(game, HISTORY_UNDO);
    g_assert_cmpstr(editor_game_file(game)->logo, ==, "../old/pictures/one.png");
}

static void test_broken_files(void)
{
    write_track("good.chicane", "Good", "coast", "rock");
    write_track("odd.chicane", "Odd", "coast", "obelisk");
    scratch_write("cut.pt3", "ProTracker 3.5 compilation of");
    scratch_write("text.png", "no picture");
    g_autoptr(EditorGame) game = open_game(
        "b.chicane-game", "\"tracks\": [\"gone.chicane\", \"odd.chicane\", \"good.chicane\"],"
                          "\"logo\": \"text.png\", \"music\": {\"race\": [\"cut.pt3\"]}");
    Report *report = report_of(game);
    g_assert_null(report->failure);
    g_assert_cmpstr(game_name(report->game), ==, "Good");
    g_assert_cmpuint(g_hash_table_size(report->problems), ==, 4);
    g_assert_nonnull(strstr(report_problem(report, "odd.chicane"), "obelisk"));
    g_assert_cmpuint(report->missing->len, ==, 1);
    g_assert_false(report_is_stale(report));
    write_track("gone.chicane", "Back", "coast", "rock");
    g_assert_true(report_is_stale(report));
    report_unref(report);
}

static void test_too_large(void)
{
    g_autoptr(EditorGame) game = open_game("l.chicane-game", "\"tracks\": [\"a\"]");
    for (guint i = 0; i < NOISY_TRACKS_TOO_MANY; i++)
        editor_game_set_text(game, (Slot){SLOT_TRACKS, .item = i}, noisy_track_write(i), "", FALSE);
    Report *report = report_of(game);
    g_assert_true(report->is_too_large);
    g_assert_nonnull(strstr(report->failure, "noise-1.json"));
    g_assert_nonnull(report->game);
    report_unref(report);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-document/history", test_history);
    g_test_add_func("/game-document/copies-replace-nothing", test_copies_replace_nothing);
    g_test_add_func("/game-document/save-as", test_save_as);
    g_test_add_func("/game-document/broken-files", test_broken_files);
    g_test_add_func("/game-document/too-large", test_too_large);
    int status = g_test_run();
    scratch_remove();
    return status;
}
