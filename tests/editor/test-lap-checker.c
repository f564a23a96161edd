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
    g_test_add_func("/lap-checker/ending-in-mid-lap", test_ending_in_mid_lap);
    return g_test_run();
}
