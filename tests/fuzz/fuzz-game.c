#include "export/game/project.h"
#include "tests/fuzz/harness.h"

static Theme *load_small_theme(G_GNUC_UNUSED const char *name, G_GNUC_UNUSED const char *base,
                               GError **error)
{
    static Theme *small;
    if (!small)
        small = theme_load("small.json", FUZZ_DIR "/art", error);
    return theme_ref(small);
}

gboolean fuzz_game(GBytes *input)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(input, &size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = game_file_parse(text ? text : "", size, &error);
    if (!file)
        return fuzz_refused(error);
    g_autofree char *written = game_file_to_text(file);
    g_autoptr(GameFile) again = game_file_parse(written, strlen(written), &error);
    g_assert_no_error(error);
    g_assert_true(record_equal(&game_file_table, file, again));
    if (fuzz_may_leave_folder(input))
        return FALSE;

    static const char track[] = "{\"chicane\": 2, \"sections\": [{\"length\": 64}]}";
    g_autofree char *path = fuzz_write_file("track", track, strlen(track));
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Project) project = project_load(file, folder, load_small_theme, NULL, &error);
    if (!project)
        return fuzz_refused(error);
    g_ptr_array_unref(project_warnings(project));
    g_autoptr(Game) game = project_build(project, NULL, &error);
    return game || fuzz_refused(error);
}
