/* esxDOS's calls, made by a program, on a folder. */
#include "tests/next/rig.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    F_OPEN = 0x9A,
    F_CLOSE,
    F_SYNC,
    F_READ,
    F_WRITE,
    F_SEEK,
    F_UNLINK = 0xAD,
    READ = 1,
    WRITE = 2,
    HANDLE = 1, /* the first */
    BUFFER = 0x6000,
    OK = 0,
    FAILED = 0xFF,
};

/* Records FAILED or OK, and then A. */
static void call(Rig *rig, guint8 code, guint8 a, guint16 ix, guint16 bc, guint16 de)
{
    RIG_CODE(rig, LD_A, a, 0xDD, LD_HL, RIG_WORD(ix), LD_BC, RIG_WORD(bc), LD_DE, RIG_WORD(de),
             0xCF /* RST 8 */, code, 0x6F /* LD L,A */, 0x9F /* SBC A,A */);
    rig_mark(rig);
    RIG_CODE(rig, 0x7D /* LD A,L */);
    rig_mark(rig);
}

/* Puts it among the code, with a jump over it. */
static guint16 add_text(Rig *rig, const char *text)
{
    guint16 address = rig->pc + 3, size = strlen(text) + 1;
    RIG_CODE(rig, 0xC3, RIG_WORD(address + size));
    rig_code(rig, (const guint8 *)text, size);
    return address;
}

static void open_file(Rig *rig, const char *path, guint8 mode)
{
    call(rig, F_OPEN, '*', add_text(rig, path), mode << 8, 0);
}

/* The low byte of a call's count, which is also in E. */
static void mark_count(Rig *rig)
{
    RIG_CODE(rig, 0x7B /* LD A,E */);
    rig_mark(rig);
}

static void run_on(Rig *rig, const char *folder)
{
    g_assert_cmpint(g_mkdir_with_parents(scratch_path(folder), 0700), ==, 0);
    g_autoptr(NextCardFolder) card = next_card_folder_new(scratch_path(folder), NULL);
    NextCard calls = next_card_folder_card(card);
    rig_run(rig, 0);
    next_machine_set_card(rig->machine, &calls);
    rig_run(rig, 1);
    next_machine_set_card(rig->machine, NULL);
}

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(scratch_path(name), &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static void test_round_trip(void)
{
    g_autoptr(Rig) rig = rig_new();
    open_file(rig, "./Scores.sav", WRITE | NEXT_CREATE_NEW);
    call(rig, F_WRITE, HANDLE, add_text(rig, "0123456789"), 10, 0);
    call(rig, F_SEEK, HANDLE, 2, 0, 4);
    call(rig, F_WRITE, HANDLE, add_text(rig, "ab"), 2, 0);
    call(rig, F_SYNC, HANDLE, 0, 0, 0);
    call(rig, F_CLOSE, HANDLE, 0, 0, 0);
    open_file(rig, "SCORES.SAV", READ);
    call(rig, F_SEEK, HANDLE, 0, 0, 7);
    call(rig, F_READ, HANDLE, BUFFER, 100, 0);
    mark_count(rig);
    rig_load(rig, BUFFER);
    call(rig, F_SEEK, HANDLE, 1, 1, 0);
    mark_count(rig);
    run_on(rig, "trip");
    RIG_ASSERT_VALUES(rig, OK, HANDLE, OK, 0, OK, 0, OK, 0, OK, 0, OK, 0, OK, HANDLE, OK, 0, OK, 0,
                      3, 'b', OK, 0, 10);
    assert_holds("trip/Scores.sav", "012345ab89");
    g_assert_cmpuint(next_machine_n_warnings(rig->machine), ==, 0);
}

static void test_errors(void)
{
    g_mkdir_with_parents(scratch_path("errors/folder"), 0700);
    scratch_write("errors/old", "old");
    scratch_write("errors/folder/long", "a long file");
    g_autoptr(Rig) rig = rig_new();
    open_file(rig, "none", READ);
    open_file(rig, "OLD", WRITE | NEXT_CREATE_NEW);
    open_file(rig, "folder", READ);
    open_file(rig, "o*", READ);
    call(rig, F_READ, HANDLE, BUFFER, 1, 0);
    open_file(rig, "old", READ);
    call(rig, F_WRITE, HANDLE, BUFFER, 1, 0);
    open_file(rig, "Folder\\long", WRITE | NEXT_CREATE_EMPTY);
    call(rig, F_UNLINK, '*', add_text(rig, "old"), 0, 0);
    run_on(rig, "errors");
    RIG_ASSERT_VALUES(rig, FAILED, 5, FAILED, 18, FAILED, 16, FAILED, 7, FAILED, 13, OK, HANDLE,
                      FAILED, 8, OK, HANDLE + 1, FAILED, 2);
    assert_holds("errors/old", "old");
    assert_holds("errors/folder/long", "");
    g_assert_nonnull(strstr(next_machine_warning(rig->machine, 0), "esxDOS call"));
}

static void test_read_only(void)
{
    g_mkdir_with_parents(scratch_path("locked"), 0700);
    g_chmod(scratch_write("locked/old", "old"), 0444);
    g_chmod(scratch_path("locked"), 0555);
    g_autoptr(Rig) rig = rig_new();
    open_file(rig, "old", WRITE | NEXT_CREATE_EMPTY);
    open_file(rig, "new", WRITE | NEXT_OPEN_OR_CREATE);
    open_file(rig, "old", READ);
    run_on(rig, "locked");
    g_chmod(scratch_path("locked"), 0700);
    RIG_ASSERT_VALUES(rig, FAILED, 8, FAILED, 8, OK, HANDLE);
    assert_holds("locked/old", "old");
}

static void test_no_card(void)
{
    g_autoptr(Rig) rig = rig_new();
    open_file(rig, "new", WRITE | NEXT_OPEN_OR_CREATE);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, FAILED, 11);
    g_assert_cmpuint(next_machine_n_warnings(rig->machine), ==, 0);
}

