#include "editor/game/lines-row.h"

#include "editor/game/game-panel.h"
#include "export/game/lettering.h"
#include "export/game/screen-texts.h"

#define MOST_WARNINGS 4

struct _EditorLinesRow {
    EditorPanel parent;
    View view;
    const FieldSpec *field;
    GtkTextBuffer *buffer;
    GtkTextTag *mark;
    GtkLabel *warning;
    gboolean continues;
};

G_DEFINE_FINAL_TYPE(EditorLinesRow, editor_lines_row, EDITOR_TYPE_PANEL)

static GStrv typed_lines(EditorLinesRow *self)
{
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    return g_regex_split_simple("\\r\\n|[\\r\\n\\x{2029}]", text, 0, 0);
}

/* As much of the typing as a file may hold. The rest stays on show, and is marked. */
static GStrv kept_lines(EditorLinesRow *self)
{
    g_auto(GStrv) typed = typed_lines(self);
    guint count = MIN(g_strv_length(typed), self->field->max_items);
    while (count > 0 && !*typed[count - 1])
        count--;
    GStrv kept = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++)
        kept[i] = g_utf8_substring(typed[i], 0, MIN(g_utf8_strlen(typed[i], -1), GAME_MAX_TEXT));
    return kept;
}

static char *problem_of(EditorLinesRow *self, const char *line, guint index)
{
    if (index >= self->field->max_items && *line)
        return g_strdup_printf("only %u lines are kept", self->field->max_items);
    if (g_utf8_strlen(line, -1) > GAME_MAX_TEXT)
        return g_strdup_printf("only its first %d characters are kept", GAME_MAX_TEXT);
    return lettering_problem(line, TEXT_PARAGRAPH);
}

static const char *name_shown(EditorLinesRow *self)
{
    const Report *report = editor_game_report(panel_game(self));
    return report && report->game ? game_name(report->game) : panel_game_file(self)->name;
}

static void mark_line(EditorLinesRow *self, guint index)
{
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(self->buffer, &start, (int)index);
    GtkTextIter end = start;
    gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(self->buffer, self->mark, &start, &end);
}

static void show_warnings(EditorLinesRow *self)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->mark, &start, &end);
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_auto(GStrv) lines = typed_lines(self);
    for (guint i = 0, n_warnings = 0; lines[i]; i++) {
        g_autofree char *problem = problem_of(self, lines[i], i);
        if (problem)
            mark_line(self, i);
        if (problem && n_warnings++ < MOST_WARNINGS)
            g_string_append_printf(warnings, "Line %u: %s\n", i + 1, problem);
    }
    const GameFile *file = panel_game_file(self);
    g_autofree char *overflow = self->view == VIEW_CREDITS
                                    ? screen_texts_credits_problem(name_shown(self), file)
                                    : screen_texts_ending_problem(file);
    if (overflow)
        g_string_append_printf(warnings, "In all, %s", overflow);
    gtk_label_set_text(self->warning, g_strchomp(warnings->str));
    gtk_widget_set_visible(GTK_WIDGET(self->warning), warnings->len > 0);
}

static void follow_cursor(EditorLinesRow *self)
{
    if (editor_panel_is_updating(self))
        return;
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    Showing showing = editor_game_showing(panel_game(self));
    showing.view = self->view;
    showing.line = self->view == VIEW_CREDITS ? gtk_text_iter_get_line(&cursor) : 0;
    editor_game_show(panel_game(self), showing);
}

static void on_entered(EditorLinesRow *self)
{
    self->continues = FALSE;
    follow_cursor(self);
}

static void on_typed(EditorLinesRow *self)
{
    if (editor_panel_is_updating(self))
        return;
    GameFile *edited = game_file_copy(panel_game_file(self));
    GStrv *lines = record_member(self->field, edited);
    g_strfreev(*lines);
    *lines = kept_lines(self);
    editor_game_commit(panel_game(self), edited,
                       self->view == VIEW_CREDITS ? "change the credits" : "change the ending",
                       self->continues);
    self->continues = TRUE;
    show_warnings(self);
    follow_cursor(self);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorLinesRow *self = EDITOR_LINES_ROW(panel);
    GStrv lines = *(GStrv *)record_member(self->field, panel_game_file(self));
    g_auto(GStrv) kept = kept_lines(self);
    if (!g_strv_equal((const char *const *)lines, (const char *const *)kept)) {
        g_autofree char *text = g_strjoinv("\n", lines);
        gtk_text_buffer_set_text(self->buffer, text, -1);
    }
    show_warnings(self);
}

static void editor_lines_row_class_init(EditorLinesRowClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_CONTENTS;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_lines_row_init(EditorLinesRow *self)
{
    on_entering(self, G_CALLBACK(on_entered));
}

GtkWidget *lines_row_new(View view, int height)
{
    const char *key = view == VIEW_CREDITS ? "credits" : "ending.text";
    EditorLinesRow *self = g_object_new(EDITOR_TYPE_LINES_ROW, "name", key, NULL);
    self->view = view;
    self->field = slot_field(key);
    GtkWidget *text = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "left-margin", 10, "right-margin", 10,
                                   "top-margin", 8, "bottom-margin", 8, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->field->control.title, -1);
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(text));
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    self->mark =
        gtk_text_buffer_create_tag(self->buffer, NULL, "background", "rgba(229,165,10,0.35)", NULL);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(self->buffer, "notify::cursor-position", G_CALLBACK(follow_cursor),
                            self, G_CONNECT_SWAPPED);
    self->warning = game_label_new("", "trouble");
    gtk_widget_add_css_class(GTK_WIDGET(self->warning), "warning");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, "height-request", height,
                                "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                                (const char *[]){"card", NULL}, NULL));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->warning));
    adw_bin_set_child(ADW_BIN(self), box);
    return GTK_WIDGET(self);
}
