/* A real editor window for each test. Any GTK warning ends the test. */
#pragma once

#include "editor/window/window.h"
#include "tests/editor/support/robot.h"
#include "tests/scratch.h"

typedef struct {
    EditorWindow *window;     /* NULL once closed */
    EditorDocument *document; /* NULL for a game */
} Editor;

void editor_tests_init(int *argc, char ***argv);
int editor_tests_run(void);

const Section *section(const Editor *editor, guint index);
gpointer control(const Editor *editor, const char *key, GType type);
void enter_number(const Editor *editor, const char *key, const char *number);
/* Each is NULL unless one is showing. */
GtkWidget *find_alert(void);
GtkWidget *find_page_dialog(void);
GtkWidget *find_file_dialog(void);
/* Until no job or bake is under way. */
void wait_for_rest(const Editor *editor);
void choose_file(const Editor *editor, const char *path);
void answer(const char *expected_text, const char *button);
GBytes *look_at_preview(const Editor *editor);
void assert_preview_changed(const Editor *editor, GBytes **picture);
void show_tab(const Editor *editor, const char *title);
void add_test(const char *path, void (*test)(Editor *editor, gconstpointer data));
