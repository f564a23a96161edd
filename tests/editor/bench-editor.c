/* The editor's speed on a full track. Run it through on-own-display; see docs/editor.md. */
#include "editor/document/settings.h"
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-view.h"
#include "editor/preview/preview-private.h"
#include "editor/profile/profile-view-private.h"
#include "editor/window/application.h"
#include "editor/window/window.h"
#include "export/play/check.h"
#include "tests/editor/support/robot.h"

#include <glib/gstdio.h>
#include <malloc.h>
#include <math.h>
#include <sys/resource.h>

#define N_SECTIONS 32
#define EDITED_SECTION 20
#define TIMED_EDITS 100
#define MEMORY_EDITS 10000
#define FEW_MEMORY_EDITS 200
#define MEMORY_READINGS 10
#define DRAG_MOVES 500
#define POINTER_INTERVAL "0.008" /* seconds: a mouse of 125 Hz */
#define ROUNDS 5

static double ms_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

/* Unlike the time of day, it stands still while other programs have the processor. */
static double ms_worked(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static GArray *times_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static void times_add(GArray *times, double ms)
{
    g_array_append_val(times, ms);
}

static gint ascending(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(GArray *times, double share)
{
    g_array_sort(times, ascending);
    return g_array_index(times, double, (guint)((times->len - 1) * share));
}

static void write_track(const char *path, int n_segments, int n_objects)
{
    static const char *const kinds[] = {"tree", "bush", "rock", "chevron", "billboard", "lamp"};
    g_autoptr(Track) track = track_new();
    track->rivals = TRACK_MAX_RIVALS;
    for (int i = 0; i < N_SECTIONS; i++) {
        Section *section = track_insert_section(track, i, n_segments / N_SECTIONS);
        section->curve = (i * 7 % 9 - 3.5) * 0.8;
        section->grade = (i * 5 % 11 - 5) * 2;
    }
    /* Single objects rather than rows, which makes the longest file and the longest lists. */
    for (int i = 0; i < n_objects; i++) {
        Section *section = track_section(track, i % N_SECTIONS);
        Placement *placement = section_add_placement(section, kinds[i % G_N_ELEMENTS(kinds)]);
        placement->at = i / N_SECTIONS;
        placement->side = placement->at % 2 ? SIDE_LEFT : SIDE_RIGHT;
    }
    g_assert_true(track_save(track, path, OUTPUT_DEFAULT, NULL));
}

static void note_paint(gboolean *painted)
{
    *painted = TRUE;
}

static void wait_for_paint(EditorWindow *window)
{
    gboolean painted = FALSE;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_paint), &painted);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

static void wait_for_picture(EditorWindow *window, gpointer preview)
{
    do
        wait_for_paint(window);
    while (editor_preview_is_behind(preview));
}

static void run_for(double ms)
{
    for (gint64 start = g_get_monotonic_time(); ms_since(start) < ms;)
        g_main_context_iteration(NULL, TRUE);
}

static void set_autopilot(EditorWindow *window, gboolean on)
{
    g_action_group_change_action_state(G_ACTION_GROUP(window), "autopilot",
                                       g_variant_new_boolean(on));
}

static EditorWindow *open_moving_window(const char *path)
{
    GtkApplication *application = editor_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    EditorWindow *window = editor_window_new(application, loaded_track_from_file(path, NULL));
    gtk_window_present(GTK_WINDOW(window));
    set_autopilot(window, TRUE);
    while (editor_document_playhead(editor_window_document(window)) == 0)
        g_main_context_iteration(NULL, TRUE);
    wait_for_paint(window);
    return window;
}

static void time_launch(const char *program, const char *path)
{
    g_autoptr(GArray) times = times_new();
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(GSubprocess) child = g_subprocess_new(0, NULL, program, "--open", path, NULL);
        g_assert_true(g_subprocess_wait_check(child, NULL, NULL));
        times_add(times, ms_since(start));
    }
    g_print("launch to a moving preview: %.0f ms\n", percentile(times, 0.5));
}

static void bend(EditorWindow *window, int step)
{
    setting_set(setting_find("curve"), editor_window_document(window),
                round(300 * sin(step * 0.05)) / 100 + step % 2 * 0.07, FALSE);
}

static void time_edits(EditorWindow *window)
{
    gpointer preview = robot_find(window, EDITOR_TYPE_PREVIEW, NULL);
    g_autoptr(GArray) times = times_new();
    g_autoptr(GArray) commits = times_new();
    for (int i = 0; i < TIMED_EDITS; i++) {
        /* Some pauses are long enough for the background check to start. */
        run_for(i % 10 ? 130 + i % 17 : 400);
        gint64 start = g_get_monotonic_time();
        double worked = ms_worked();
        bend(window, i);
        times_add(commits, ms_worked() - worked);
        wait_for_picture(window, preview);
        times_add(times, ms_since(start));
    }
    g_print("edit to new picture: median %.1f ms, 95th percentile %.1f ms\n",
            percentile(times, 0.5), percentile(times, 0.95));
    g_print("  processor time of the edit itself: median %.1f ms, 95th percentile %.1f ms\n",
            percentile(commits, 0.5), percentile(commits, 0.95));
}

