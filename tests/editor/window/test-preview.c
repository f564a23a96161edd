/* Driving and watching in the real window. */
#include "editor/document/navigation.h"
#include "editor/preview/preview.h"
#include "editor/preview/screen.h"
#include "editor/preview/xray-view.h"
#include "editor/profile/profile-view.h"
#include "tests/editor/support/fixture.h"
#include "tests/editor/support/virtual-pad.h"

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

    /* Wherever the keyboard is, but a tool is put down first. */
    gboolean autopilot = FALSE;
    robot_keys("key", "ctrl+b");
    robot_keys("key", "Escape");
    g_object_get(robot_find(editor->window, EDITOR_TYPE_PREVIEW, NULL), "autopilot", &autopilot,
                 NULL);
    g_assert_true(autopilot);
    robot_keys("key", "Escape");
    WAIT_UNTIL(!editor_preview_is_running(robot_find(editor->window, EDITOR_TYPE_PREVIEW, NULL)));
}

static gpointer find(const Editor *editor, GType type)
{
    return robot_find(editor->window, type, NULL);
}

static gboolean is_running(const Editor *editor)
{
    return editor_preview_is_running(find(editor, EDITOR_TYPE_PREVIEW));
}

static double playhead(const Editor *editor)
{
    return editor_document_playhead(editor->document);
}

static void activate(const Editor *editor, const char *action, const char *target)
{
    g_action_group_activate_action(G_ACTION_GROUP(editor->window), action,
                                   g_variant_new_string(target));
}

static void test_pause_and_step(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    WAIT_UNTIL(!is_running(editor));
    robot_keys("key", "F7");
    WAIT_UNTIL(playhead(editor) > 3);
    robot_keys("key", "F7");
    WAIT_UNTIL(!is_running(editor));

    double paused = playhead(editor);
    g_autoptr(GBytes) picture = look_at_preview(editor);
    enter_number(editor, "curve", "3");
    assert_preview_changed(editor, &picture);
    g_assert_cmpfloat(playhead(editor), ==, paused);

    robot_keys("key", "F8");
    WAIT_UNTIL(playhead(editor) != paused);
    assert_preview_changed(editor, &picture);
    g_assert_cmpfloat_with_epsilon(playhead(editor), paused + 0.3, 0.3);
    g_assert_false(is_running(editor));

    robot_keys("key", "F7");
    WAIT_UNTIL(playhead(editor) > paused + 3);
}

static void test_rewind(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "shift+F7");
    WAIT_UNTIL(robot_find_text(editor->window, "no driving to rewind"));
    editor_document_seek(editor->document, 20);
    robot_keys("keydown", "Up");
    WAIT_UNTIL(playhead(editor) > 25);
    robot_keys("keyup", "Up");
    robot_keys("key", "Escape");

    gpointer profile = find(editor, EDITOR_TYPE_PROFILE_VIEW);
    ProfileLayout layout = editor_profile_view_layout(profile);
    robot_move(profile, profile_x(&layout, 23), profile_band_middle(&layout, BAND_SPEED));
    WAIT_UNTIL(robot_find_text(profile, "Your latest drive: ") &&
               robot_find_text(profile, "Autopilot: "));

    enter_number(editor, "grade", "8");
    robot_click(robot_find(editor->window, GTK_TYPE_BUTTON, "rewind"));
    g_assert_cmpfloat_with_epsilon(playhead(editor), 20.2, 0.3);
    g_assert_nonnull(robot_find_text(editor->window, "Rewound"));
    g_assert_false(is_running(editor));
    g_assert_cmpfloat(section(editor, 0)->grade, ==, 8);

    /* Going to look at the corner does not lose the moment. */
    command_go_to(editor->document, selection_of(2, NO_PLACEMENT));
    WAIT_UNTIL(robot_find_text(editor->window, "Esc stays here"));
    g_assert_cmpfloat(playhead(editor), >, 40);
    robot_keys("key", "F5");
    WAIT_UNTIL(playhead(editor) < 22);
    robot_keys("keydown", "Up");
    WAIT_UNTIL(playhead(editor) > 22);
    robot_keys("keyup", "Up");
}

static void test_loop(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    editor_document_select(editor->document, selection_of(1, NO_PLACEMENT));
    robot_keys("key", "shift+F6");
    guint first, length;
    editor_document_loop(editor->document, &first, &length);
    g_assert_cmpuint(first, ==, section(editor, 0)->length);
    g_assert_cmpuint(length, ==, section(editor, 1)->length);

    enter_number(editor, "length", "20");
    editor_document_loop(editor->document, &first, &length);
    g_assert_cmpuint(length, ==, 20);
    WAIT_UNTIL(playhead(editor) > first + 12);
    WAIT_UNTIL(playhead(editor) < first + 8);
    g_assert_cmpfloat(playhead(editor), >=, first);

    robot_keys("key", "shift+F6");
    WAIT_UNTIL(playhead(editor) > first + 22);
    editor_document_loop(editor->document, &first, &length);
    g_assert_cmpuint(length, ==, 0);
}

