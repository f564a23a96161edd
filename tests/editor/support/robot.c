#include "tests/editor/support/robot.h"

#include "editor/preview/preview.h"
#include "editor/window/window.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

#define DRAG_STEPS 4
/* GTK starts no drag-and-drop until the button has been down for 100 ms. */
#define DRAG_HOLD (150 * G_TIME_SPAN_MILLISECOND)

static const char *held_modifiers;

void robot_idle(void)
{
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(1000);
}

static gboolean count_down(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                           gpointer frames)
{
    return --*(int *)frames > 0;
}

/* Dragged edits and the preview's machine have threads, which a busy computer may hold up. */
static gboolean any_preview_is_behind(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        gpointer preview = EDITOR_IS_WINDOW(window) && gtk_widget_get_mapped(window)
                               ? robot_find(window, EDITOR_TYPE_PREVIEW, NULL)
                               : NULL;
        if (preview && editor_preview_is_behind(preview))
            return TRUE;
    }
    return FALSE;
}

void robot_settle(gpointer widget)
{
    WAIT_UNTIL(!any_preview_is_behind());
    int frames = 4;
    gtk_widget_add_tick_callback(widget, count_down, &frames, NULL);
    WAIT_UNTIL(frames == 0 && !any_preview_is_behind());
}

gpointer robot_find(gpointer root, GType type, const char *name)
{
    if (G_TYPE_CHECK_INSTANCE_TYPE(root, type) &&
        (!name || strcmp(gtk_widget_get_name(root), name) == 0))
        return root;
    gpointer found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = robot_find(child, type, name);
    return found;
}

GtkWidget *robot_find_text(gpointer root, const char *text)
{
    if (GTK_IS_LABEL(root) && gtk_widget_get_mapped(root) && strstr(gtk_label_get_text(root), text))
        return root;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = robot_find_text(child, text);
    return found;
}

gpointer robot_find_window(GType type)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (G_TYPE_CHECK_INSTANCE_TYPE(window, type) && gtk_widget_get_mapped(window))
            return window;
    }
    return NULL;
}

/* Input is held back while a frame is under way, and pointer moves until the next one. */
static void let_frames_pass(void)
{
    GtkWidget *found = robot_find_window(GTK_TYPE_WINDOW);
    if (!found)
        return;
    g_autoptr(GtkWidget) window = g_object_ref(found);
    for (int frame = 0; frame < 2 && gtk_widget_get_mapped(window); frame++) {
        g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
        gint64 before = gdk_frame_clock_get_frame_counter(clock);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
        WAIT_UNTIL(!gtk_widget_get_mapped(window) ||
                   gdk_frame_clock_get_frame_counter(clock) > before);
    }
}

/* Returns once the windows have handled the events that the command made. */
static void run_xdotool(const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_NONE, &error);
    g_assert_no_error(error);
    WAIT_UNTIL(!g_subprocess_get_identifier(process));
    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    gdk_display_sync(gdk_display_get_default());
    let_frames_pass();
    for (int i = 0; i < 100 && g_main_context_pending(NULL); i++)
        g_main_context_iteration(NULL, FALSE);
    WAIT_UNTIL(!any_preview_is_behind());
}

#define XDOTOOL(...) run_xdotool((const char *const[]){"xdotool", __VA_ARGS__, NULL})