static void test_stays_inside(void)
{
    g_mkdir_with_parents(scratch_path("around/card/sub"), 0700);
    const char *outside = scratch_write("around/secret", "kept");
    g_assert_cmpint(symlink("../secret", scratch_path("around/card/link")), ==, 0);
    g_assert_cmpint(symlink("../made", scratch_path("around/card/dangling")), ==, 0);
    g_assert_cmpint(symlink("..", scratch_path("around/card/up")), ==, 0);
    g_assert_cmpint(mkfifo(scratch_path("around/card/pipe"), 0600), ==, 0);
    g_autofree char *endless = g_strnfill(NEXT_CARD_PATH_SIZE, 'a');
    const char *const paths[] = {
        "../secret", "..\\secret", "sub/../../secret",
        outside,     "\\secret",   "c:secret",
        "C:/secret", "link",       "LINK",
        "up/secret", "dangling",   "pipe",
        "..",        "",           endless,
    };
    static const guint8 modes[] = {READ, WRITE | NEXT_CREATE_EMPTY, WRITE | NEXT_OPEN_OR_CREATE};
    g_autoptr(Rig) rig = rig_new();
    for (gsize i = 0; i < G_N_ELEMENTS(paths) * G_N_ELEMENTS(modes); i++)
        open_file(rig, paths[i / G_N_ELEMENTS(modes)], modes[i % G_N_ELEMENTS(modes)]);
    run_on(rig, "around/card");
    g_assert_cmpuint(rig->marks->len, ==, 2 * G_N_ELEMENTS(paths) * G_N_ELEMENTS(modes));
    for (guint i = 0; i < rig->marks->len; i += 2)
        g_assert_cmpuint(rig_mark_at(rig, i).value, ==, FAILED);
    assert_holds("around/secret", "kept");
    g_assert_false(g_file_test(scratch_path("around/made"), G_FILE_TEST_EXISTS));
    g_remove(scratch_path("around/card/up"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/card/round-trip", test_round_trip);
    g_test_add_func("/card/errors", test_errors);
    g_test_add_func("/card/read-only", test_read_only);
    g_test_add_func("/card/no-card", test_no_card);
    g_test_add_func("/card/stays-inside", test_stays_inside);
    int status = g_test_run();
    scratch_remove();
    return status;
}
