/* The editor's speed on a full track. Run it through on-own-display; see docs/editor.md. */
#include "editor/document/settings.h"
#include "editor/window/application.h"
#include "editor/window/window.h"
#include "export/play/check.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>

#define N_SECTIONS 32
#define N_OBJECTS 8000
#define TIMED_EDITS 100
#define MEMORY_EDITS 10000
#define DRAG_SECONDS 5
#define POINTER_INTERVAL 8 /* ms: a mouse of 125 Hz */
#define ROUNDS 5

static double ms_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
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

static void write_full_track(const char *path)
{
    static const char *const kinds[] = {"tree", "bush", "rock", "chevron", "billboard", "lamp"};
    g_autoptr(Track) track = track_new();
    track->rivals = TRACK_MAX_RIVALS;
    for (int i = 0; i < N_SECTIONS; i++) {
        Section *section = track_insert_section(track, i, TRACK_MAX_SEGMENTS / N_SECTIONS);
        section->curve = (i * 7 % 9 - 3.5) * 0.8;
        section->grade = (i * 5 % 11 - 5) * 2;
    }
    /* Single objects rather than rows, which makes the longest file and the longest lists. */
    for (int i = 0; i < N_OBJECTS; i++) {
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
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(GSubprocess) child = g_subprocess_new(0, NULL, program, "--open", path, NULL);
        g_assert_true(g_subprocess_wait_check(child, NULL, NULL));
        g_array_append_vals(times, &(double){ms_since(start)}, 1);
    }
    g_print("launch to a moving preview: %.0f ms\n", percentile(times, 0.5));
}

static void bend(EditorWindow *window, int step, gboolean continues)
{
    setting_set(setting_find("curve"), editor_window_document(window),
                round(300 * sin(step * 0.05)) / 100 + step % 2 * 0.07, continues);
}

static void time_edits(EditorWindow *window)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < TIMED_EDITS; i++) {
        /* Some pauses are long enough for the background check to start. */
        run_for(i % 10 ? 130 + i % 17 : 400);
        gint64 start = g_get_monotonic_time();
        bend(window, i, FALSE);
        wait_for_paint(window);
        g_array_append_vals(times, &(double){ms_since(start)}, 1);
    }
    g_print("edit to new picture: median %.1f ms, 95th percentile %.1f ms\n",
            percentile(times, 0.5), percentile(times, 0.95));
}

/* The main loop is busy from the return of one poll to the call of the next. */
static GArray *busy_times;

static gint timed_poll(GPollFD *fds, guint n_fds, gint timeout)
{
    static gint64 woken;
    if (woken)
        g_array_append_vals(busy_times, &(double){ms_since(woken)}, 1);
    gint ready = g_poll(fds, n_fds, timeout);
    woken = g_get_monotonic_time();
    return ready;
}

typedef struct {
    EditorWindow *window;
    double last_shown;
    guint pictures, moves;
    gboolean pointer_moved;
} Drag;

static gboolean move_pointer(gpointer data)
{
    ((Drag *)data)->pointer_moved = TRUE;
    return G_SOURCE_CONTINUE;
}

/* GDK hands a widget only the last of a frame's pointer moves, at the frame's start. */
static void deliver_move(Drag *drag)
{
    if (drag->pointer_moved)
        bend(drag->window, (int)drag->moves++, TRUE);
    drag->pointer_moved = FALSE;
}

static void count_picture(Drag *drag)
{
    double playhead = editor_document_playhead(editor_window_document(drag->window));
    drag->pictures += playhead != drag->last_shown;
    drag->last_shown = playhead;
}

static void time_drag(EditorWindow *window)
{
    Drag drag = {.window = window};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(deliver_move), &drag);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_picture), &drag);
    guint pointer = g_timeout_add(POINTER_INTERVAL, move_pointer, &drag);
    busy_times = g_array_new(FALSE, FALSE, sizeof(double));
    g_main_context_set_poll_func(NULL, timed_poll);
    run_for(DRAG_SECONDS * 1000);
    g_main_context_set_poll_func(NULL, NULL);
    g_source_remove(pointer);
    g_signal_handlers_disconnect_by_data(clock, &drag);
    g_print("while dragging: %.1f pictures and %.1f edits a second; the main loop blocked for "
            "%.1f ms at the 99th percentile, and at most %.1f ms\n",
            (double)drag.pictures / DRAG_SECONDS, (double)drag.moves / DRAG_SECONDS,
            percentile(busy_times, 0.99), percentile(busy_times, 1));
    g_array_unref(busy_times);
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
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    double seconds = ms_since(start) / 1000;
    g_print("whole-lap check: %.2f s, %.0f times faster than driving it\n", seconds,
            check->video_frames / next_timing_frame_rate(NEXT_TIMING_48) / seconds);
}

static void measure_memory(EditorWindow *window)
{
    for (int i = 0; i <= MEMORY_EDITS; i++) {
        bend(window, i, FALSE);
        if (i % 10 == 0)
            wait_for_paint(window);
        struct rusage usage;
        if (i % (MEMORY_EDITS / 4) == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            g_print("peak memory after %d more edits: %ld MB\n", i, usage.ru_maxrss / 1024);
    }
}

/* Arguments name the parts to run; none runs all. */
static gboolean wanted(char **argv, const char *part)
{
    return !argv[1] || g_strv_contains((const char *const *)argv, part);
}

int main(int argc, char **argv)
{
    if (argc > 2 && g_str_equal(argv[1], "--open")) {
        open_moving_window(argv[2]);
        return 0;
    }
    g_autofree char *folder = g_dir_make_tmp("chicane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "full.chicane", NULL);
    g_autofree char *nex_path = g_build_filename(folder, "full.nex", NULL);
    write_full_track(path);
    if (wanted(argv, "launch"))
        time_launch(argv[0], path);
    if (wanted(argv, "export"))
        time_export_and_check(path, nex_path);

    EditorWindow *window = open_moving_window(path);
    if (wanted(argv, "edit"))
        time_edits(window);
    if (wanted(argv, "drag"))
        time_drag(window);
    if (wanted(argv, "memory"))
        measure_memory(window);
    gtk_window_destroy(GTK_WINDOW(window));
    g_remove(nex_path);
    return g_remove(path) || g_remove(folder);
}
