/* The real window, worked with the pointer and keys. Any GTK warning ends the test. */
#include "editor/preview/screen.h"
#include "engine/next/next.h"
#include "tests/editor/support/fixture.h"

#include <string.h>

#define BOOT_FRAMES 100

static GBytes *boot(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) nex = input_load(path, G_MAXINT, &error);
    g_assert_no_error(error);
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(machine, nex, NULL));
    for (int i = 0; i < BOOT_FRAMES; i++)
        next_machine_run_frame(machine);

    GByteArray *picture = g_byte_array_new();
    const guint32 *screen = next_machine_screen(machine) + NEXT_SCREEN_BORDER;
    for (int y = NEXT_SCREEN_BORDER; y < NEXT_SCREEN_BORDER + SCREEN_HEIGHT; y++)
        g_byte_array_append(picture, (const guint8 *)(screen + y * NEXT_SCREEN_WIDTH),
                            SCREEN_WIDTH * sizeof *screen);
    return g_byte_array_free_to_bytes(picture);
}

static guint count_differences(const char *first_path, const char *second_path)
{
    g_autoptr(GBytes) first = input_load(first_path, G_MAXINT, NULL);
    g_autoptr(GBytes) second = input_load(second_path, G_MAXINT, NULL);
    gsize size;
    const guint8 *a = g_bytes_get_data(first, &size), *b = g_bytes_get_data(second, NULL);
    g_assert_cmpuint(g_bytes_get_size(second), ==, size);
    guint differences = 0;
    for (gsize i = 0; i < size; i++)
        differences += a[i] != b[i];
    return differences;
}

static void test_edit_save_export_boot(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GBytes) picture = look_at_preview(editor);
    enter_number(editor, "curve", "-2.5");
    assert_preview_changed(editor, &picture);
    enter_number(editor, "grade", "9");
    assert_preview_changed(editor, &picture);
    show_tab(editor, "Scenery");
    robot_click(robot_find_text(robot_find(editor->window, GTK_TYPE_FLOW_BOX, NULL), "tree"));
    assert_preview_changed(editor, &picture);

    const char *track_path = scratch_path("hill.chicane"), *game_path = scratch_path("hill.nex");
    robot_keys("key", "ctrl+s");
    choose_file(editor, track_path);
    g_assert_false(editor_document_is_modified(editor->document));
    g_autoptr(Track) saved = track_load(track_path, NULL);
    const Section *first = track_section(saved, 0);
    g_assert_cmpfloat(first->curve, ==, -2.5);
    g_assert_cmpfloat(first->grade, ==, 9);
    g_assert_cmpuint(first->placements->len, ==, 3);
    g_assert_cmpstr(section_placement(first, 2)->kind, ==, "tree");

    robot_click(robot_find_text(editor->window, "Export Game"));
    choose_file(editor, game_path);
    const char *drive_path = scratch_path("hill-test.nex");
    robot_keys("key", "ctrl+alt+e");
    choose_file(editor, drive_path);
    g_autoptr(GBytes) booted = boot(drive_path);
    g_assert_true(g_bytes_equal(booted, picture));

    /* The game opens on its title, and differs in nothing but where it is told to start. */
    g_autoptr(GBytes) title = boot(game_path);
    g_assert_false(g_bytes_equal(title, picture));
    g_assert_cmpuint(count_differences(game_path, drive_path), <=, 3);
}

static void test_limits_and_bad_files(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Track) original = track_copy(editor_document_track(editor->document));
    for (int i = 0; i < 2; i++)
        enter_number(editor, "curve", "7");
    WAIT_UNTIL(robot_find_text(editor->window, "7 is outside the range -6 to 6"));
    g_assert_cmpstr(gtk_editable_get_text(control(editor, "curve", GTK_TYPE_SPIN_BUTTON)), ==,
                    "0.00");

    robot_keys("key", "ctrl+o");
    choose_file(editor, scratch_write("a<b>&.chicane", "{\"chicane\": 1,\n\"sections\": [{"));
    answer("a<b>&.chicane: line 2", "Return");
    g_assert_true(track_equal(original, editor_document_track(editor->document)));
}

static void test_open_pages_and_new(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+o");
    choose_file(
        editor,
        scratch_write("short.chicane",
                      "{\"chicane\": 1, \"theme\": \"Alpine\", \"sections\": [{\"length\": 64}]}"));
    g_assert_nonnull(robot_find_text(editor->window, "64 of 8192 segments"));

    g_assert_cmpint(g_mkdir_with_parents(scratch_path("pages"), 0700), ==, 0);
    robot_keys("key", "ctrl+shift+e");
    choose_file(editor, scratch_path("pages"));
    g_assert_true(g_file_test(scratch_path("pages/segments.bin"), G_FILE_TEST_IS_REGULAR));

    robot_keys("key", "ctrl+t");
    robot_keys("key", "ctrl+n");
    gpointer templates = NULL;
    WAIT_UNTIL((templates = robot_find_window(ADW_TYPE_WINDOW)));
    robot_click(robot_find_text(templates, "Desert Dash"));
    answer("will be lost", "alt+d");
    g_assert_null(editor_document_path(editor->document));
    g_assert_cmpstr(editor_document_track(editor->document)->name, ==, "Desert Dash");
    g_assert_false(editor_document_is_modified(editor->document));
}

static void test_closing_asks(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *name = "<b>Fish & chips";
    show_tab(editor, "Track");
    robot_fill(control(editor, "name", GTK_TYPE_ENTRY), name);
    robot_keys("key", "ctrl+w");
    answer(name, "Escape");
    robot_focus(editor->window);

    /* A number still being typed is saved too. */
    robot_fill(control(editor, "laps", GTK_TYPE_SPIN_BUTTON), "7");
    robot_keys("key", "ctrl+w");
    answer(name, "Return");
    choose_file(editor, scratch_path("closed.chicane"));
    WAIT_UNTIL(!editor->window);
    g_autoptr(Track) saved = track_load(scratch_path("closed.chicane"), NULL);
    g_assert_cmpstr(saved->name, ==, name);
    g_assert_cmpint(saved->laps, ==, 7);
}

static void test_fits_a_small_screen(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkRequisition least;
    gtk_widget_get_preferred_size(GTK_WIDGET(editor->window), &least, NULL);
    /* With room left for a desktop's panels. */
    g_assert_cmpint(least.width, <=, 1200);
    g_assert_cmpint(least.height, <=, 640);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/window/edit-save-export-boot", test_edit_save_export_boot);
    add_test("/window/limits-and-bad-files", test_limits_and_bad_files);
    add_test("/window/open-pages-and-new", test_open_pages_and_new);
    add_test("/window/closing-asks", test_closing_asks);
    add_test("/window/fits-a-small-screen", test_fits_a_small_screen);
    return editor_tests_run();
}
