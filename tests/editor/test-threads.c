/* Dragged edits, the preview's machine and Cancel, without a window. */
#include "editor/document/dragging.h"
#include "editor/preview/runner.h"
#include "engine/base/cancel.h"
#include "engine/track/route/route-fit.h"
#include "tests/editor/support/documents.h"
#include "tests/scratch.h"

#include <gdk/gdk.h>
#include <math.h>

typedef struct {
    EditorDocument *document;
    guint n_changes, n_notices;
} Drag;

static void on_changed(Drag *drag, guint changes)
{
    drag->n_changes += changes & CHANGED_TRACK && editor_document_is_catching_up(drag->document);
}

static void on_notice(Drag *drag)
{
    drag->n_notices++;
}

static int laps(const Drag *drag)
{
    return editor_document_track(drag->document)->laps;
}

static gboolean set_laps(Drag *drag, int n_laps)
{
    Edit edit = editor_document_begin(drag->document, "change the laps", TRUE);
    edit.track->laps = n_laps;
    return editor_document_commit(drag->document, edit);
}

static void begin_drag(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    drag->document = editor_document_new();
    g_signal_connect_swapped(drag->document, "changed", G_CALLBACK(on_changed), drag);
    g_signal_connect_swapped(drag->document, "notice", G_CALLBACK(on_notice), drag);
    editor_document_set_dragging(drag->document, TRUE);
    g_assert_true(set_laps(drag, 10));
    g_assert_cmpint(laps(drag), ==, 10);
}

