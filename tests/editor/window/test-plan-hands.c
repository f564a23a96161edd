/* Dragging on the plan: handles, objects, drops and the view. */
#include "editor/document/brush.h"
#include "editor/plan/plan-view.h"
#include "editor/road/section-commands.h"
#include "editor/scenery/scenery-panel.h"
#include "tests/editor/support/fixture.h"

static EditorPlanView *plan_of(const Editor *editor)
{
    EditorPlanView *plan = robot_find(editor->window, EDITOR_TYPE_PLAN_VIEW, NULL);
    robot_settle(plan);
    return plan;
}

static const Track *track_of(const Editor *editor)
{
    return editor_document_track(editor->document);
}

static PlanPoint handle_point(EditorPlanView *plan, PlanHandle handle)
{
    HandleSpot spot = editor_plan_view_handles(plan).spots[handle];
    g_assert_true(spot.shown);
    return spot.point;
}

/* Returns where the pointer is, with the button still down. */
static PlanPoint pull(EditorPlanView *plan, PlanPoint from, double across, double down)
{
    robot_press(plan, from.x, from.y, NULL);
    robot_move(plan, from.x + across / 2, from.y + down / 2);
    robot_move(plan, from.x + across, from.y + down);
    robot_settle(plan);
    return (PlanPoint){from.x + across, from.y + down};
}

static void assert_one_step_from(const Editor *editor, const Track *original)
{
    g_assert_false(track_equal(original, track_of(editor)));
    robot_keys("key", "ctrl+z");
    g_assert_true(track_equal(original, track_of(editor)));
}

static void test_end_follows_pointer(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    g_autoptr(Track) original = track_copy(track_of(editor));
    PlanLayout before = editor_plan_view_layout(plan);
    PlanPoint pointer = pull(plan, handle_point(plan, HANDLE_END), -60, -30);
    g_assert_cmpfloat(editor_plan_view_layout(plan).scale, ==, before.scale);
    g_assert_cmpfloat(plan_distance(handle_point(plan, HANDLE_END), pointer), <, 4);
    g_autofree char *length = g_strdup_printf("· %d segments", section(editor, 0)->length);
    g_assert_nonnull(robot_find_text(plan, length));
    robot_release();
    g_assert_cmpint(section(editor, 0)->length, >, 70);
    g_assert_false(loop_is_open(editor->document));
    WAIT_UNTIL(editor_plan_view_layout(plan).scale != before.scale);
    assert_one_step_from(editor, original);
}

static void test_limit_and_escape(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    robot_keys("key", "ctrl+u");
    enter_number(editor, "length", "30");
    g_autoptr(Track) original = track_copy(track_of(editor));
    pull(plan, handle_point(plan_of(editor), HANDLE_BEND), 80, 0);
    g_assert_cmpfloat(section(editor, 0)->curve, ==, TRACK_MAX_CURVE);
    g_assert_cmpint(section(editor, 0)->length, ==, 30);
    g_assert_nonnull(robot_find_text(plan, "sharper than 6°"));
    robot_keys("key", "Escape");
    robot_move(plan, 20, 200);
    robot_release();
    g_assert_true(track_equal(original, track_of(editor)));
    g_assert_cmpstr(editor_document_history_label(editor->document, HISTORY_UNDO), ==,
                    "change the length");
}

static void test_drawing_from_nothing(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    g_assert_null(robot_find_text(plan, "Close the Loop"));
    robot_click_at(plan, 20, 100);
    robot_keys("key", "ctrl+a");
    robot_keys("key", "Delete");
    g_assert_cmpuint(track_n_segments(track_of(editor)), ==, TRACK_MIN_SEGMENTS);

    static const PlanPoint strokes[] = {{100, -20}, {10, 90}, {-70, 50}};
    for (guint i = 0; i < G_N_ELEMENTS(strokes); i++) {
        pull(plan, handle_point(plan_of(editor), HANDLE_NEW), strokes[i].x, strokes[i].y);
        robot_release();
        g_assert_cmpuint(track_of(editor)->sections->len, ==, i + 2);
        g_assert_cmpuint(editor_document_selection(editor->document).section, ==, i + 1);
    }
    robot_click(robot_find_text(plan, "Close the Loop"));
    g_assert_false(loop_is_open(editor->document));
    robot_keys("key", "ctrl+z");
    robot_keys("key", "ctrl+z");
    g_assert_cmpuint(track_of(editor)->sections->len, ==, 3);
}

