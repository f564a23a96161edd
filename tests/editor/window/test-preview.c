/* Driving and watching in the real window. */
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
    add_test("/preview/pad-and-sound", test_pad_and_sound);
    return editor_tests_run();
}
