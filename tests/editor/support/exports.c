#include "tests/editor/support/exports.h"

#include "editor/widgets/job.h"
#include "editor/widgets/panel.h"

#include <glib/gstdio.h>

void export_again(const char *path)
{
    g_remove(path);
    robot_keys("key", "F9");
    WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS) && !editor_jobs_are_running());
}

void assert_same_as_command(const char *path, const char *const *arguments)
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

Editor game_window_of(const char *path)
{
    WAIT_UNTIL(editor_window_with(path));
    Editor editor = {.window = EDITOR_WINDOW(editor_window_with(path))};
    robot_focus(editor.window);
    return editor;
}
