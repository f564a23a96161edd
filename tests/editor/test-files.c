/* The document against disks that fail, other programs and missing art. */
#include "editor/document/preferences.h"
#include "editor/export/old-cups.h"
#include "editor/track/track-commands.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

static EditorDocument *open_track(const char *path)
{
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_from_file(path, &error);
    g_assert_no_error(error);
    return editor_document_new_from(loaded);
}

static void assert_nothing_lost(EditorDocument *document, const char *path, const GError *error)
{
    g_assert_nonnull(error);
    g_assert_nonnull(strstr(error->message, "old.chicane"));
    g_assert_cmpstr(name_in_file(path), ==, "Old");
    g_assert_cmpstr(editor_document_track(document)->name, ==, "New");
    g_assert_true(editor_document_is_modified(document));
    g_assert_true(editor_document_save(document, path, OUTPUT_DEFAULT, NULL));
    g_assert_cmpstr(name_in_file(path), ==, "New");
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void test_full_disk(void)
{
    const char *path = write_track("old.chicane", "Old", "coast", "rock");
    g_autoptr(EditorDocument) document = open_track(path);
    rename_track(document, "New");
    struct rlimit limit;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, limit.rlim_max}));
    editor_document_save(document, path, OUTPUT_DEFAULT, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
    assert_nothing_lost(document, path, error);
}

static void test_read_only_folder(void)
{
    const char *path = write_track("old.chicane", "Old", "coast", "rock");
    g_autoptr(EditorDocument) document = open_track(path);
    rename_track(document, "New");
    g_assert_no_errno(g_chmod(scratch_path("."), 0555));
    uid_t user = geteuid();
    g_assert_no_errno(seteuid(user == 0 ? NOBODY : user)); /* root may write anywhere */
    g_autoptr(GError) error = NULL;
    editor_document_save(document, path, OUTPUT_DEFAULT, &error);
    g_assert_no_errno(seteuid(user));
    g_assert_no_errno(g_chmod(scratch_path("."), 0700));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
    assert_nothing_lost(document, path, error);
}

static void test_saving_through_a_link(void)
{
    const char *path = write_track("real.chicane", "Old", "coast", "rock");
    const char *link = scratch_path("link.chicane");
    g_assert_no_errno(symlink(path, link));
    g_autoptr(EditorDocument) document = open_track(link);
    rename_track(document, "New");
    g_assert_true(editor_document_save(document, link, OUTPUT_DEFAULT, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpstr(name_in_file(path), ==, "New");
}

static void test_other_programs(void)
{
    const char *path = write_track("shared.chicane", "Ours", "coast", "rock");
    g_autoptr(EditorDocument) document = open_track(path);
    write_track("shared.chicane", "Ours", "coast", "rock");
    g_assert_cmpint(editor_file_check(EDITOR_FILE(document)), ==, FILE_AS_LEFT);

    scratch_write("shared.chicane", "{\"chic");
    g_assert_cmpint(editor_file_check(EDITOR_FILE(document)), ==, FILE_CHANGED);
    g_assert_false(editor_document_reload(document, NULL));
    g_assert_true(editor_document_is_modified(document));

    write_track("shared.chicane", "Theirs", "desert", "rock");
    g_assert_true(editor_document_reload(document, NULL));
    g_assert_cmpstr(editor_document_track(document)->name, ==, "Theirs");
    g_assert_false(editor_document_is_modified(document));
    editor_document_travel(document, HISTORY_UNDO);
    g_assert_cmpstr(editor_document_track(document)->name, ==, "Ours");

    g_assert_no_errno(g_remove(path));
    g_assert_cmpint(editor_file_check(EDITOR_FILE(document)), ==, FILE_GONE);
    g_assert_true(editor_document_save(document, path, OUTPUT_DEFAULT, NULL));
    g_assert_cmpint(editor_file_check(EDITOR_FILE(document)), ==, FILE_AS_LEFT);
}

static void check_stand_ins(const char *theme, const char *cause)
{
    const char *path = write_track("art.chicane", "Old", theme, "obelisk");
    g_autoptr(EditorDocument) document = open_track(path);
    const Build *build = editor_document_build(document);
    g_assert_true(cause ? strstr(build->theme_error, cause) != NULL : !build->theme_error);
    g_assert_cmpuint(build->missing->len, ==, 1);
    g_assert_cmpuint(editor_document_lap(document)->n_objects, ==, 3);
    g_autofree char *first = text_of(document);

    rename_track(document, "New");
    g_assert_true(editor_document_save(document, path, OUTPUT_DEFAULT, NULL));
    g_autoptr(Track) saved = track_load(path, NULL);
    g_assert_cmpstr(saved->name, ==, "New");
    g_assert_cmpstr(saved->theme, ==, theme);
    g_assert_cmpstr(section_placement(track_section(saved, 0), 1)->kind, ==, "obelisk");

    command_keep_stand_ins(document);
    g_assert_false(build_has_stand_ins(editor_document_build(document)));
    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 2);
    assert_text(document, first);
    g_assert_true(build_has_stand_ins(editor_document_build(document)));
}

static void test_stand_ins(void)
{
    g_assert_no_errno(g_mkdir(scratch_path("broken"), 0700));
    scratch_write("broken/theme.json", "{\n\"kinds\": [");
    check_stand_ins("nowhere", "nowhere");
    check_stand_ins("broken", "line 2");
    check_stand_ins("desert", NULL);
}

static void test_locating_a_theme(void)
{
    g_autoptr(EditorDocument) document =
        open_track(write_track("lost.chicane", "Lost", "nowhere", "rock"));
    g_assert_false(editor_document_reload_theme(document, NULL));
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "tracks/themes/desert", NULL);
    command_locate_theme(document, folder);
    g_assert_false(build_has_stand_ins(editor_document_build(document)));
    g_assert_true(g_str_has_suffix(editor_document_track(document)->theme, "themes/desert"));
}

