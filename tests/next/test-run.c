#include "tests/next/rig.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <sys/wait.h>

static char *folder; /* where the command runs */

static char *in_folder(const char *name)
{
    return g_build_filename(folder, name, NULL);
}

static void remove_folder(void)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *path = in_folder(name);
        g_remove(path);
    }
    g_rmdir(folder);
    g_free(folder);
}

static void save_program(Rig *rig, const char *name, gsize cut)
{
    g_autofree char *path = in_folder(name);
    g_autoptr(GBytes) nex = rig_nex(rig);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(nex, NULL), g_bytes_get_size(nex) - cut, NULL));
}

static GBytes *read_output(const char *name)
{
    g_autofree char *path = in_folder(name);
    char *contents;
    gsize size;
    return g_file_get_contents(path, &contents, &size, NULL) ? g_bytes_new_take(contents, size)
                                                             : NULL;
}

static void assert_run(const char *arguments, int status, const char *message)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL);
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strconcat(quoted, " run ", arguments, NULL);
    g_autofree char *errors = NULL;
    g_auto(GStrv) argv = NULL;
    int result;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_assert_true(g_spawn_sync(folder, argv, NULL, 0, NULL, NULL, NULL, &errors, &result, NULL));
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status ||
        !g_pattern_match_simple(message, errors))
        g_error("run %s gave %d and: %s", arguments, WEXITSTATUS(result), errors);
}

static void test_outputs(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->banks[3][0] = 33;
    RIG_OUT(rig, 0xFE, 2);
    save_program(rig, "a.nex", 0);
    assert_run("a.nex --frames 5 --timing 128 --ram 2 --seed 7 --png a.png --wav a.wav "
               "--dump-page 6:six --dump-page 223:last",
               0, "");
    g_autoptr(GBytes) six = read_output("six"), last = read_output("last"),
                      wav = read_output("a.wav");
    g_assert_cmpmem(g_bytes_get_data(six, NULL), g_bytes_get_size(six), rig->banks[3],
                    NEXT_PAGE_SIZE);
    g_assert_cmpuint(g_bytes_get_size(last), ==, NEXT_PAGE_SIZE);
    g_assert_cmpuint(g_bytes_get_size(wav), ==,
                     44 + 4 * (5ULL * 567264 * NEXT_AUDIO_RATE / 28000000));

    g_autoptr(GBytes) png = read_output("a.png");
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
    g_assert_true(gdk_pixbuf_loader_write_bytes(loader, png, NULL) &&
                  gdk_pixbuf_loader_close(loader, NULL));
    GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
    g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, NEXT_SCREEN_HEIGHT);
    g_assert_false(gdk_pixbuf_get_has_alpha(picture));
    g_assert_cmpmem(gdk_pixbuf_read_pixels(picture), 3, "\xB6\0\0", 3);
}

static void test_keys_are_held_until_the_next_entry(void)
{
    g_autoptr(Rig) rig = rig_new();
    for (guint frame = 0; frame < 4; frame++) {
        rig_wait_for_line(rig, 100);
        rig_in(rig, 0xFBFE);
        RIG_CODE(rig, LD_MEM_A, RIG_WORD(0xC000 + 2 * frame));
        rig_in(rig, 0x1F);
        RIG_CODE(rig, LD_MEM_A, RIG_WORD(0xC001 + 2 * frame));
        rig_wait_for_line(rig, 101);
    }
    save_program(rig, "a.nex", 0);
    assert_run("a.nex --frames 4 --keys '1:Q,w,pad-up;3:' --dump-page 0:keys", 0, "");
    g_autoptr(GBytes) out = read_output("keys");
    g_assert_cmpmem(g_bytes_get_data(out, NULL), 8, "\xBF\0\xBC\x08\xBC\x08\xBF\0", 8);
}

static void test_starts_fresh_without_a_seed(void)
{
    static const guint8 zeros[NEXT_PAGE_SIZE];
    g_autoptr(Rig) rig = rig_new();
    save_program(rig, "a.nex", 0);
    assert_run("a.nex --frames 1 --dump-page 90:fresh", 0, "");
    assert_run("a.nex --frames 1 --dump-page 90:used --seed 0", 0, "");
    g_autoptr(GBytes) fresh = read_output("fresh"), used = read_output("used");
    g_assert_cmpmem(g_bytes_get_data(fresh, NULL), g_bytes_get_size(fresh), zeros, sizeof zeros);
    g_assert_false(g_bytes_equal(fresh, used));
}

