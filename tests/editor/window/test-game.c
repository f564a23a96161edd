/* A game's window, worked with the pointer and keys. */
#include "editor/document/preferences.h"
#include "editor/game/car-paint.h"
#include "editor/game/file-row.h"
#include "editor/game/game.h"
#include "editor/game/stage.h"
#include "editor/game/track-menu.h"
#include "editor/game/value-rows.h"
#include "editor/preview/screen.h"
#include "editor/theme/colour-picker.h"
#include "editor/theme/swatch-button.h"
#include "editor/widgets/job.h"
#include "export/game/project.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/exports.h"

#include <glib/gstdio.h>

#define GREEN 0x24DB92

static EditorGame *game_of(const Editor *editor)
{
    return EDITOR_GAME(editor_window_file(editor->window));
}

static const GameFile *file_of(const Editor *editor)
{
    return editor_game_file(game_of(editor));
}

static gpointer stage_of(const Editor *editor)
{
    return robot_find(editor->window, EDITOR_TYPE_STAGE, NULL);
}

static void settle(const Editor *editor)
{
    WAIT_UNTIL(!editor_jobs_are_running() && !editor_stage_is_busy(stage_of(editor)));
    robot_settle(editor->window);
}

static gpointer row(const Editor *editor, const char *name)
{
    return robot_find(editor->window, EDITOR_TYPE_FILE_ROW, name);
}

static void click(const Editor *editor, const char *name, const char *button)
{
    settle(editor);
    robot_click(robot_find(row(editor, name), GTK_TYPE_BUTTON, button));
}

static void fill(const Editor *editor, const char *key, GType type, const char *text)
{
    robot_fill(robot_find(robot_find(editor->window, EDITOR_TYPE_VALUE_ROW, key), type, NULL),
               text);
}

/* From a label that stands in for a file manager. */
static void drop(const Editor *editor, const char *path, gpointer target)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, &(GSList){file, NULL});
    settle(editor);
    GtkWidget *handle = robot_find_text(editor->window, "Fits a Next");
    GtkEventController *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
    gtk_widget_add_controller(handle, source);
    robot_drag_between(handle, 5, 5, target, 100, 25);
    gtk_widget_remove_controller(handle, source);
}

static guint count_pixels(const Editor *editor, guint32 rgb)
{
    settle(editor);
    cairo_surface_t *picture = robot_look(robot_find(editor->window, EDITOR_TYPE_SCREEN, NULL));
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
    guint count = 0;
    for (int i = cairo_image_surface_get_width(picture) * cairo_image_surface_get_height(picture);
         i-- > 0;)
        count += pixels[i] == (0xFF000000 | rgb);
    cairo_surface_destroy(picture);
    return count;
}

static gboolean is_sounding(const Editor *editor)
{
    const NextMachine *heard = editor_stage_heard(stage_of(editor));
    gsize n_pairs = 0;
    const gint16 *samples = heard ? next_machine_audio(heard, &n_pairs) : NULL;
    return n_pairs > 0 && samples[0] != samples[n_pairs];
}

static Editor open_game(const Editor *editor, const char *path)
{
    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.open-beside", "^ay", path);
    return game_window_of(path);
}