static void end_drag(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    g_object_unref(drag->document);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void catch_up(Drag *drag)
{
    while (editor_document_is_behind(drag->document))
        g_main_context_iteration(NULL, TRUE);
}

static void assert_one_step(Drag *drag)
{
    g_assert_cmpuint(travel_to_end(drag->document, HISTORY_UNDO), ==, 1);
    g_assert_false(editor_file_has_edits(EDITOR_FILE(drag->document)));
}

static void test_only_the_latest(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    for (int n_laps = 11; n_laps <= 30; n_laps++)
        set_laps(drag, n_laps);
    g_assert_cmpint(laps(drag), ==, 10);
    catch_up(drag);
    g_assert_cmpint(laps(drag), ==, 30);
    g_assert_cmpuint(drag->n_changes, ==, 2);
    assert_one_step(drag);
}

static void test_release_finishes(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    set_laps(drag, 11);
    set_laps(drag, TRACK_MAX_LAPS + 1);
    editor_document_set_dragging(drag->document, FALSE);
    g_assert_cmpint(laps(drag), ==, 11);
    g_assert_cmpuint(drag->n_notices, ==, 1);
    g_assert_false(set_laps(drag, TRACK_MAX_LAPS + 1));
    assert_one_step(drag);
}

static void test_through_the_start(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    Edit edit = editor_document_begin(drag->document, "change the laps", TRUE);
    editor_document_commit(drag->document, edit);
    set_laps(drag, 12);
    catch_up(drag);
    set_laps(drag, 13);
    catch_up(drag);
    g_assert_cmpint(laps(drag), ==, 13);
    assert_one_step(drag);
}

static void test_another_change_drops_it(Drag *drag, G_GNUC_UNUSED gconstpointer data)
{
    set_laps(drag, 11);
    set_laps(drag, 12);
    rename_track(drag->document, "Other");
    g_assert_false(editor_document_is_behind(drag->document));
    set_laps(drag, 20);
    set_laps(drag, 21);
    catch_up(drag);
    g_assert_cmpstr(editor_document_track(drag->document)->name, ==, "Other");
    g_assert_cmpint(laps(drag), ==, 21);
    g_assert_cmpuint(drag->n_changes, ==, 1);

    /* The document then ends with one being built and one waiting. */
    set_laps(drag, 22);
    set_laps(drag, 23);
}

static void ignore(G_GNUC_UNUSED gpointer data)
{
}

static Shot *next_shot(Runner *runner)
{
    while (!runner_has_shot(runner))
        g_main_context_iteration(NULL, TRUE);
    return runner_take_shot(runner, G_TIME_SPAN_HOUR);
}

static void drive_to(Runner *runner, double place)
{
    for (gboolean is_there = FALSE; !is_there;) {
        g_autoptr(Shot) shot = next_shot(runner);
        is_there = shot->place >= place;
    }
}

static void test_runner(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    RunnerSettings settings = {editor_document_game(document), .layers = NEXT_LAYERS_ALL};
    g_autoptr(Runner) runner = runner_new(&settings, ignore, NULL);
    for (guint segment = 0; segment <= 30; segment++)
        runner_seek(runner, segment);
    g_assert_true(runner_is_behind(runner) && runner_is_elsewhere(runner));
    g_autoptr(Shot) standing = next_shot(runner);
    g_assert_false(runner_is_behind(runner) || runner_is_elsewhere(runner));
    g_assert_cmpfloat(standing->place, ==, 30);

    runner_press(runner, 1, GDK_KEY_q);
    drive_to(runner, 33);
    settings.paused = TRUE;
    for (int i = 0; i < 3; i++) {
        rename_track(document, i % 2 ? "One" : "Another");
        settings.game = editor_document_game(document);
        runner_set(runner, &settings);
    }
    runner_rewind(runner, 10);
    g_autoptr(Shot) rewound = next_shot(runner);
    g_assert_true(rewound->game == settings.game && rewound->is_last && rewound->can_rewind);
    g_assert_cmpfloat(rewound->place, <, 30.5);
    g_autoptr(DriveLog) log = runner_take_log(runner);
    g_assert_cmpuint(log->latest.at[32].ticks, ==, 0);

    /* It ends while it is running. */
    settings.paused = FALSE;
    runner_set(runner, &settings);
    drive_to(runner, 30.5);
}

/* However late the window is, and whichever are kept for it, pictures never go backwards. */
static void test_late_shots(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    RunnerSettings settings = {editor_document_game(document), .layers = NEXT_LAYERS_ALL,
                               .autopilot = TRUE};
    g_autoptr(Runner) runner = runner_new(&settings, ignore, NULL);
    drive_to(runner, 0.1);
    double place = 0;
    for (int i = 0; i < 16; i++) {
        Edit edit = editor_document_begin(document, "bend", TRUE);
        track_section(edit.track, 1)->curve += 0.01 * (i + 1);
        g_assert_true(editor_document_commit(document, edit));
        settings.game = editor_document_game(document);
        runner_set(runner, &settings);
        g_usleep(i % 4 ? 0 : 50 * G_TIME_SPAN_MILLISECOND);
        g_autoptr(Shot) shot = next_shot(runner);
        g_assert_cmpfloat(shot->place, >=, place);
        place = shot->place;
    }
    while (runner_is_behind(runner))
        shot_free(next_shot(runner));
}

/* A drag's stream of edits ends by itself, and the car drives on in the last of them. */
static void test_stream_ends(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    RunnerSettings settings = {editor_document_game(document), .layers = NEXT_LAYERS_ALL,
                               .autopilot = TRUE, .dragged = TRUE};
    g_autoptr(Runner) runner = runner_new(&settings, ignore, NULL);
    drive_to(runner, 0.1);
    Edit edit = editor_document_begin(document, "lengthen", FALSE);
    track_section(edit.track, 0)->length += 50;
    g_assert_true(editor_document_commit(document, edit));
    settings.game = editor_document_game(document);
    runner_set(runner, &settings);
    shot_free(next_shot(runner));
    g_assert_true(runner_shows_stream(runner));
    while (runner_shows_stream(runner))
        shot_free(next_shot(runner));
    g_autoptr(Shot) shot = next_shot(runner);
    g_assert_true(shot->game == settings.game && shot->is_under_way);
    g_assert_false(runner_is_behind(runner));
}

static void assert_cancelled(gconstpointer result, GError **error)
{
    g_assert_null(result);
    g_assert_error(*error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(error);
}

static void test_cancel(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autoptr(GString) text = g_string_new("x,y\n");
    for (int i = 0; i < 400; i++)
        g_string_append_printf(text, "%ld,%ld\n", lround(900 * cos(i * G_PI / 200)),
                               lround(500 * sin(i * G_PI / 200) + 150 * sin(i * G_PI / 25)));
    g_autoptr(Route) route =
        route_load(scratch_write("route.csv", text->str), NULL, NULL, NULL, NULL);
    const char *path = write_track("lap.chicane", "Lap", "coast", "rock");

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_cancellable_push_current(cancellable);
    assert_cancelled(theme_load("desert", NULL, &error), &error);
    assert_cancelled(loaded_track_from_file(path, &error), &error);
    g_assert_null(loaded_track_from_template(STARTER_TEMPLATE));
    assert_cancelled(
        route_fit(route, &(FitOptions){.units = ROUTE_METRES, .detail = FIT_MAX_DETAIL}, &error),
        &error);
    assert_cancelled(
        game_build(editor_document_track(document), editor_document_theme(document), NULL, &error),
        &error);
    g_cancellable_pop_current(cancellable);
    g_assert_true(editor_document_open(document, path, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/drag/only-the-latest", Drag, NULL, begin_drag, test_only_the_latest, end_drag);
    g_test_add("/drag/release", Drag, NULL, begin_drag, test_release_finishes, end_drag);
    g_test_add("/drag/through-the-start", Drag, NULL, begin_drag, test_through_the_start, end_drag);
    g_test_add("/drag/dropped", Drag, NULL, begin_drag, test_another_change_drops_it, end_drag);
    g_test_add_func("/runner", test_runner);
    g_test_add_func("/late-shots", test_late_shots);
    g_test_add_func("/stream-ends", test_stream_ends);
    g_test_add_func("/cancel", test_cancel);
    int status = g_test_run();
    scratch_remove();
    return status;
}