static void test_board_buttons_and_vga(void)
{
    static const guint8 regs[] = {0x05, 0x07, 0x11, 0xC3};
    g_autoptr(Rig) rig = rig_new();
    for (guint i = 0; i < G_N_ELEMENTS(regs); i++) {
        rig_read_nextreg(rig, regs[i]);
        RIG_CODE(rig, LD_MEM_A, RIG_WORD(0xC000 + i));
    }
    RIG_CODE(rig, 0xC3, RIG_WORD(RIG_ORIGIN));
    save_program(rig, "a.nex", 0);
    assert_run("a.nex --frames 5 --vga 4 --keys '1:F3,f8;2:nmi,f8' --dump-page 0:regs", 0, "");
    g_autoptr(GBytes) out = read_output("regs");
    g_assert_cmpmem(g_bytes_get_data(out, NULL), 4, "\x45\x11\x04\x80", 4);
}

static void test_messages(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"rom.nex --frames 1", 0, "*rom.nex: warning: *ROM at $0010*"},
        {"none.nex --frames 1 --png out", 1, "*none.nex: *"},
        {"short.nex --frames 1 --png out", 1, "*short.nex: byte *bank 15*"},
        {"rom.nex --frames 1 --png none/out", 1, "*none/out: *"},
        {"rom.nex --frames 1 --sd none", 1, "*none: No such file*"},
        {"rom.nex --frames 1 --sd rom.nex", 1, "*rom.nex: Not a directory*"},
        {"rom.nex", 2, "*--frames*"},
        {"--frames 1", 2, "*one .nex file*"},
        {"rom.nex --frames -1", 2, "*--frames*"},
        {"rom.nex --frames 99999 --wav out", 2, "*--wav*30000*"},
        {"rom.nex --frames 1 --timing 49", 2, "*--timing*pentagon*"},
        {"rom.nex --frames 1 --vga 7", 2, "*--vga*0 to 6*"},
        {"rom.nex --frames 1 --vga 1 --timing hdmi", 2, "*--vga*hdmi*"},
        {"reset.nex --frames 1", 0, "*reset.nex: *reset the machine*"},
        {"rom.nex --frames 1 --png ./rom.nex", 1, "*rom.nex*"},
        {"rom.nex --frames 1 --png out --wav ./out", 2, "*out: two outputs*"},
        {"rom.nex --frames 1 --dump-page 0:out --dump-page 1:out", 2, "*out: two outputs*"},
        {"rom.nex --frames 1 --keys 0:alt", 2, "*--keys*alt*"},
        {"rom.nex --frames 1 --keys '5:a;2:b'", 2, "*--keys*order*"},
        {"rom.nex --frames 1 --dump-page 5", 2, "*PAGE:FILE*"},
        {"rom.nex --frames 1 --ram 1 --dump-page 96:out", 2, "*--ram 2*"},
    };
    g_autoptr(Rig) rig = rig_new();
    RIG_CODE(rig, CALL, RIG_WORD(0x0010));
    save_program(rig, "rom.nex", 0);
    save_program(rig, "short.nex", 1);
    g_autoptr(Rig) resets = rig_new();
    RIG_NEXTREG(resets, 0x02, 1);
    save_program(resets, "reset.nex", 0);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_run(cases[i].arguments, cases[i].status, cases[i].message);
    g_assert_null(read_output("out"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    folder = g_dir_make_tmp("chicane-run-XXXXXX", NULL);
    g_test_add_func("/run/outputs", test_outputs);
    g_test_add_func("/run/keys-are-held-until-the-next-entry",
                    test_keys_are_held_until_the_next_entry);
    g_test_add_func("/run/starts-fresh-without-a-seed", test_starts_fresh_without_a_seed);
    g_test_add_func("/run/board-buttons-and-vga", test_board_buttons_and_vga);
    g_test_add_func("/run/messages", test_messages);
    int status = g_test_run();
    remove_folder();
    return status;
}
