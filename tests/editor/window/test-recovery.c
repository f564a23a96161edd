/* Drafts, other programs' changes and missing art, as the window shows them. */
#include "editor/document/draft.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/fixture.h"

#include <glib/gstdio.h>

static guint count_drafts(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "chicane/drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        count += g_str_has_suffix(name, ".draft");
    return count;
}

static guint count_abandoned(void)
{
    g_autoptr(GPtrArray) drafts = drafts_claim_abandoned();
    return drafts->len;
}

/* Adds a section to the track in the real program, and kills that. */
static void crash_while_editing(const char *path)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "bin", "chicane", NULL);
    g_autoptr(GSubprocess) process = g_subprocess_new(0, NULL, program, path, NULL);
    robot_focus_process(g_subprocess_get_identifier(process));
    robot_keys("key", "ctrl+t");
    WAIT_UNTIL(count_drafts() == 1);
    g_assert_cmpuint(count_abandoned(), ==, 0);
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(process), ==, SIGKILL);
}

static void test_recovery(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *path = write_track("crashed.chicane", "Fish & <chips>", "./mine", "rock");
    crash_while_editing(path);
    editor_window_offer_drafts(editor->window);
    answer("“Fish & <chips>” (crashed.chicane)", "Escape");
    g_assert_cmpuint(count_abandoned(), ==, 1);

    editor_window_offer_drafts(editor->window);
    answer("Fish", "Return");
    g_assert_cmpuint(editor_document_track(editor->document)->sections->len, ==, 2);
    g_assert_cmpstr(editor_document_path(editor->document), ==, path);
    g_assert_true(editor_document_is_modified(editor->document));
    g_assert_cmpuint(count_drafts(), ==, 1);
    g_assert_cmpuint(count_abandoned(), ==, 0);

    robot_focus(editor->window);
    robot_keys("key", "ctrl+s");
    WAIT_UNTIL(count_drafts() == 0);
    g_autoptr(Track) saved = track_load(path, NULL);
    g_assert_cmpuint(saved->sections->len, ==, 2);
    g_assert_cmpstr(saved->theme, ==, "./mine");
}

static void test_discarding(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    crash_while_editing(NULL);
    editor_window_offer_drafts(editor->window);
    answer("never saved", "alt+d");
    g_assert_cmpuint(count_drafts(), ==, 0);

    rename_track(editor->document, "Doomed");
    WAIT_UNTIL(count_drafts() == 1);
    robot_focus(editor->window);
    robot_keys("key", "ctrl+q");
    answer("Doomed", "alt+d");
    WAIT_UNTIL(!editor->window);
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static gboolean is_named(const Editor *editor, const char *name)
{
    return g_str_equal(editor_document_track(editor->document)->name, name);
}

static void test_other_programs(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    const char *path = write_track("shared.chicane", "First", "coast", "rock");
    g_assert_true(editor_document_open(editor->document, path, NULL));
    write_track("shared.chicane", "Second", "coast", "rock");
    WAIT_UNTIL(is_named(editor, "Second"));

    rename_track(editor->document, "Ours");
    write_track("shared.chicane", "Third", "coast", "rock");
    WAIT_UNTIL(robot_find_text(editor->window, "Keep Mine"));
    robot_click(robot_find_text(editor->window, "Keep Mine"));
    robot_keys("key", "ctrl+s");
    answer("shared.chicane", "Escape");
    g_assert_cmpstr(name_in_file(path), ==, "Third");
    robot_focus(editor->window);
    robot_keys("key", "ctrl+s");
    answer("shared.chicane", "alt+o");
    g_assert_cmpstr(name_in_file(path), ==, "Ours");

    g_assert_no_errno(g_remove(path));
    WAIT_UNTIL(robot_find_text(editor->window, "Save Again"));
    robot_click(robot_find_text(editor->window, "Save Again"));
    WAIT_UNTIL(!robot_find_text(editor->window, "Save Again"));
    g_assert_cmpstr(name_in_file(path), ==, "Ours");
}

static void test_missing_theme(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+o");
    choose_file(editor, write_track("lost.chicane", "Lost", "nowhere", "obelisk"));
    WAIT_UNTIL(robot_find_text(editor->window, "stock art stands in"));
    editor_document_select(editor->document, selection_of(0, 1));
    enter_number(editor, "offset", "70");
    WAIT_UNTIL(section_placement(section(editor, 0), 1)->offset == 70);
    g_assert_cmpstr(section_placement(section(editor, 0), 1)->kind, ==, "obelisk");
    robot_keys("key", "ctrl+e");
    answer("stand-ins", "Return");
    g_assert_null(find_file_dialog());

    robot_click(robot_find_text(editor->window, "Keep Stand-ins"));
    WAIT_UNTIL(!robot_find_text(editor->window, "stock art stands in"));
    editor_document_travel(editor->document, HISTORY_UNDO);
    WAIT_UNTIL(robot_find_text(editor->window, "stock art stands in"));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/recovery/after-a-kill", test_recovery);
    add_test("/recovery/discarding", test_discarding);
    add_test("/recovery/other-programs", test_other_programs);
    add_test("/recovery/missing-theme", test_missing_theme);
    return editor_tests_run();
}