static gboolean is_measured(const LapCosts *costs, const Track *track, guint section)
{
    for (guint i = track_section_start(track, section); i < track_section_start(track, section + 1);
         i++)
        if (!lap_costs_are_current(costs, i))
            return FALSE;
    return TRUE;
}

static void time_costs(EditorWindow *window)
{
    EditorDocument *document = editor_window_document(window);
    gpointer profile = robot_find(window, EDITOR_TYPE_PROFILE_VIEW, NULL);
    const LapCosts *costs = profile_view_drives(profile).costs;
    g_autoptr(GArray) times = times_new();
    editor_document_select(document, selection_of(EDITED_SECTION, NO_PLACEMENT));
    for (int round = 0; round < ROUNDS; round++) {
        run_for(200);
        gint64 start = g_get_monotonic_time();
        bend(window, 10 * round);
        while (!is_measured(costs, editor_document_track(document), EDITED_SECTION))
            g_main_context_iteration(NULL, TRUE);
        wait_for_paint(window);
        times_add(times, ms_since(start));
    }
    g_print("cost of the edited stretch shown: median %.0f ms, at most %.0f ms\n",
            percentile(times, 0.5), percentile(times, 1));
}

/* The main loop is busy from the return of one poll to the call of the next. */
static GArray *busy_times, *work_times;
static gint64 woken;
static double worked_when_woken;

static gint timed_poll(GPollFD *fds, guint n_fds, gint timeout)
{
    if (woken) {
        times_add(busy_times, ms_since(woken));
        times_add(work_times, ms_worked() - worked_when_woken);
    }
    gint ready = g_poll(fds, n_fds, timeout);
    woken = g_get_monotonic_time();
    worked_when_woken = ms_worked();
    return ready;
}

typedef struct {
    EditorDocument *document;
    EditorPreview *preview;
    guint last_tick, pictures, edits;
} Drag;

static void count_edit(Drag *drag, guint changes)
{
    drag->edits += (changes & CHANGED_TRACK) != 0;
}

/* By the race's clock, since the car stops if it hits what is dragged. */
static void count_picture(Drag *drag)
{
    guint tick = drag->preview->shot->drawn.ticks;
    drag->pictures += tick != drag->last_tick;
    drag->last_tick = tick;
}

/* The X server's own pointer goes to and fro by so many pixels, a pixel at a time. */
static GSubprocess *start_moving_pointer(int across, int down)
{
    int reach = MAX(ABS(across), ABS(down));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "xdotool");
    for (int move = 0; move < DRAG_MOVES; move++) {
        int way = move / reach % 2 ? -1 : 1;
        g_autofree char *x = g_strdup_printf("%d", way * across / reach);
        g_autofree char *y = g_strdup_printf("%d", way * down / reach);
        g_strv_builder_add_many(builder, "mousemove_relative", "--", x, y, "sleep",
                                POINTER_INTERVAL, NULL);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_NONE, NULL);
}

static void time_drag(EditorWindow *window, const char *what, gpointer view, double x, double y,
                      int across, int down)
{
    robot_press(view, x, y, NULL);
    Drag drag = {editor_window_document(window),
                 .preview = robot_find(window, EDITOR_TYPE_PREVIEW, NULL)};
    drag.last_tick = drag.preview->shot->drawn.ticks;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(drag.document, "changed", G_CALLBACK(count_edit), &drag);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_picture), &drag);
    g_autoptr(GSubprocess) pointer = start_moving_pointer(across, down);
    busy_times = times_new();
    work_times = times_new();
    woken = 0;
    gint64 start = g_get_monotonic_time();
    g_main_context_set_poll_func(NULL, timed_poll);
    while (g_subprocess_get_identifier(pointer))
        g_main_context_iteration(NULL, TRUE);
    g_main_context_set_poll_func(NULL, NULL);
    double seconds = ms_since(start) / 1000;
    g_signal_handlers_disconnect_by_data(clock, &drag);
    g_signal_handlers_disconnect_by_data(drag.document, &drag);
    robot_release();
    g_assert_cmpuint(drag.edits, >, 0);
    g_print("dragging %s: %.1f pictures and %.1f edits a second; the main loop blocked for "
            "%.1f ms at the 99th percentile, and at most %.1f ms\n",
            what, drag.pictures / seconds, drag.edits / seconds, percentile(busy_times, 0.99),
            percentile(busy_times, 1));
    g_print("  processor time of a turn of the main loop: %.1f ms at the 99th percentile\n",
            percentile(work_times, 0.99));
    g_array_unref(busy_times);
    g_array_unref(work_times);
}