static gboolean reads_out(const Editor *editor, const char *wanted)
{
    g_autofree char *text = editor_xray_view_read_out(find(editor, EDITOR_TYPE_XRAY_VIEW));
    return text && strstr(text, wanted);
}

static void test_xray(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GBytes) whole = look_at_preview(editor);
    robot_keys("key", "F4");
    WAIT_UNTIL(!is_running(editor));
    EditorScreen *screen = find(editor, EDITOR_TYPE_SCREEN);
    ScreenPlace place = editor_screen_place(screen);
    g_assert_cmpint(place.zoom, ==, 2);
    robot_move(screen, place.left + 100, place.top + 150 * place.scale);
    WAIT_UNTIL(reads_out(editor, "Line 150\nRoad: reused\nCopper: row $17="));
    g_assert_false(reads_out(editor, "Sprites: none"));

    robot_keys("key", "Tab");
    robot_keys("key", "Home");
    robot_keys("key", "Down");
    WAIT_UNTIL(reads_out(editor, "Line 1\nRoad: none\nCopper: sky $4A="));

    g_autoptr(GBytes) all = editor_screen_to_png(screen);
    robot_click(robot_find_text(find(editor, EDITOR_TYPE_PREVIEW), "Sprites"));
    g_autoptr(GBytes) sprites = editor_screen_to_png(screen);
    g_assert_false(g_bytes_equal(all, sprites));

    robot_keys("key", "F4");
    g_autoptr(GBytes) after = look_at_preview(editor);
    g_assert_true(g_bytes_equal(whole, after));
    g_assert_false(reads_out(editor, "Line"));
}

static void test_timing(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    editor_document_seek(editor->document, 30);
    activate(editor, "timing", "hdmi-60");
    g_assert_cmpint(editor_document_timing(editor->document), ==, NEXT_TIMING_HDMI_60);
    g_assert_cmpfloat(playhead(editor), ==, 30);
    robot_keys("key", "F6");
    WAIT_UNTIL(playhead(editor) > 31);
}

static void test_full_screen(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorScreen *screen = find(editor, EDITOR_TYPE_SCREEN);
    robot_keys("key", "F11");
    WAIT_UNTIL(editor_screen_place(screen).zoom == 3);
    robot_focus(gtk_widget_get_root(GTK_WIDGET(screen)));
    robot_keys("key", "F6");
    WAIT_UNTIL(playhead(editor) > 1);
    robot_keys("key", "Escape");
    WAIT_UNTIL(find(editor, EDITOR_TYPE_SCREEN) == screen);
    robot_focus(editor->window);
    double position = playhead(editor);
    WAIT_UNTIL(playhead(editor) > position + 1);

    /* The window is closed with the picture still away. */
    robot_keys("key", "F11");
    WAIT_UNTIL(!find(editor, EDITOR_TYPE_SCREEN));
}

static void test_screenshot(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GBytes) shown = look_at_preview(editor);
    const char *path = scratch_path("shot.png");
    robot_keys("key", "F12");
    choose_file(editor, path);
    g_autoptr(GdkTexture) saved = gdk_texture_new_from_filename(path, NULL);
    g_assert_cmpint(gdk_texture_get_width(saved), ==, SCREEN_WIDTH);
    g_assert_cmpint(gdk_texture_get_height(saved), ==, SCREEN_HEIGHT);
    g_autofree guchar *pixels = g_malloc(g_bytes_get_size(shown));
    gdk_texture_download(saved, pixels, SCREEN_WIDTH * sizeof(guint32));
    g_assert_cmpmem(pixels, g_bytes_get_size(shown), g_bytes_get_data(shown, NULL),
                    g_bytes_get_size(shown));
}

static void test_opening_lap(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    EditorWindow *window =
        editor_window_new(gtk_window_get_application(GTK_WINDOW(editor->window)), NULL);
    const Editor fresh = {window, editor_window_document(window)};
    gtk_window_present(GTK_WINDOW(window));
    robot_focus(window);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    WAIT_UNTIL(playhead(&fresh) > 1);

    show_tab(&fresh, "Track");
    WAIT_UNTIL(!is_running(&fresh));
    g_assert_cmpfloat(playhead(&fresh), ==, 0);
    gtk_window_destroy(GTK_WINDOW(window));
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

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/preview/driving", test_driving);
    add_test("/preview/pause-and-step", test_pause_and_step);
    add_test("/preview/rewind", test_rewind);
    add_test("/preview/loop", test_loop);
    add_test("/preview/xray", test_xray);
    add_test("/preview/timing", test_timing);
    add_test("/preview/full-screen", test_full_screen);
    add_test("/preview/screenshot", test_screenshot);
    add_test("/preview/opening-lap", test_opening_lap);
    add_test("/preview/pad-and-sound", test_pad_and_sound);
    return editor_tests_run();
}