static void test_zoom_and_pan(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    PlanLayout fitted = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&fitted, 180, 0);
    robot_scroll(plan, point.x, point.y, -3, NULL);
    PlanLayout zoomed = editor_plan_view_layout(plan_of(editor));
    g_assert_cmpfloat(zoomed.scale, >, fitted.scale * 1.5);
    g_assert_cmpfloat(plan_distance(plan_point(&zoomed, 180, 0), point), <, 2);

    pull(plan, plan_point(&zoomed, 180, 90), 30, 0);
    robot_release();
    robot_keys("key", "alt+Right");
    robot_keys("key", "alt+Page_Up");
    g_assert_cmpfloat(section(editor, 0)->curve, ==, 0.1);
    g_assert_cmpint(section(editor, 0)->length, ==, 71);
    g_assert_cmpfloat_with_epsilon(editor_plan_view_layout(plan).origin.x, zoomed.origin.x + 30, 1);

    robot_keys("key", "ctrl+0");
    WAIT_UNTIL(editor_plan_view_layout(plan).scale < fitted.scale * 1.1);
}

static void test_moving_an_object(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    command_drop_object(editor->document, "rock", (ObjectPlace){100, SIDE_RIGHT, 0});
    g_autoptr(Track) original = track_copy(track_of(editor));
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanLook look = plan_look(&layout, "rock");
    PlanPoint from = plan_place_point(&layout, look, (ObjectPlace){100, SIDE_RIGHT, 0});
    PlanPoint to = plan_place_point(&layout, look, (ObjectPlace){190, SIDE_LEFT, 1500});
    pull(plan, from, to.x - from.x, to.y - from.y);
    robot_release();
    const Placement *rock = section_placement(section(editor, 2), 1);
    g_assert_cmpstr(rock->kind, ==, "rock");
    g_assert_cmpint(rock->side, ==, SIDE_LEFT);
    g_assert_cmpint(abs(rock->at - 40), <=, 1);
    g_assert_cmpint(abs(rock->offset - 1500), <, 200);
    assert_one_step_from(editor, original);
}

static void test_dropping(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Scenery");
    EditorPlanView *plan = plan_of(editor);
    g_autoptr(Track) original = track_copy(track_of(editor));
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint to = plan_point(&layout, 190, 25);

    GtkWidget *palette = robot_find(editor->window, EDITOR_TYPE_SCENERY_PANEL, NULL);
    robot_drag_between(robot_find_text(palette, "rock"), 5, 5, plan, to.x, to.y);
    WAIT_UNTIL(section(editor, 2)->placements->len == 2);
    const Placement *rock = section_placement(section(editor, 2), 1);
    g_assert_cmpstr(rock->kind, ==, "rock");
    g_assert_cmpint(rock->side, ==, SIDE_RIGHT);
    g_assert_cmpint(abs(rock->at - 40), <=, 1);
    assert_one_step_from(editor, original);
}

static void test_other_text_is_refused(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    GtkWidget *label = robot_find_text(editor->window, "Section 1");
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, "teapot");
    gtk_drag_source_set_content(source, content);
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    robot_drag_between(label, 5, 5, plan_of(editor), 100, 200);
    WAIT_UNTIL(!gtk_drag_source_get_drag(source));
    g_assert_false(editor_document_is_modified(editor->document));
}

static void test_painting(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    g_autoptr(Track) original = track_copy(track_of(editor));
    editor_document_brush(editor->document)->tool = TOOL_ROW;
    editor_document_brush(editor->document)->kind = g_intern_static_string("bush");
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint from = plan_point(&layout, 160, -35), to = plan_point(&layout, 210, -35);
    pull(plan, from, to.x - from.x, to.y - from.y);
    robot_release();
    const Placement *row = section_placement(section(editor, 2), 1);
    g_assert_cmpstr(row->kind, ==, "bush");
    g_assert_cmpint(row->side, ==, SIDE_LEFT);
    g_assert_cmpint(row->count * row->every, >=, 45);
    assert_one_step_from(editor, original);
}

