#include "editor/document/bake-queue.h"
#include "editor/theme/colour-picker.h"
#include "editor/theme/theme-panel.h"
#include "export/art/theme-look.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/fixture.h"

#include <glib/gstdio.h>

static gpointer part(const Editor *editor, GType type, const char *name)
{
    return robot_find(robot_find(editor->window, EDITOR_TYPE_THEME_PANEL, NULL), type, name);
}

static Shades shades(const Editor *editor, LookPaint paint)
{
    WAIT_UNTIL(bake_queue_is_idle(editor->document));
    return theme_shades(theme_colours(editor_document_theme(editor->document)), paint);
}

static void test_picker(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Theme");
    g_autoptr(GBytes) first = look_at_preview(editor);
    g_autoptr(GBytes) picture = g_bytes_ref(first);
    const BakedArt *art = theme_baked_art(editor_document_theme(editor->document));
    gpointer picker = part(editor, EDITOR_TYPE_COLOUR_PICKER, NULL);
    robot_click(part(editor, GTK_TYPE_TOGGLE_BUTTON, "Asphalt"));
    robot_click_at(picker, 4, 4);
    robot_settle(picker);
    g_assert_cmphex(shades(editor, PAINT_ASPHALT).rgb[0], ==, 0x00FF00);
    robot_keys("key", "Right");
    robot_keys("key", "Down");
    robot_keys("key", "Next");
    g_assert_cmphex(shades(editor, PAINT_ASPHALT).rgb[1], ==, 0x24DB24);
    g_assert_cmphex(shades(editor, PAINT_LANE_LINE).rgb[1], ==, 0x24DB24);
    g_assert_true(theme_baked_art(editor_document_theme(editor->document)) == art);
    assert_preview_changed(editor, &picture);

    robot_click(part(editor, GTK_TYPE_TOGGLE_BUTTON, "Fog"));
    robot_drag(picker, 0.1, 0.9);
    robot_settle(picker);
    g_assert_cmphex(shades(editor, PAINT_FOG).rgb[0], !=, 0xB6DBFF);
    for (int step = 0; step < 3; step++)
        robot_keys("key", "ctrl+z");
    g_assert_null(editor_document_history_label(editor->document, HISTORY_UNDO));
    g_assert_cmphex(shades(editor, PAINT_FOG).rgb[0], ==, 0xB6DBFF);
    g_assert_cmphex(shades(editor, PAINT_ASPHALT).rgb[0], ==, 0x6D6D6D);
}

static void test_code_and_stock_theme(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Theme");
    robot_click(part(editor, GTK_TYPE_TOGGLE_BUTTON, "Sky, band 2 from the top"));
    robot_fill(part(editor, GTK_TYPE_ENTRY, "colour-code"), "FF6D00");
    robot_keys("key", "Return");
    g_assert_cmphex(shades(editor, PAINT_SKY).rgb[1], ==, 0xFF6D00);
    robot_click(part(editor, GTK_TYPE_TOGGLE_BUTTON, "desert"));
    WAIT_UNTIL(baked_kind(editor->document, "cactus"));
    g_assert_cmpuint(editor_document_track(editor->document)->look.paints[PAINT_SKY].count, ==, 0);
    robot_keys("key", "ctrl+z");
    g_assert_cmphex(shades(editor, PAINT_SKY).rgb[1], ==, 0xFF6D00);
    robot_click(robot_find_text(part(editor, GTK_TYPE_BOX, NULL), "Reset"));
    g_assert_cmphex(shades(editor, PAINT_SKY).rgb[1], ==, 0x246DFF);
}

static void test_folder_reloads(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    g_mkdir(scratch_path("mine"), 0777);
    scratch_png("mine/tree.png", 8, 16, 0xFF0000);
    scratch_write("mine/theme.json", "{\"extends\": \"coast\", \"kinds\": {\"tree\": {\"image\": "
                                     "\"tree.png\", \"height\": 700}}}");
    show_tab(editor, "Theme");
    robot_click(robot_find_text(editor->window, "Use Folder"));
    choose_file(editor, scratch_path("mine"));
    WAIT_UNTIL(robot_find_text(editor->window, "Your theme: mine"));
    g_autoptr(GBytes) picture = look_at_preview(editor);

    scratch_png("mine/tree.png", 8, 16, 0x0000FF);
    WAIT_UNTIL(kind_colour(editor->document, "tree") == 0x0000FF);
    robot_settle(editor->window);
    assert_preview_changed(editor, &picture);

    gpointer panel = robot_find(editor->window, EDITOR_TYPE_THEME_PANEL, NULL);
    scratch_write("mine/tree.png", "half a file");
    WAIT_UNTIL(robot_find_text(panel, "tree.png: not a PNG image"));
    g_assert_cmphex(kind_colour(editor->document, "tree"), ==, 0x0000FF);
    g_rename(scratch_png("mine/tree.tmp", 8, 16, 0x00FF00), scratch_path("mine/tree.png"));
    WAIT_UNTIL(kind_colour(editor->document, "tree") == 0x00FF00);
    g_assert_null(robot_find_text(panel, "not a PNG image"));
}

static void test_car_is_chosen_and_taken_back(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Theme");
    gpointer panel = robot_find(editor->window, EDITOR_TYPE_THEME_PANEL, NULL);
    robot_click(robot_find_text(panel, "Cars"));
    g_autoptr(GBytes) picture = look_at_preview(editor);
    robot_click(robot_find_text(panel, "Replace…"));
    choose_file(editor, scratch_png("kart.png", 30, 12, 0x00FF6D));
    WAIT_UNTIL(robot_find_text(panel, "1.8 m wide, 0.7 m tall") &&
               robot_find_text(panel, "Right Turns"));
    assert_preview_changed(editor, &picture);
    robot_keys("key", "ctrl+z");
    WAIT_UNTIL(robot_find_text(panel, "Up Axis"));
    g_assert_cmpstr(editor_document_track(editor->document)->theme, ==, "coast");
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/theme/picker", test_picker);
    add_test("/theme/stock", test_code_and_stock_theme);
    add_test("/theme/car", test_car_is_chosen_and_taken_back);
    add_test("/theme/reload", test_folder_reloads);
    return editor_tests_run();
}
