/* Every setting has one row in the window, which shows it and changes it. */
#include "editor/widgets/setting-row.h"
#include "tests/editor/support/fixture.h"

static void work_row(const Setting *setting, GtkWidget *row, EditorDocument *document)
{
    GtkDropDown *menu = robot_find(row, GTK_TYPE_DROP_DOWN, NULL);
    if (menu) {
        g_assert_cmpuint(gtk_drop_down_get_selected(menu), ==, 0);
        gtk_drop_down_set_selected(menu, 1);
        return;
    }
    if (setting_is_text(setting)) {
        GtkEditable *entry = robot_find(row, GTK_TYPE_ENTRY, NULL);
        g_assert_cmpstr(gtk_editable_get_text(entry), ==, setting_get_text(setting, document));
        gtk_editable_set_text(entry, "sand");
        return;
    }
    GtkWidget *button = robot_find(row, GTK_TYPE_TOGGLE_BUTTON, NULL);
    if (button) {
        gboolean is_first = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
        GtkWidget *second = gtk_widget_get_next_sibling(button);
        g_signal_emit_by_name(is_first && second ? second : button, "clicked");
        return;
    }
    GtkSpinButton *spin = robot_find(row, GTK_TYPE_SPIN_BUTTON, NULL);
    double value = 0;
    g_assert_true(setting_get(setting, document, &value));
    g_assert_cmpfloat_with_epsilon(gtk_spin_button_get_value(spin), value, 1e-9);
    gtk_spin_button_set_value(spin, value + setting->step);
}

static void test_every_row(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorDocument *document = editor->document;
    for (const Setting *setting = settings_all(); setting->key; setting++) {
        g_test_message("%s", setting->key);
        editor_document_select(document, selection_of(0, 0));
        setting_set(setting_find("stage"), document,
                    (setting->field->flags & FIELD_STAGE_ONLY) != 0, FALSE);
        setting_set(setting_find("side"), document,
                    g_str_equal(setting->key, "x") ? SIDE_ROAD : SIDE_RIGHT, FALSE);
        GtkWidget *row = robot_find(editor->window, EDITOR_TYPE_SETTING_ROW, setting->key);
        g_assert_nonnull(row);
        g_assert_true(gtk_widget_get_visible(row));
        g_autoptr(Track) before = track_copy(editor_document_track(document));
        work_row(setting, row, document);
        g_assert_false(track_equal(editor_document_track(document), before));
    }
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/rows/every-row", test_every_row);
    return editor_tests_run();
}
