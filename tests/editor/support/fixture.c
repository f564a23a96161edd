#include "tests/editor/support/fixture.h"

#include "editor/document/bake-queue.h"
#include "editor/preview/screen.h"
#include "editor/widgets/job.h"
#include "editor/widgets/setting-row.h"
#include "editor/window/application.h"

static GtkApplication *application;

static void open_editor(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    editor->window = editor_window_new(application, NULL);
    editor->document = editor_window_document(editor->window);
    g_object_add_weak_pointer(G_OBJECT(editor->window), (gpointer *)&editor->window);
    gtk_window_present(GTK_WINDOW(editor->window));
    robot_focus(editor->window);
}

static void close_editor(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    if (editor->window)
        gtk_window_destroy(GTK_WINDOW(editor->window));
    WAIT_UNTIL(!editor->window);
}

const Section *section(const Editor *editor, guint index)
{
    return track_section(editor_document_track(editor->document), index);
}

gpointer control(const Editor *editor, const char *key, GType type)
{
    return robot_find(robot_find(editor->window, EDITOR_TYPE_SETTING_ROW, key), type, NULL);
}

void enter_number(const Editor *editor, const char *key, const char *number)
{
    robot_fill(control(editor, key, GTK_TYPE_SPIN_BUTTON), number);
    robot_keys("key", "Return");
}

/* libadwaita's dialogs are windows in its early versions, and lie within one in later ones. */
static GtkWidget *find_dialog(const char *window_type, const char *sheet_type)
{
    GType type = g_type_from_name(ADW_CHECK_VERSION(1, 5, 0) ? sheet_type : window_type);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; type && i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkWidget *dialog = robot_find(window, type, NULL);
        /* One within a window shows its contents only some frames after it is mapped. */
        if (dialog && robot_find_text(dialog, ""))
            return dialog;
    }
    return NULL;
}

GtkWidget *find_alert(void)
{
    return find_dialog("AdwMessageDialog", "AdwAlertDialog");
}

GtkWidget *find_page_dialog(void)
{
    return find_dialog("AdwPreferencesWindow", "AdwPreferencesDialog");
}

static gboolean is_at_rest(const Editor *editor)
{
    return !editor_jobs_are_running() &&
           (!editor->window || !editor->document || bake_queue_is_idle(editor->document));
}

static void set_true(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

/* A dialog's answer may be handed on from one. */
static void let_idles_run(void)
{
    gboolean has_run = FALSE;
    g_idle_add_once(set_true, &has_run);
    WAIT_UNTIL(has_run);
}

void wait_for_rest(const Editor *editor)
{
    WAIT_UNTIL(is_at_rest(editor));
}

/* Whichever call asks for it, GTK's own file dialog is still a GtkFileChooser. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

GtkWidget *find_file_dialog(void)
{
    return robot_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG);
}

static gboolean has_chosen(GtkFileChooser *chooser, GFile *wanted)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    return file && g_file_equal(file, wanted);
}

/* Through its functions, since what GTK's own dialog does with typed paths varies by version. */
void choose_file(const Editor *editor, const char *path)
{
    gpointer chooser;
    WAIT_UNTIL((chooser = find_file_dialog()));
    robot_settle(chooser);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
        g_autofree char *name = g_file_get_basename(file);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    } else {
        gtk_file_chooser_set_file(chooser, file, NULL);
    }
    /* GTK 4.18's path bar goes on filling itself after the dialog has gone. */
    gpointer path_bar = robot_find(chooser, g_type_from_name("GtkPathBar"), NULL);
    g_autofree char *folder_name = g_file_get_basename(folder);
    WAIT_UNTIL(has_chosen(chooser, file) && robot_find_text(path_bar, folder_name));
    gtk_dialog_response(chooser, GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(!find_file_dialog());
    let_idles_run();
    wait_for_rest(editor);
    if (editor->window && !find_alert())
        robot_focus(editor->window);
}

G_GNUC_END_IGNORE_DEPRECATIONS

void answer(const char *expected_text, const char *button)
{
    gpointer dialog = NULL;
    /* A job's progress may show in a dialog first. */
    WAIT_UNTIL(!editor_jobs_are_running() && (dialog = find_alert()));
    robot_focus(dialog);
    g_assert_nonnull(robot_find_text(dialog, expected_text));
    g_autoptr(GtkWidget) answered = g_object_ref(dialog);
    robot_keys("key", button);
    WAIT_UNTIL(!gtk_widget_get_mapped(answered) && !editor_jobs_are_running());
}

/* The Next's picture as the window shows it, which must be in whole blocks of one colour. */
GBytes *look_at_preview(const Editor *editor)
{
    cairo_surface_t *surface = robot_look(robot_find(editor->window, EDITOR_TYPE_SCREEN, NULL));
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    int zoom = MIN(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    g_assert_cmpint(zoom, ==, 2);
    const guint32 *shown = (const guint32 *)cairo_image_surface_get_data(surface) +
                           (height - SCREEN_HEIGHT * zoom) / 2 * width +
                           (width - SCREEN_WIDTH * zoom) / 2;

    guint32 *picture = g_new(guint32, SCREEN_WIDTH * SCREEN_HEIGHT);
    for (int y = 0; y < SCREEN_HEIGHT * zoom; y++) {
        for (int x = 0; x < SCREEN_WIDTH * zoom; x++) {
            guint32 *pixel = &picture[y / zoom * SCREEN_WIDTH + x / zoom];
            if (x % zoom == 0 && y % zoom == 0)
                *pixel = shown[y * width + x];
            g_assert_cmphex(*pixel, ==, shown[y * width + x]);
        }
    }
    cairo_surface_destroy(surface);
    return g_bytes_new_take(picture, SCREEN_WIDTH * SCREEN_HEIGHT * sizeof *picture);
}

void assert_preview_changed(const Editor *editor, GBytes **picture)
{
    g_autoptr(GBytes) before = *picture;
    *picture = look_at_preview(editor);
    g_assert_false(g_bytes_equal(before, *picture));
}

void show_tab(const Editor *editor, const char *title)
{
    GtkWidget *label =
        robot_find_text(robot_find(editor->window, GTK_TYPE_STACK_SWITCHER, NULL), title);
    gpointer button = gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON);
    /* On a busy computer, a new window now and then misses the robot's first click. */
    for (int clicks = 0; clicks < 3 && !gtk_toggle_button_get_active(button); clicks++)
        robot_click(label);
    WAIT_UNTIL(gtk_toggle_button_get_active(button));
}

void add_test(const char *path, void (*test)(Editor *editor, gconstpointer data))
{
    g_test_add(path, Editor, NULL, open_editor, test, close_editor);
}

void editor_tests_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    application = editor_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    /* On a busy machine a press would last long enough to put a slider into fine steps. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-long-press-time",
                 (guint)(ROBOT_PATIENCE / G_TIME_SPAN_MILLISECOND), NULL);
}

int editor_tests_run(void)
{
    int status = g_test_run();
    g_object_unref(application);
    scratch_remove();
    return status;
}
