/* The real window, worked with the pointer and keys. Any GTK warning ends the test. */
#include "editor/application.h"
#include "editor/placement-list.h"
#include "editor/plan-view.h"
#include "editor/screen.h"
#include "editor/setting-row.h"
#include "editor/window.h"
#include "engine/next/next.h"
#include "tests/editor/robot.h"
#include "tests/editor/scratch.h"
#include "tests/editor/virtual-pad.h"

#include <string.h>

#define BOOT_FRAMES 100

static GtkApplication *application;

typedef struct {
    EditorWindow *window; /* NULL once closed */
    EditorDocument *document;
} Editor;

static void open_editor(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    editor->window = editor_window_new(application);
    editor->document = editor_window_document(editor->window);
    g_object_add_weak_pointer(G_OBJECT(editor->window), (gpointer *)&editor->window);
    gtk_window_present(GTK_WINDOW(editor->window));
    robot_focus(editor->window);
}

static void close_editor(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    if (editor->window)
        gtk_window_destroy(GTK_WINDOW(editor->window));
    WAIT_UNTIL(!editor->window);
}

static const Section *section(const Editor *editor, guint index)
{
    return track_section(editor_document_track(editor->document), index);
}

static gpointer control(const Editor *editor, const char *key, GType type)
{
    return robot_find(robot_find(editor->window, EDITOR_TYPE_SETTING_ROW, key), type, NULL);
}

static void enter_number(const Editor *editor, const char *key, const char *number)
{
    robot_fill(control(editor, key, GTK_TYPE_SPIN_BUTTON), number);
    robot_keys("key", "Return");
}

static gboolean has_chosen(GtkFileChooser *chooser, GFile *wanted)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    return file && g_file_equal(file, wanted);
}

/* Through its functions, since what GTK's own dialog does with typed paths varies by version. */
static void choose_file(const Editor *editor, const char *path)
{
    gpointer chooser;
    WAIT_UNTIL((chooser = robot_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG)));
    robot_settle(chooser);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
        g_autoptr(GFile) folder = g_file_get_parent(file);
        g_autofree char *name = g_file_get_basename(file);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    } else {
        gtk_file_chooser_set_file(chooser, file, NULL);
    }
    WAIT_UNTIL(has_chosen(chooser, file));
    gtk_dialog_response(chooser, GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(!robot_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG));
    if (editor->window && !robot_find_window(ADW_TYPE_MESSAGE_DIALOG))
        robot_focus(editor->window);
}

static void answer(const char *expected_text, const char *button)
{
    gpointer dialog;
    WAIT_UNTIL((dialog = robot_find_window(ADW_TYPE_MESSAGE_DIALOG)));
    robot_focus(dialog);
    g_assert_nonnull(robot_find_text(dialog, expected_text));
    robot_keys("key", button);
    WAIT_UNTIL(!robot_find_window(ADW_TYPE_MESSAGE_DIALOG));
}

/* The Next's picture as the window shows it, which must be in whole blocks of one colour. */
static GBytes *look_at_preview(const Editor *editor)
{
    cairo_surface_t *surface = robot_look(robot_find(editor->window, EDITOR_TYPE_SCREEN, NULL));
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    int zoom = MIN(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    g_assert_cmpint(zoom, ==, 2);
    const guint32 *shown = (const guint32 *)cairo_image_surface_get_data(surface) +
                           (height - SCREEN_HEIGHT * zoom) / 2 * width +
                           (width - SCREEN_WIDTH * zoom) / 2;

    guint32 *picture = g_new(guint32, SCREEN_WIDTH * SCREEN_HEIGHT);
    for (int y = 0; y < SCREEN_HEIGHT * zoom; y++) {
        for (int x = 0; x < SCREEN_WIDTH * zoom; x++) {
            guint32 *pixel = &picture[y / zoom * SCREEN_WIDTH + x / zoom];
            if (x % zoom == 0 && y % zoom == 0)
                *pixel = shown[y * width + x];
            g_assert_cmphex(*pixel, ==, shown[y * width + x]);
        }
    }
    cairo_surface_destroy(surface);
    return g_bytes_new_take(picture, SCREEN_WIDTH * SCREEN_HEIGHT * sizeof *picture);
}

static void assert_preview_changed(const Editor *editor, GBytes **picture)
{
    g_autoptr(GBytes) before = *picture;
    *picture = look_at_preview(editor);
    g_assert_false(g_bytes_equal(before, *picture));
}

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

static void test_driving(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorDocument *document = editor->document;
    static const char *const accelerators[] = {"Up", "q"};
    for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++) {
        double start = editor_document_playhead(document);
        robot_keys("keydown", accelerators[i]);
        WAIT_UNTIL(editor_document_playhead(document) > start + 2);
        robot_keys("keyup", accelerators[i]);
        robot_keys("key", "Escape");
    }

    /* An edit leaves the car where it stands. */
    double stopped = editor_document_playhead(document);
    g_autoptr(GBytes) picture = look_at_preview(editor);
    enter_number(editor, "grade", "-12");
    assert_preview_changed(editor, &picture);
    g_assert_cmpfloat(editor_document_playhead(document), ==, stopped);

    robot_keys("key", "F6");
    WAIT_UNTIL(editor_document_playhead(document) > stopped + 5);
}

static gboolean has_sounded(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_file_get_contents(path, &bytes, &size, NULL);
    while (size && !bytes[size - 1])
        size--;
    return size > 0;
}

static void test_pad_and_sound(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    /* SDL makes this file when the editor first has something to play. */
    const char *path = scratch_path("sound.raw");
    g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    enter_number(editor, "grade", "5");
    robot_settle(editor->window);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    robot_keys("key", "ctrl+m");
    double start = editor_document_playhead(editor->document);
    SDL_Joystick *pad = virtual_pad_plug();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    WAIT_UNTIL(editor_document_playhead(editor->document) > start + 2);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    robot_keys("key", "ctrl+m");
    WAIT_UNTIL(has_sounded(path));
    virtual_pad_unplug(pad);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
}

