/* The profile and the lap check in the real window. Run with `-m perf` to time the painting. */
#include "editor/profile/profile-panel.h"
#include "editor/profile/profile-view.h"
#include "tests/editor/support/fixture.h"

#define PLAIN                                                                                      \
    "{'chicane': 1, 'sections': [{'length': 30}, {'length': 30}, {'length': 40}, {'length': 20}]}"
#define CROWD(kind, offset)                                                                        \
    "{'kind': '" kind "', 'side': 'both', 'count': 25, 'offset': " offset "}"
#define CROWDED                                                                                    \
    "{'chicane': 1, 'sections': [{'length': 50}, {'length': 40, 'objects': [" CROWD(               \
        "tree", "0") "," CROWD("billboard", "200") "," CROWD("tree", "500") "]}]}"

static EditorProfileView *view_of(const Editor *editor)
{
    return robot_find(editor->window, EDITOR_TYPE_PROFILE_VIEW, NULL);
}

static GtkWidget *panel_text(const Editor *editor, const char *text)
{
    return robot_find_text(robot_find(editor->window, EDITOR_TYPE_PROFILE_PANEL, NULL), text);
}

static void open_track(const Editor *editor, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_assert_true(editor_document_open(editor->document, scratch_write("lap.chicane", text), NULL));
    robot_settle(editor->window);
}

static ProfileLayout layout_of(const Editor *editor)
{
    return editor_profile_view_layout(view_of(editor));
}

static Handle handle_of(const Editor *editor, HandleKind kind, guint index)
{
    ProfileLayout layout = layout_of(editor);
    return profile_handle(&layout, kind, index, track_section_start(layout.track, index));
}

static void click_segment(const Editor *editor, double position, Band band, const char *modifiers)
{
    ProfileLayout layout = layout_of(editor);
    robot_press(view_of(editor), profile_x(&layout, position), profile_band_middle(&layout, band),
                modifiers);
    robot_release();
}

static Handle pull(const Editor *editor, HandleKind kind, guint index, double across, double down)
{
    Handle handle = handle_of(editor, kind, index);
    robot_press(view_of(editor), handle.x, handle.y, NULL);
    robot_move(view_of(editor), handle.x + across / 2, handle.y + down / 2);
    robot_move(view_of(editor), handle.x + across, handle.y + down);
    robot_settle(editor->window);
    return handle;
}

static void test_raising(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, PLAIN);
    /* The last section's end is the start line, which is the hardest to make follow. */
    for (guint index = 1; index < 4; index += 2) {
        Handle before = pull(editor, HANDLE_GRADE, index, 0, -16);
        g_assert_cmpfloat_with_epsilon(handle_of(editor, HANDLE_GRADE, index).y, before.y - 16,
                                       1.5);
        robot_release();
        g_assert_cmpfloat(section(editor, index)->grade, >, 0);
        robot_keys("key", "ctrl+z");
        g_assert_false(editor_document_is_modified(editor->document));
    }
}

static void test_limits_and_cancelling(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, PLAIN);
    pull(editor, HANDLE_CURVE, 2, 0, -80);
    g_assert_cmpfloat(section(editor, 2)->curve, ==, TRACK_MAX_CURVE);
    g_assert_nonnull(panel_text(editor, "no tighter"));
    robot_keys("key", "Escape");
    robot_move(view_of(editor), 200, 20);
    robot_release();
    g_assert_cmpfloat(section(editor, 2)->curve, ==, 0);
    g_assert_null(editor_document_history_label(editor->document, HISTORY_UNDO));

    ProfileLayout layout = layout_of(editor);
    pull(editor, HANDLE_LENGTH, 0, 10 * profile_scale(&layout), 0);
    robot_release();
    g_assert_cmpint(section(editor, 0)->length, ==, 40);
    Handle lanes = handle_of(editor, HANDLE_LANES, 0);
    robot_click_at(view_of(editor), lanes.x, lanes.y);
    g_assert_cmpint(section(editor, 0)->lanes, ==, 3);
}

static void test_selection_and_keys(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, PLAIN);
    click_segment(editor, 70.5, BAND_SECTIONS, NULL);
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 2);
    g_assert_cmpfloat_with_epsilon(editor_document_playhead(editor->document), 70, 1);
    g_assert_cmpfloat(gtk_spin_button_get_value(control(editor, "length", GTK_TYPE_SPIN_BUTTON)),
                      ==, 40);
    click_segment(editor, 10, BAND_SECTIONS, "ctrl");
    Selection selection = editor_document_selection(editor->document);
    g_assert_true(selection_has_section(&selection, 0) && !selection_has_section(&selection, 1));
    click_segment(editor, 10, BAND_SECTIONS, "shift");
    selection = editor_document_selection(editor->document);
    g_assert_true(selection_has_section(&selection, 1) && selection_has_section(&selection, 2));

    const char *keys[] = {"Right", "Up", "ctrl+Left", "ctrl+Up", "l"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        robot_keys("key", keys[i]);
    g_assert_cmpfloat(section(editor, 3)->grade, >, 0);
    g_assert_cmpfloat(section(editor, 3)->curve, <, 0);
    g_assert_cmpint(section(editor, 3)->length, ==, 21);
    g_assert_cmpint(section(editor, 3)->lanes, ==, 3);
}