static char *window_id(gpointer widget)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
    /* xdotool needs X11, which GTK still runs on. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return g_strdup_printf("%lu", gdk_x11_surface_get_xid(surface));
    G_GNUC_END_IGNORE_DEPRECATIONS
}

void robot_focus(gpointer widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    robot_settle(window);
    g_autofree char *id = window_id(window);
    XDOTOOL("windowfocus", "--sync", id);
    WAIT_UNTIL(gtk_window_is_active(window));
}

void robot_focus_process(const char *pid)
{
    XDOTOOL("search", "--sync", "--all", "--onlyvisible", "--pid", pid, "--name", ".",
            "windowfocus", "--sync");
}

void robot_keys(const char *verb, const char *keys)
{
    XDOTOOL(verb, "--", keys);
}

void robot_move(gpointer widget, double x, double y)
{
    robot_settle(widget);
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t point;
    double left, top;
    g_assert_true(
        gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(x, y), &point));
    gtk_native_get_surface_transform(native, &left, &top);
    g_autofree char *id = window_id(widget);
    g_autofree char *column = g_strdup_printf("%.0f", point.x + left);
    g_autofree char *row = g_strdup_printf("%.0f", point.y + top);
    XDOTOOL("mousemove", "--window", id, column, row);
}

void robot_click_at(gpointer widget, double x, double y)
{
    robot_move(widget, x, y);
    XDOTOOL("click", "1");
}

void robot_click(gpointer widget)
{
    g_assert_nonnull(widget);
    robot_settle(widget);
    robot_click_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
}

void robot_right_click_at(gpointer widget, double x, double y)
{
    robot_move(widget, x, y);
    XDOTOOL("click", "3");
}

void robot_press(gpointer widget, double x, double y, const char *modifiers)
{
    robot_move(widget, x, y);
    held_modifiers = g_intern_string(modifiers);
    if (modifiers)
        robot_keys("keydown", modifiers);
    XDOTOOL("mousedown", "1");
}

void robot_release(void)
{
    XDOTOOL("mouseup", "1");
    if (held_modifiers)
        robot_keys("keyup", g_steal_pointer(&held_modifiers));
}

void robot_drag_between(gpointer source, double from_x, double from_y, gpointer target, double to_x,
                        double to_y)
{
    robot_press(source, from_x, from_y, NULL);
    gint64 pressed = g_get_monotonic_time();
    WAIT_UNTIL(g_get_monotonic_time() - pressed > DRAG_HOLD);
    /* Measured from the target, since a drag may take its source away. */
    graphene_point_t from;
    g_assert_true(
        gtk_widget_compute_point(source, target, &GRAPHENE_POINT_INIT(from_x, from_y), &from));
    for (int step = 1; step <= DRAG_STEPS; step++)
        robot_move(target, from.x + (to_x - from.x) * step / DRAG_STEPS,
                   from.y + (to_y - from.y) * step / DRAG_STEPS);
    /* A drop target accepts only after the pointer has moved inside it. */
    robot_move(target, to_x + 1, to_y);
    robot_move(target, to_x, to_y);
    GtkRoot *window = gtk_widget_get_root(target);
    robot_settle(window);
    robot_release();
    robot_settle(window);
}

void robot_scroll(gpointer widget, double x, double y, int notches, const char *modifiers)
{
    robot_move(widget, x, y);
    if (modifiers)
        robot_keys("keydown", modifiers);
    for (int i = 0; i < ABS(notches); i++)
        XDOTOOL("click", notches > 0 ? "5" : "4");
    robot_settle(widget);
    if (modifiers)
        robot_keys("keyup", modifiers);
}

void robot_drag(gpointer widget, double from, double to)
{
    for (int step = 0; step <= DRAG_STEPS; step++) {
        robot_move(widget, gtk_widget_get_width(widget) * (from + (to - from) * step / DRAG_STEPS),
                   gtk_widget_get_height(widget) / 2.0);
        if (step == 0)
            XDOTOOL("mousedown", "1");
    }
    XDOTOOL("mouseup", "1");
}

void robot_fill(gpointer editable, const char *text)
{
    robot_click(robot_find(editable, GTK_TYPE_TEXT, NULL));
    robot_keys("key", "ctrl+a");
    robot_keys("type", text);
    WAIT_UNTIL(strcmp(gtk_editable_get_text(editable), text) == 0);
}

cairo_surface_t *robot_look(gpointer widget)
{
    robot_settle(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}