static void test_sections_and_undo(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Track) original = track_copy(editor_document_track(editor->document));
    robot_keys("key", "ctrl+t");
    robot_drag(control(editor, "curve", GTK_TYPE_SCALE), 0.5, 0.8);
    robot_click(robot_find_text(editor->window, "Three"));
    robot_keys("key", "alt+Down");
    g_assert_cmpfloat(section(editor, 2)->curve, >, 2);
    g_assert_cmpint(section(editor, 2)->lanes, ==, 3);

    robot_click(robot_find_text(editor->window, "5  Right"));
    robot_keys("key", "Delete");
    g_assert_cmpuint(editor_document_track(editor->document)->sections->len, ==, 4);

    for (int step = 0; step < 5; step++) {
        g_assert_true(editor_document_is_modified(editor->document));
        robot_keys("key", "ctrl+z");
    }
    g_assert_true(track_equal(original, editor_document_track(editor->document)));
}

static void test_plan_selects(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&layout, 180.5, 0);
    robot_click_at(plan, point.x, point.y);
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 2);
    g_assert_cmpfloat_with_epsilon(editor_document_playhead(editor->document), 180, 1.5);

    point = plan_object_point(&layout, &layout.lap->objects[layout.lap->n_objects - 1]);
    robot_click_at(plan, point.x, point.y);
    Selection selection = editor_document_selection(editor->document);
    g_assert_cmpuint(selection.section, ==, 3);
    g_assert_cmpint(selection.placement, ==, 0);
    g_assert_nonnull(robot_find_text(robot_find(editor->window, EDITOR_TYPE_PLACEMENT_LIST, NULL),
                                     "chevron × 8"));
    robot_keys("key", "Delete");
    g_assert_cmpuint(section(editor, 3)->placements->len, ==, 0);
}

static void show_tab(const Editor *editor, const char *title)
{
    robot_click(robot_find_text(robot_find(editor->window, GTK_TYPE_STACK_SWITCHER, NULL), title));
}

static gboolean plan_is_green_at(const Editor *editor, double position)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    cairo_surface_t *surface = robot_look(plan);
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&layout, position, 0);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    guint32 pixel = pixels[(int)point.y * cairo_image_surface_get_width(surface) + (int)point.x];
    cairo_surface_destroy(surface);
    return (pixel >> 8 & 0xFF) > (pixel >> 16 & 0xFF) + 64;
}

static void test_setting_up_a_stage(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_click(robot_find_text(editor->window, "3  Straight"));
    g_assert_null(robot_find_text(editor->window, "Checkpoint"));
    show_tab(editor, "Track");
    enter_number(editor, "rivals", "4");
    enter_number(editor, "skill", "90");
    robot_click(robot_find_text(editor->window, "Stage"));
    g_assert_null(robot_find_text(editor->window, "Laps"));
    enter_number(editor, "time", "40");
    const Track *track = editor_document_track(editor->document);
    g_assert_cmpint(track->rivals, ==, 4);
    g_assert_cmpint(track->skill, ==, 90);
    g_assert_cmpint(track->stage_time, ==, 40);

    guint gate = track_section_start(track, 2);
    editor_document_seek(editor->document, 0); /* so that the car does not hide the mark */
    show_tab(editor, "Sections");
    g_assert_false(plan_is_green_at(editor, gate));
    enter_number(editor, "checkpoint", "12");
    g_assert_cmpint(section(editor, 2)->checkpoint, ==, 12);
    g_assert_nonnull(robot_find_text(editor->window, "+12 s"));
    g_assert_true(plan_is_green_at(editor, gate));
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
    g_assert_nonnull(robot_find_text(editor->window, "64 of 1024 segments"));

    g_assert_cmpint(g_mkdir_with_parents(scratch_path("pages"), 0700), ==, 0);
    robot_keys("key", "ctrl+shift+e");
    choose_file(editor, scratch_path("pages"));
    g_assert_true(g_file_test(scratch_path("pages/segments.bin"), G_FILE_TEST_IS_REGULAR));

    robot_keys("key", "ctrl+t");
    robot_keys("key", "ctrl+n");
    answer("will be lost", "alt+d");
    g_assert_null(editor_document_path(editor->document));
    g_assert_cmpuint(editor_document_lap(editor->document)->n_segments, ==, 300);
}

static void test_closing_asks(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *name = "<b>Fish & chips";
    show_tab(editor, "Track");
    robot_fill(robot_find(editor->window, GTK_TYPE_ENTRY, NULL), name);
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

static void add_test(const char *path, void (*test)(Editor *editor, gconstpointer data))
{
    g_test_add(path, Editor, NULL, open_editor, test, close_editor);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    application = editor_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);

    add_test("/window/edit-save-export-boot", test_edit_save_export_boot);
    add_test("/window/driving", test_driving);
    add_test("/window/pad-and-sound", test_pad_and_sound);
    add_test("/window/sections-and-undo", test_sections_and_undo);
    add_test("/window/plan-selects", test_plan_selects);
    add_test("/window/setting-up-a-stage", test_setting_up_a_stage);
    add_test("/window/limits-and-bad-files", test_limits_and_bad_files);
    add_test("/window/open-pages-and-new", test_open_pages_and_new);
    add_test("/window/closing-asks", test_closing_asks);
    add_test("/window/fits-a-small-screen", test_fits_a_small_screen);
    int status = g_test_run();
    g_object_unref(application);
    scratch_remove();
    return status;
}