static void test_no_edit_brings_in_stand_ins(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    Edit edit = editor_document_begin(document, "add an object", FALSE);
    section_add_placement(track_section(edit.track, 0), "obelisk");
    g_assert_false(editor_document_commit(document, edit));
    command_locate_theme(document, scratch_path("nowhere"));
    g_assert_false(editor_document_is_modified(document));
}

static void test_released_preferences(void)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, "/a/b.chicane", -1);
    g_autofree char *text =
        g_strdup_printf("[Chicane]\nstyle=dark\nmaximized=1\nrecent=file:///a/b.chicane;\n"
                        "export-%s=cup;file:///card/cup.nex;file:///card;\n"
                        "cup-%s=Summer;file:///a/b.chicane;file:///a/c%%20d.chicane;\n",
                        digest, digest);
    g_assert_no_errno(g_mkdir_with_parents(scratch_path("config/chicane"), 0700));
    scratch_write("config/chicane/preferences.ini", text);
    preference_set_int("width", 900);
    g_assert_true(g_str_has_prefix(scratch_text("config/chicane/preferences.ini"), text));
    g_assert_true(preference_get_int("maximized", FALSE));
    g_autoptr(LastExport) last = last_export_load("/a/b.chicane");
    g_assert_true(last->was_cup);
    g_assert_cmpstr(last->path, ==, "/card/cup.nex");
    /* It is offered even where its track has gone. */
    g_autoptr(OldCup) cup = old_cup_to_offer(NULL);
    g_assert_cmpstr(cup->name, ==, "Summer");
    g_assert_cmpstr(cup->members[1], ==, "/a/c d.chicane");
    g_assert_cmpstr(cup->place->mount, ==, "/card");
    old_cup_decline(cup);
    g_assert_null(old_cup_to_offer("/a/b.chicane"));
    g_autoptr(OldCup) declined = old_cup_of("/a/b.chicane");
    g_assert_true(declined->is_own);
}

static void test_bad_file_on_the_command_line(void)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "bin", "chicane", NULL);
    const char *arguments[] = {program, scratch_write("bad.chicane", "{\n\"chicane\": ["), NULL};
    g_autofree char *message = NULL;
    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, NULL, &message, &status, NULL));
    g_autoptr(GError) error = NULL;
    g_spawn_check_wait_status(status, &error);
    g_assert_error(error, G_SPAWN_EXIT_ERROR, 1);
    g_assert_nonnull(strstr(message, "bad.chicane: line 2"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_test_add_func("/files/released-preferences", test_released_preferences);
    g_test_add_func("/files/full-disk", test_full_disk);
    g_test_add_func("/files/read-only-folder", test_read_only_folder);
    g_test_add_func("/files/link", test_saving_through_a_link);
    g_test_add_func("/files/other-programs", test_other_programs);
    g_test_add_func("/files/stand-ins", test_stand_ins);
    g_test_add_func("/files/locating-a-theme", test_locating_a_theme);
    g_test_add_func("/files/no-edit-brings-in-stand-ins", test_no_edit_brings_in_stand_ins);
    g_test_add_func("/files/command-line", test_bad_file_on_the_command_line);
    int status = g_test_run();
    scratch_remove();
    return status;
}
