/* The background lap check, without a window. */
#include "editor/document/settings.h"
#include "editor/profile/lap-checker.h"

static void run_until_done(EditorLapChecker *checker)
{
    while (editor_lap_checker_state(checker) != CHECKER_DONE)
        g_main_context_iteration(NULL, TRUE);
}

static void run_until_driving(EditorLapChecker *checker)
{
    while (editor_lap_checker_costs(checker)->n_current == 0)
        g_main_context_iteration(NULL, TRUE);
}

static void test_only_the_latest_counts(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autoptr(EditorLapChecker) checker = editor_lap_checker_new();
    const LapCosts *costs = editor_lap_checker_costs(checker);
    editor_lap_checker_request(checker, editor_document_game(document), NEXT_TIMING_48);
    run_until_driving(checker);

    g_assert_true(setting_set(setting_find("length"), document, 5, FALSE));
    Game *game = editor_document_game(document);
    editor_lap_checker_request(checker, game, NEXT_TIMING_HDMI_60);
    g_assert_cmpuint(costs->n_current, ==, 0);
    run_until_done(checker);

    g_autoptr(Check) expected = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(editor_lap_checker_result(checker)->video_frames, ==, expected->video_frames);
    g_assert_cmpuint(costs->n_current, ==, expected->n_segments);
    g_assert_cmpuint(costs->budget, ==, next_timing_frame_cycles(NEXT_TIMING_HDMI_60));
    CheckCost cost = check_cost(expected, CHECK_EVERYTHING);
    g_assert_cmpuint(costs->at[cost.worst_segment].cycles, ==, cost.worst);
    for (guint i = 0; i < expected->n_segments; i++)
        g_assert_cmpuint(costs->at[i].cycles, >, 0);
}

static void test_changed_stretch_comes_first(void)
{
    g_autoptr(Track) before = track_new();
    for (guint i = 0; i < 80; i++)
        track_insert_section(before, i, 100);
    g_autoptr(Track) after = track_copy(before);
    track_section(after, 2)->curve = track_section(after, 70)->curve = 1;
    track_section(after, 71)->length = 50;
    GArray *stretches = changed_stretches(before, after, 70);
    const Span expected[] = {{7000 - VIEW_SEGMENTS, 7150}, {200 - VIEW_SEGMENTS, 300}};
    g_assert_cmpmem(stretches->data, stretches->len * sizeof(Span), expected, sizeof expected);

    g_autoptr(Build) build = build_with_any_theme(after, ".", NULL);
    g_autoptr(EditorLapChecker) checker = editor_lap_checker_new();
    const LapCosts *costs = editor_lap_checker_costs(checker);
    editor_lap_checker_request(checker, build->game, NEXT_TIMING_48);
    editor_lap_checker_begin_with(checker, stretches);
    while (!lap_costs_are_current(costs, 7149))
        g_main_context_iteration(NULL, TRUE);
    for (guint i = expected->first + 1; i < expected->end; i++)
        g_assert_true(costs->is_early[i] && costs->at[i].cycles && costs->at[i].pace.speed);
    g_assert_false(costs->is_early[7150]);

    editor_lap_checker_request(checker, build->game, NEXT_TIMING_48);
    g_assert_false(lap_costs_are_current(costs, 7100));
}

/* The sanitizers would report a thread or a game left behind. */
static void test_ending_in_mid_lap(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    EditorLapChecker *checker = editor_lap_checker_new();
    editor_lap_checker_request(checker, editor_document_game(document), NEXT_TIMING_48);
    run_until_driving(checker);
    editor_lap_checker_request(checker, editor_document_game(document), NEXT_TIMING_128);
    gpointer address = checker;
    g_object_unref(checker);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, address));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lap-checker/only-the-latest-counts", test_only_the_latest_counts);
    g_test_add_func("/lap-checker/changed-stretch", test_changed_stretch_comes_first);
    g_test_add_func("/lap-checker/ending-in-mid-lap", test_ending_in_mid_lap);
    return g_test_run();
}
