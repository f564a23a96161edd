/* How the user's emulator command becomes arguments. */
#include "editor/export/emulator.h"

static void assert_arguments(const char *command, const char *path, const char *const *expected)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = emulator_arguments(command, path, &error);
    g_assert_no_error(error);
    g_assert_cmpstrv(arguments, expected);
}

static void test_path_is_one_argument(void)
{
    const char *path = "/sd/it's \"a\" $(b) `c` %f ~/;*.nex";
    g_autofree char *option = g_strconcat("--nex=", path, NULL);
    assert_arguments("emu -w3", path, (const char *[]){"emu", "-w3", path, NULL});
    assert_arguments("'my emu' \"%f\" $HOME", path,
                     (const char *[]){"my emu", path, "$HOME", NULL});
    assert_arguments("emu --nex=%f", path, (const char *[]){"emu", option, NULL});
}

static void test_paths_are_absolute(void)
{
    g_autofree char *game = g_canonicalize_filename("-rf.nex", NULL);
    g_autofree char *program = g_build_filename(g_get_home_dir(), "emu", NULL);
    assert_arguments("~/emu", "-rf.nex", (const char *[]){program, game, NULL});
}

static void test_refusals(void)
{
    static const char *const commands[] = {"emu 'open", "", "%f", "sh -c 'emu %f'"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(emulator_arguments(commands[i], "/sd/a.nex", &error));
        g_assert_nonnull(error);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/emulator/path-is-one-argument", test_path_is_one_argument);
    g_test_add_func("/emulator/paths-are-absolute", test_paths_are_absolute);
    g_test_add_func("/emulator/refusals", test_refusals);
    return g_test_run();
}