static void test_zoom(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, PLAIN);
    ProfileLayout whole = layout_of(editor);
    robot_scroll(view_of(editor), 400, 50, -6, NULL);
    ProfileLayout near = layout_of(editor);
    g_assert_cmpfloat(near.axes.span, <, whole.axes.span / 2);
    g_assert_cmpfloat_with_epsilon(profile_position(&near, 400), profile_position(&whole, 400),
                                   0.5);
    robot_scroll(view_of(editor), 400, 50, 2, "shift");
    g_assert_cmpfloat(layout_of(editor).axes.first, >, near.axes.first);

    editor_document_seek(editor->document, 5);
    g_assert_cmpfloat(layout_of(editor).axes.first, <=, 5);
    editor_document_follow_car(editor->document, 80);
    g_assert_cmpfloat_with_epsilon(layout_of(editor).axes.first, 75, 5);
    robot_keys("key", "alt+0");
    g_assert_cmpfloat(layout_of(editor).axes.span, ==, 120);
}

static void test_problem_leads_to_its_place(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, CROWDED);
    WAIT_UNTIL(panel_text(editor, "Scenery pops up in section 2"));
    robot_settle(editor->window);
    robot_click(panel_text(editor, "Scenery pops up"));
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 1);
    g_assert_cmpfloat_with_epsilon(editor_document_playhead(editor->document), 55, 6);
}

static void test_stale_check(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, CROWDED);
    WAIT_UNTIL(panel_text(editor, "Scenery pops up"));
    ProfileLayout layout = layout_of(editor);
    robot_move(view_of(editor), 300, profile_band_middle(&layout, BAND_COST));
    WAIT_UNTIL(panel_text(editor, "% of a frame"));
    g_assert_null(panel_text(editor, "before the last change"));

    Edit edit = editor_document_begin(editor->document, "clear", FALSE);
    g_array_set_size(track_section(edit.track, 1)->placements, 0);
    g_assert_true(editor_document_commit(editor->document, edit));
    g_assert_nonnull(panel_text(editor, "Checking… 0%"));
    g_assert_nonnull(panel_text(editor, "before the last change"));
    g_assert_false(gtk_widget_is_sensitive(panel_text(editor, "Scenery pops up")));

    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.check-lap", NULL);
    g_assert_nonnull(panel_text(editor, "Not checked"));
    robot_click(robot_find(editor->window, GTK_TYPE_BUTTON, "check-lap"));
    WAIT_UNTIL(panel_text(editor, "No problems"));
    g_assert_null(panel_text(editor, "Scenery pops up"));
}

static gboolean ruler_is_green_at(const Editor *editor, double position)
{
    cairo_surface_t *surface = robot_look(view_of(editor));
    ProfileLayout layout = layout_of(editor);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    guint32 pixel =
        pixels[2 * cairo_image_surface_get_width(surface) + (int)profile_x(&layout, position)];
    cairo_surface_destroy(surface);
    return (pixel >> 8 & 0xFF) > (pixel >> 16 & 0xFF) + 10;
}

static void test_loop_and_timing(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, PLAIN);
    editor_document_set_loop(editor->document, 100, 40);
    g_assert_true(ruler_is_green_at(editor, 105) && ruler_is_green_at(editor, 15));
    g_assert_false(ruler_is_green_at(editor, 25));

    WAIT_UNTIL(panel_text(editor, "No problems"));
    editor_document_set_timing(editor->document, NEXT_TIMING_HDMI_60);
    g_assert_null(panel_text(editor, "No problems"));
    WAIT_UNTIL(panel_text(editor, "60 frames a second"));
}

static void test_stage_lacks_time(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    open_track(editor, "{'chicane': 1, 'stage': {'time': 5}, 'sections': [{'length': 140}]}");
    WAIT_UNTIL(panel_text(editor, "Time runs out in section 1"));
    g_assert_nonnull(panel_text(editor, "add 4 seconds"));
    g_assert_true(gtk_widget_get_mapped(panel_text(editor, "0:08.02")));

    Edit edit = editor_document_begin(editor->document, "add time", FALSE);
    edit.track->stage_time += 4;
    g_assert_true(editor_document_commit(editor->document, edit));
    WAIT_UNTIL(panel_text(editor, "No problems"));
    g_assert_nonnull(panel_text(editor, "with 0:00.98 left"));
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/profile/raising", test_raising);
    add_test("/profile/limits-and-cancelling", test_limits_and_cancelling);
    add_test("/profile/selection-and-keys", test_selection_and_keys);
    add_test("/profile/zoom", test_zoom);
    add_test("/profile/problem-leads-to-its-place", test_problem_leads_to_its_place);
    add_test("/profile/stale-check", test_stale_check);
    add_test("/profile/loop-and-timing", test_loop_and_timing);
    add_test("/profile/stage-lacks-time", test_stage_lacks_time);
    return editor_tests_run();
}
