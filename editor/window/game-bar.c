#include "editor/window/game-bar.h"

#include "editor/game/game-panel.h"
#include "editor/game/taking.h"
#include "editor/widgets/file-question.h"
#include "editor/window/bar.h"

struct _EditorGameBar {
    EditorPanel parent;
    NoticeBar bar;
    GtkWidget *locate;
    char *sought;
};

G_DEFINE_FINAL_TYPE(EditorGameBar, editor_game_bar, EDITOR_TYPE_PANEL)

static void on_located(EditorGameBar *self, const char *path)
{
    game_locate(EDITOR_PANEL(self), self->sought, path);
}

static void locate(EditorGameBar *self)
{
    g_free(self->sought);
    self->sought = g_strdup(editor_game_report(panel_game(self))->missing->pdata[0]);
    game_ask_to_locate(EDITOR_PANEL(self), self->sought, ON_CHOSEN(on_located));
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorGameBar *self = EDITOR_GAME_BAR(panel);
    const Report *report = editor_game_report(panel_game(self));
    guint n_missing = report ? report->missing->len : 0;
    g_autoptr(GList) broken = report ? g_hash_table_get_keys(report->problems) : NULL;
    g_autofree char *heading = NULL;
    gtk_widget_set_visible(self->locate, n_missing > 0);
    if (n_missing > 0) {
        g_autofree char *others = g_strdup_printf(", as are %u more", n_missing - 1);
        heading = g_strdup_printf("“%s” is missing%s", (const char *)report->missing->pdata[0],
                                  n_missing > 2    ? others
                                  : n_missing == 2 ? ", as is one more"
                                                   : "");
        bar_show(
            &self->bar, heading,
            "The preview does without, and the game cannot be exported. Saving loses nothing.");
    } else if (broken) {
        heading = g_strdup_printf("“%s” cannot be used", (const char *)broken->data);
        bar_show(&self->bar, heading, report_problem(report, broken->data));
    } else {
        bar_hide(&self->bar);
    }
}

static void editor_game_bar_finalize(GObject *object)
{
    g_free(EDITOR_GAME_BAR(object)->sought);
    G_OBJECT_CLASS(editor_game_bar_parent_class)->finalize(object);
}

static void editor_game_bar_class_init(EditorGameBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_game_bar_finalize;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_REPORT;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_game_bar_init(EditorGameBar *self)
{
    bar_init(&self->bar, ADW_BIN(self));
    self->locate =
        bar_add_button(&self->bar, "Locate…", "Others Near It Are Found Too", G_CALLBACK(locate));
}
