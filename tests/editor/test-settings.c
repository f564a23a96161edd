/* Goes through every setting, and so through every row of the tables that has a control. */
#include "editor/document/settings.h"
#include "editor/road/section-commands.h"
#include "tests/editor/support/documents.h"

static void change(const Setting *setting, EditorDocument *document)
{
    if (setting_is_text(setting)) {
        const char *text = setting->field->type == FIELD_TEXT ? "Žár \"2\"" : "sand";
        g_assert_true(setting_set_text(setting, document, text, FALSE));
        g_assert_cmpstr(setting_get_text(setting, document), ==, text);
        return;
    }
    double value = 0, stored = 0;
    g_assert_true(setting_get(setting, document, &value));
    value += value + setting->step <= setting_slider_max(setting, document) ? setting->step
                                                                            : -setting->step;
    value = MAX(value, setting->min);
    g_assert_true(setting_set(setting, document, value, FALSE));
    g_assert_true(setting_get(setting, document, &stored));
    g_assert_cmpfloat_with_epsilon(stored, value, 1e-9);
}

static void test_edit(gconstpointer data)
{
    const Setting *setting = data;
    g_autoptr(EditorDocument) document = editor_document_new();
    editor_document_select(document, selection_of(0, 0));
    g_autoptr(Track) before = track_copy(editor_document_track(document));
    change(setting, document);
    g_autoptr(Track) after = track_copy(editor_document_track(document));
    g_assert_false(track_equal(before, after));
    g_assert_true(editor_document_is_modified(document));

    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 1);
    g_assert_true(track_equal(editor_document_track(document), before));
    g_assert_cmpuint(travel_to_end(document, HISTORY_REDO), ==, 1);
    g_assert_true(track_equal(editor_document_track(document), after));

    command_duplicate_sections(document);
    g_assert_true(record_equal(&section_table, track_section(editor_document_track(document), 1),
                               track_section(after, 0)));
}

static void assert_controls(const RecordTable *table)
{
    /* These are chosen by their pictures, set for a kind, or left by a split. */
    static const char *const others[] = {"theme",   "colours",    "kind",      "sizes",
                                         "effects", "cut_before", "cut_after", NULL};
    for (const FieldSpec *field = table->fields; field->key; field++) {
        if (field->table)
            assert_controls(field->table);
        else if (field->type != FIELD_VERSION && !g_strv_contains(others, field->key) &&
                 !(field->control.title && field->control.help))
            g_error("\"%s\" has no control", field->key);
    }
}

static void test_every_field_has_a_control(void)
{
    assert_controls(&track_table);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/settings/every-field-has-a-control", test_every_field_has_a_control);
    for (const Setting *setting = settings_all(); setting->key; setting++) {
        g_autofree char *path = g_strconcat("/settings/edit/", setting->key, NULL);
        g_test_add_data_func(path, setting, test_edit);
    }
    return g_test_run();
}