static gboolean plan_is_blue_at(const Editor *editor, PlanPoint point)
{
    cairo_surface_t *picture = robot_look(plan_of(editor));
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
    guint32 colour = pixels[(int)point.y * cairo_image_surface_get_width(picture) + (int)point.x];
    cairo_surface_destroy(picture);
    return (colour & 0xFF) > (colour >> 16 & 0xFF) + 40;
}

static void test_painting_ground(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorPlanView *plan = plan_of(editor);
    g_autoptr(Track) original = track_copy(track_of(editor));
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint from = plan_point(&layout, 90, -20), to = plan_point(&layout, 125, -20);
    PlanPoint sea = plan_point(&layout, 108, -3.5 * layout.icon_size);
    robot_keys("key", "ctrl+p");
    pull(plan, from, to.x - from.x, to.y - from.y);
    robot_release();
    g_assert_cmpuint(track_of(editor)->sections->len, ==, original->sections->len + 2);
    g_assert_cmpstr(section(editor, 2)->surroundings.left, ==, "water");
    g_assert_cmpint(abs(section(editor, 2)->length - 36), <=, 2);
    g_assert_false(loop_is_open(editor->document));

    WAIT_UNTIL(plan_is_blue_at(editor, sea));
    assert_one_step_from(editor, original);

    robot_click_at(plan, from.x, from.y);
    g_assert_cmpuint(track_of(editor)->sections->len, ==, original->sections->len);
    g_assert_cmpstr(section(editor, 1)->surroundings.left, ==, "water");
    robot_keys("key", "Escape");
    g_assert_cmpint(editor_document_brush(editor->document)->tool, ==, TOOL_PLACE);
}

static const Placement *selected_placement(const Editor *editor)
{
    Selection selection = editor_document_selection(editor->document);
    return section_placement(section(editor, selection.section), selection.placement);
}

static void test_onto_the_road(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    show_tab(editor, "Scenery");
    EditorPlanView *plan = plan_of(editor);
    PlanLayout layout = editor_plan_view_layout(plan);
    PlanPoint point = plan_point(&layout, 170, 0);
    robot_scroll(plan, point.x, point.y, -8, NULL);
    GtkWidget *palette = robot_find(editor->window, EDITOR_TYPE_SCENERY_PANEL, NULL);
    for (guint is_free = FALSE; is_free <= TRUE; is_free++) {
        guint n_objects = track_n_objects(track_of(editor));
        layout = editor_plan_view_layout(plan_of(editor));
        point = plan_point(&layout, 166 + 8 * is_free, -150 * layout.road_scale);
        robot_keys(is_free ? "keydown" : "keyup", "shift");
        robot_drag_between(robot_find_text(palette, "rock"), 5, 5, plan, point.x, point.y);
        robot_keys("keyup", "shift");
        WAIT_UNTIL(track_n_objects(track_of(editor)) > n_objects);
        g_assert_cmpint(selected_placement(editor)->side, ==, SIDE_ROAD);
        g_assert_cmpint(abs(selected_placement(editor)->x - (is_free ? -150 : -96)), <=,
                        is_free ? 30 : 0);
    }
    layout = editor_plan_view_layout(plan);
    PlanPoint verge = plan_point(&layout, 174, 900 * layout.road_scale);
    PlanPoint lane = plan_point(&layout, 174, 250 * layout.road_scale);
    pull(plan, point, verge.x - point.x, verge.y - point.y);
    g_assert_cmpint(selected_placement(editor)->side, ==, SIDE_RIGHT);
    robot_move(plan, lane.x, lane.y);
    robot_release();
    g_assert_cmpint(selected_placement(editor)->side, ==, SIDE_ROAD);
    g_assert_cmpint(selected_placement(editor)->x, ==, 288);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/plan-hands/end-follows-pointer", test_end_follows_pointer);
    add_test("/plan-hands/limit-and-escape", test_limit_and_escape);
    add_test("/plan-hands/drawing-from-nothing", test_drawing_from_nothing);
    add_test("/plan-hands/zoom-and-pan", test_zoom_and_pan);
    add_test("/plan-hands/dropping", test_dropping);
    add_test("/plan-hands/other-text-is-refused", test_other_text_is_refused);
    add_test("/plan-hands/painting", test_painting);
    add_test("/plan-hands/moving-an-object", test_moving_an_object);
    add_test("/plan-hands/painting-ground", test_painting_ground);
    add_test("/plan-hands/onto-the-road", test_onto_the_road);
    return editor_tests_run();
}