static void drag_handle(EditorWindow *window, const char *what, HandleKind kind, int across,
                        int down)
{
    gpointer view = robot_find(window, EDITOR_TYPE_PROFILE_VIEW, NULL);
    ProfileLayout layout = editor_profile_view_layout(view);
    Handle handle = profile_handle(&layout, kind, EDITED_SECTION,
                                   track_section_start(layout.track, EDITED_SECTION));
    time_drag(window, what, view, handle.x, handle.y, across, down);
}

/* On the plan, since the car would wait for one that was dragged in the preview. */
static void drag_object(EditorWindow *window)
{
    gpointer plan = robot_find(window, EDITOR_TYPE_PLAN_VIEW, NULL);
    run_for(500); /* while the plan glides to fit the last drag */
    PlanLayout layout = editor_plan_view_layout(plan);
    Handles handles = editor_plan_view_handles(plan);
    const LapObject *object = &layout.lap->objects[layout.lap->n_objects / 4];
    PlanPoint point;
    do {
        point = plan_object_point(&layout, object++);
        point = (PlanPoint){round(point.x), round(point.y)};
    } while (plan_pick_badge(&layout, point) || plan_pick_handle(&handles, point) != NO_HANDLE);
    time_drag(window, "an object", plan, point.x, point.y, 25, 25);
}

static void time_drags(EditorWindow *window)
{
    robot_focus(window);
    /* The first press ends the opening lap. */
    robot_keys("key", "F6");
    set_autopilot(window, TRUE);
    drag_handle(window, "a curve", HANDLE_CURVE, 0, 12);
    drag_handle(window, "a length", HANDLE_LENGTH, -20, 0);
    drag_object(window);
}

/* From the file, as the command line does, so that it includes baking the theme. */
static void time_export_and_check(const char *path, const char *nex_path)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(Track) track = track_load(path, NULL);
    g_autoptr(Theme) theme = theme_load(track->theme, ".", NULL);
    g_autoptr(Game) game = game_build(track, theme, NULL, NULL);
    g_assert_true(game_write_nex(game, nex_path, OUTPUT_DEFAULT, NULL));
    g_print("export: %.0f ms\n", ms_since(start));

    start = g_get_monotonic_time();
    double worked = ms_worked();
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    double seconds = ms_since(start) / 1000;
    double driving = check->video_frames / next_timing_frame_rate(NEXT_TIMING_48);
    g_print("whole-lap check: %.2f s, %.0f times faster than driving it\n", seconds,
            driving / seconds);
    g_print("  by processor time: %.0f times\n", driving * 1000 / (ms_worked() - worked));
}

static void measure_memory(EditorWindow *window, int n_edits)
{
    for (int i = 0; i <= n_edits; i++) {
        bend(window, i);
        if (i % 10 == 0)
            wait_for_paint(window);
        struct rusage usage;
        if (i % (n_edits / MEMORY_READINGS) == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            g_print("after %d more edits: %ld MB at the peak, and %zu MB allocated now\n", i,
                    usage.ru_maxrss / 1024, (mallinfo2().uordblks + mallinfo2().hblkhd) >> 20);
    }
}

static gboolean is_named(char **argv, const char *part)
{
    return g_strv_contains((const char *const *)argv, part);
}

/* Arguments name the parts to run; none runs all. "small" takes the first release's track. */
static gboolean wanted(char **argv, const char *part)
{
    return g_strv_length(argv) == 1U + is_named(argv, "small") || is_named(argv, part);
}

int main(int argc, char **argv)
{
    if (argc > 2 && g_str_equal(argv[1], "--open")) {
        open_moving_window(argv[2]);
        _Exit(0);
    }
    g_autofree char *folder = g_dir_make_tmp("chicane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "full.chicane", NULL);
    g_autofree char *nex_path = g_build_filename(folder, "full.nex", NULL);
    if (is_named(argv, "small"))
        write_track(path, 1024, 1000);
    else
        write_track(path, TRACK_MAX_SEGMENTS, 8000);
    if (wanted(argv, "launch"))
        time_launch(argv[0], path);
    if (wanted(argv, "export"))
        time_export_and_check(path, nex_path);

    EditorWindow *window = open_moving_window(path);
    if (wanted(argv, "edit"))
        time_edits(window);
    if (wanted(argv, "cost"))
        time_costs(window);
    if (wanted(argv, "drag"))
        time_drags(window);
    if (wanted(argv, "memory"))
        measure_memory(window, is_named(argv, "memory") ? MEMORY_EDITS : FEW_MEMORY_EDITS);
    gtk_window_destroy(GTK_WINDOW(window));
    g_remove(nex_path);
    return g_remove(path) || g_remove(folder);
}
