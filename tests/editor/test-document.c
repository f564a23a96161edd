#include "editor/document/settings.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "tests/editor/support/documents.h"
#include "tests/scratch.h"

#include <string.h>

static gboolean set(EditorDocument *document, const char *key, double value, gboolean continues)
{
    return setting_set(setting_find(key), document, value, continues);
}

static void keep_notice(G_GNUC_UNUSED EditorDocument *document, const char *text, GString *notices)
{
    g_string_append(notices, text);
}

static void test_drag_is_one_step(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    const Section *section = track_section(editor_document_track(document), 0);
    int length = section->length, at = section_placement(section, 1)->at;

    /* Squeezing the section moves its objects, but dragging back restores them. */
    set(document, "length", 2, FALSE);
    g_assert_cmpint(section_placement(track_section(editor_document_track(document), 0), 1)->at, ==,
                    1);
    set(document, "length", length, TRUE);
    g_assert_null(editor_document_history_label(document, HISTORY_UNDO));

    for (int i = 1; i <= 5; i++)
        set(document, "length", length + i, TRUE);
    g_assert_cmpint(section_placement(track_section(editor_document_track(document), 0), 1)->at, ==,
                    at);
    set(document, "length", 99, FALSE);
    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 2);
}

static void test_limits_give_reasons(void)
{
    static const struct {
        const char *key;
        double value;
        const char *notice;
    } cases[] = {
        {"curve", 6.5, "Cannot change the curve: 6.5 is outside the range -6 to 6"},
        {"length", 8000, "Cannot change the length: a lap must have 64 to 8192 segments, not 8230"},
        {"count", 16000,
         "Cannot change the count: a lap may have at most 16000 objects, not 16034"},
    };
    g_autoptr(GString) notices = g_string_new(NULL);
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autofree char *before = text_of(document);
    g_signal_connect(document, "notice", G_CALLBACK(keep_notice), notices);
    editor_document_select(document, selection_of(0, 0));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_string_truncate(notices, 0);
        g_assert_false(set(document, cases[i].key, cases[i].value, FALSE));
        g_assert_cmpstr(notices->str, ==, cases[i].notice);
        assert_text(document, before);
    }
}

static void test_failures_keep_the_document(void)
{
    static const char *const cases[][2] = {
        {"{\"chicane\": 1, \"sections\": [{\"len", "line 1"},
        {"{\"chicane\": 1, \"sections\": [{\"length\": 99, \"grade\": 40}]}", "sections[0].grade"},
    };
    g_autoptr(EditorDocument) document = editor_document_new();
    set(document, "grade", 3, FALSE);
    g_autofree char *before = text_of(document);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        const char *path = scratch_write("bad.chicane", cases[i][0]);
        g_assert_false(editor_document_open(document, path, &error));
        g_assert_true(g_str_has_prefix(error->message, path));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
    g_assert_false(
        editor_document_save(document, scratch_path("no/such.chicane"), OUTPUT_DEFAULT, NULL));
    assert_text(document, before);
    g_assert_null(editor_document_path(document));
    g_assert_true(editor_document_is_modified(document));
    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 1);
}

static void test_every_kind_survives_a_change_of_theme(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    const Theme *theme = editor_document_theme(document);
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        command_place_object(document, theme_kind_name(theme, i));
    guint n_objects = editor_document_lap(document)->n_objects;
    g_autofree char *before = text_of(document);
    for (const char *const *name = theme_stock_names(); *name; name++) {
        if (strcmp(*name, editor_document_track(document)->theme) == 0)
            continue;
        command_set_theme(document, *name);
        g_assert_cmpstr(editor_document_track(document)->theme, ==, *name);
        g_assert_cmpuint(editor_document_lap(document)->n_objects, ==, n_objects);
        editor_document_travel(document, HISTORY_UNDO);
        assert_text(document, before);
    }
}

static void test_stage_settings(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autofree char *circuit = text_of(document);
    g_assert_true(set(document, "stage", TRUE, FALSE));
    g_assert_true(editor_document_lap(document)->stage);
    g_assert_false(set(document, "time", 1000, FALSE));
    g_assert_true(set(document, "time", 0, FALSE));
    g_assert_true(set(document, "stage", TRUE, FALSE));
    g_assert_cmpint(editor_document_track(document)->stage_time, ==, TRACK_MIN_STAGE_TIME);
    g_assert_true(set(document, "stage", FALSE, FALSE));
    assert_text(document, circuit);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/stage-settings", test_stage_settings);
    g_test_add_func("/document/drag-is-one-step", test_drag_is_one_step);
    g_test_add_func("/document/limits-give-reasons", test_limits_give_reasons);
    g_test_add_func("/document/failures-keep-it", test_failures_keep_the_document);
    g_test_add_func("/document/change-of-theme", test_every_kind_survives_a_change_of_theme);
    int status = g_test_run();
    scratch_remove();
    return status;
}