static void test_own_game(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("owl");
    robot_keys("key", "ctrl+alt+n");
    choose_file(editor, scratch_path("owl/night"));
    Editor game = game_window_of(scratch_path("owl/night.chicane-game"));
    g_assert_true(g_str_has_prefix(editor_document_path(editor->document), scratch_path("owl")));
    fill(&game, "author", GTK_TYPE_ENTRY, "Owl {");
    WAIT_UNTIL(robot_find_text(game.window, "cannot show \"{\""));

    g_assert_cmpuint(count_pixels(&game, GREEN), ==, 0);
    drop(&game, scratch_png("logo.png", 200, 50, GREEN), stage_of(&game));
    WAIT_UNTIL(g_str_equal(file_of(&game)->logo, "art/logo.png"));
    g_assert_cmpuint(count_pixels(&game, GREEN), >=, 200 * 50);

    show_tab(&game, "Music");
    drop(&game, scratch_write("cut.pt3", "ProTracker 3.5 compilation of"),
         row(&game, "music.title"));
    answer("cut.pt3", "Return");
    g_assert_false(scratch_has("owl/music"));
    robot_focus(game.window);
    drop(&game, g_test_get_filename(G_TEST_DIST, "export/music/stock/red-line.pt3", NULL),
         row(&game, "music.title"));
    WAIT_UNTIL(is_sounding(&game));
    robot_keys("key", "Escape");
    WAIT_UNTIL(!editor_stage_heard(stage_of(&game)));

    show_tab(&game, "Cars");
    robot_click(robot_find_text(game.window, "Add a Car"));
    click(&game, SLOT_CAR_IMAGE, "main");
    choose_file(&game, scratch_png("taxi.png", 60, 30, 0xFFDB00));
    fill(&game, "cars.top_speed", GTK_TYPE_SPIN_BUTTON, "220");
    robot_keys("key", "ctrl+s");
    robot_keys("key", "F9");
    choose_file(&game, scratch_path("before.nex"));
    gtk_window_destroy(GTK_WINDOW(game.window));

    g_assert_no_errno(g_rename(scratch_path("owl"), scratch_path("moved")));
    g_assert_no_errno(g_remove(scratch_path("logo.png")));
    g_assert_no_errno(g_remove(scratch_path("taxi.png")));
    const char *moved = scratch_path("moved/night.chicane-game");
    assert_same_as_command(scratch_path("before.nex"), (const char *[]){moved, NULL});
    game = open_game(editor, moved);
    g_assert_cmpstr(file_of(&game)->title_tune, ==, "music/red-line.pt3");
    g_assert_cmpstr(g_array_index(file_of(&game)->cars, GameCar, 0).image, ==, "art/taxi.png");
    g_assert_cmpint(g_array_index(file_of(&game)->cars, GameCar, 0).top_speed, ==, 220);
    robot_keys("key", "ctrl+alt+w");
    choose_file(&game, scratch_path("after"));
    assert_same_as_command(scratch_path("after.html"), (const char *[]){moved, NULL});
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static void test_first_game(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *chosen = g_build_filename(g_get_home_dir(), "owl-run.chicane-game", NULL);
    g_autofree char *path =
        g_build_filename(g_get_home_dir(), "owl-run/owl-run.chicane-game", NULL);
    robot_keys("key", "ctrl+alt+n");
    choose_file(editor, chosen);
    answer("“owl-run”", "Return");
    Editor game = game_window_of(path);
    g_assert_cmpstr(file_of(&game)->name, ==, "Owl Run");
    robot_keys("type", "Z");
    WAIT_UNTIL(g_str_equal(file_of(&game)->name, "Z"));
    robot_keys("key", "ctrl+z");
    WAIT_UNTIL(g_str_equal(file_of(&game)->name, "Owl Run"));

    robot_click(robot_find(game.window, EDITOR_TYPE_TRACK_MENU, NULL));
    WAIT_UNTIL(robot_find_text(game.window, "A New Track"));
    robot_click(robot_find_text(game.window, "A New Track"));
    g_autofree char *second = g_canonicalize_filename("../untitled-2.chicane", path);
    WAIT_UNTIL(editor_window_with(second) && !editor_jobs_are_running());
    g_assert_cmpstrv(file_of(&game)->tracks,
                     ((const char *[]){"untitled.chicane", "untitled-2.chicane", NULL}));
    gtk_widget_activate_action(GTK_WIDGET(editor_window_with(second)), "win.go-to-game", NULL);
    g_assert_null(find_file_dialog());
    gtk_window_destroy(editor_window_with(second));
    gtk_window_destroy(GTK_WINDOW(game.window));

    preference_set_list("recent", (const char *[]){NULL});
    robot_focus(editor->window);
    robot_keys("key", "ctrl+alt+c");
    gtk_window_destroy(GTK_WINDOW(game_window_of(path).window));
}

static void test_example(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("games/sundown-tour");
    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.example-game", NULL);
    choose_file(editor, scratch_path("games"));
    const char *path = scratch_path("games/sundown-tour-2/sundown-tour.chicane-game");
    Editor game = game_window_of(path);
    g_assert_cmpstr(file_of(&game)->name, ==, "Sundown Tour");
    settle(&game);
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) project = project_load(file_of(&game), scratch_path("games/sundown-tour-2"),
                                              theme_load, NULL, &error);
    g_assert_no_error(error);
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static gpointer swatch(const Editor *editor, const char *name)
{
    settle(editor);
    return robot_find(editor->window, EDITOR_TYPE_SWATCH_BUTTON, name);
}

static void pick_green(const Editor *editor, const char *name)
{
    robot_click(swatch(editor, name));
    gpointer picker;
    WAIT_UNTIL((picker = robot_find(swatch(editor, name), EDITOR_TYPE_COLOUR_PICKER, NULL)));
    g_signal_emit_by_name(picker, "picked", 0x00FF00, FALSE);
    robot_keys("key", "Escape");
    /* GTK may give a closed popover the first move over where it was, and so a click after that. */
    robot_move(editor->window, 1000, 400);
}

static void test_car_paint(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    write_track("a.chicane", "First", "coast", "rock");
    scratch_png("van.png", 60, 30, 0xFFDB00);
    Editor game = open_game(
        editor,
        scratch_write(
            "paint.chicane-game",
            "{\"chicane_game\": 1, \"tracks\": [\"a.chicane\"], \"cars\": ["
            "{\"colours\": {\"Paint\": [\"#0000ff\", \"#0000ff\"], \"glass\": \"#ffffff\"}},"
            "{\"name\": \"Van\", \"image\": \"van.png\"}]}"));
    show_tab(&game, "Cars");
    g_assert_cmphex(editor_swatch_button_colour(swatch(&game, "Colour of paint")), ==, 0x0000FF);
    guint blue = count_pixels(&game, 0x0000FF);
    g_assert_cmpuint(blue, >, 1000);

    pick_green(&game, "Colour of paint");
    pick_green(&game, "Colour of lamp when braking");
    g_assert_cmpuint(count_pixels(&game, 0x0000FF), <, blue - 1000);
    const GameCar *car = &g_array_index(file_of(&game)->cars, GameCar, 0);
    g_assert_true(g_pattern_match_simple("{*aint\": \"#00ff00\"*", car->colours));
    g_assert_true(g_pattern_match_simple("*\"glass\": \"#ffffff\"*", car->colours));
    g_assert_null(strstr(car->colours, "#0000ff"));
    g_assert_cmpstr(car->braking, ==, "{\"lamp\": [\"#00ff00\", \"#00ff00\"]}");

    gpointer paint = robot_find(game.window, EDITOR_TYPE_CAR_PAINT, NULL);
    robot_click(robot_find(paint, GTK_TYPE_BUTTON, "revert"));
    g_assert_cmphex(editor_swatch_button_colour(swatch(&game, "Colour of paint")), ==, 0xDB0000);
    g_assert_cmpstr(g_array_index(file_of(&game)->cars, GameCar, 0).braking, ==, "");
    robot_keys("key", "ctrl+z");
    g_assert_cmphex(editor_swatch_button_colour(swatch(&game, "Colour of paint")), ==, 0x00FF00);

    robot_click(robot_find_text(game.window, "Van"));
    WAIT_UNTIL(!gtk_widget_get_visible(paint));
    robot_keys("key", "ctrl+z");
    g_assert_cmpuint(editor_game_showing(game_of(&game)).car, ==, 0);
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static void test_released_cup(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    scratch_mkdir("cup/away");
    const char *first = write_track("cup/a.chicane", "First", "coast", "rock");
    const char *path = scratch_path("cup/summer.chicane-game"), *nex = scratch_path("cup.nex");
    g_autofree char *lost = g_filename_to_uri(scratch_path("cup/b.chicane"), NULL, NULL);
    g_autofree char *cup_key = preference_key_for("cup", first);
    preference_set_list(cup_key, (const char *[]){"Fish & <Cup>", lost, "open:", NULL});
    g_assert_true(editor_document_open(editor->document, first, NULL));
    robot_keys("key", "ctrl+e");
    choose_file(editor, nex);
    g_autofree char *export_key = preference_key_for("export", first);
    g_auto(GStrv) place = preference_get_list(export_key);
    preference_set_list(export_key, (const char *[]){"cup", place[1], place[2], NULL});

    robot_click(robot_find_text(editor->window, "Make Game File"));
    choose_file(editor, path);
    Editor game = game_window_of(path);
    g_assert_null(robot_find_text(editor->window, "Make Game File"));
    g_assert_cmpstr(file_of(&game)->name, ==, "Fish & <Cup>");
    g_assert_cmpstrv(file_of(&game)->tracks, ((const char *[]){"b.chicane", "a.chicane", NULL}));
    WAIT_UNTIL(robot_find_text(game.window, "“b.chicane” is missing"));
    click(&game, "tracks[0]", "locate");
    choose_file(&game, write_track("cup/away/b.chicane", "Second", "coast", "rock"));
    click(&game, "tracks[0]", "later");
    WAIT_UNTIL(robot_find_text(row(&game, "tracks[1]"), "Second"));
    robot_keys("key", "ctrl+s");

    rename_track(editor->document, "Renamed");
    g_assert_no_errno(g_remove(nex));
    robot_keys("key", "F9");
    answer("tracks’ files", "Return");
    g_assert_cmpstr(name_in_file(first), ==, "Renamed");
    assert_same_as_command(nex, (const char *[]){path, NULL});
    WAIT_UNTIL(robot_find_text(row(&game, "tracks[0]"), "Renamed"));

    robot_focus(game.window);
    click(&game, "tracks[1]", "main");
    WAIT_UNTIL(editor_window_with(scratch_path("cup/away/b.chicane")));
    gtk_window_destroy(editor_window_with(scratch_path("cup/away/b.chicane")));
    gtk_window_destroy(GTK_WINDOW(game.window));
}

static gboolean has_draft(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "chicane/drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, ".draft"))
            return TRUE;
    return FALSE;
}

static void test_recovery(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *path =
        scratch_write("crash.chicane-game", "{\"chicane_game\": 1, \"tracks\": [\"lost\"]}");
    g_autoptr(GSubprocess) process = g_subprocess_new(
        0, NULL, g_test_get_filename(G_TEST_BUILT, "bin", "chicane", NULL), path, NULL);
    robot_focus_process(g_subprocess_get_identifier(process));
    robot_keys("type", "Z");
    WAIT_UNTIL(has_draft());
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));

    editor_window_offer_drafts(editor->window);
    answer("“Z” (crash.chicane-game)", "Return");
    Editor game = game_window_of(path);
    g_assert_cmpstr(file_of(&game)->name, ==, "Z");
    robot_keys("key", "ctrl+s");
    WAIT_UNTIL(!has_draft());
    g_assert_nonnull(strstr(scratch_text("crash.chicane-game"), "\"lost\""));
    gtk_window_destroy(GTK_WINDOW(game.window));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/game/own-game", test_own_game);
    add_test("/game/first-game", test_first_game);
    add_test("/game/example", test_example);
    add_test("/game/car-paint", test_car_paint);
    add_test("/game/released-cup", test_released_cup);
    add_test("/game/recovery", test_recovery);
    return editor_tests_run();
}
