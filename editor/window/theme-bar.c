#include "editor/window/theme-bar.h"

#include "editor/track/track-commands.h"
#include "editor/widgets/file-question.h"
#include "editor/window/bar.h"

#define MAX_KINDS_NAMED 8

struct _EditorThemeBar {
    EditorPanel parent;
    NoticeBar bar;
};

G_DEFINE_FINAL_TYPE(EditorThemeBar, editor_theme_bar, EDITOR_TYPE_PANEL)

static void try_again(EditorThemeBar *self)
{
    g_autoptr(GError) error = NULL;
    if (!editor_document_reload_theme(editor_panel_document(self), &error))
        editor_show_error(GTK_WIDGET(self), "Could Not Load the Theme", error);
}

static void on_located(GtkWidget *self, const char *folder)
{
    command_locate_theme(editor_panel_document(self), folder);
}

static void locate(EditorThemeBar *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Locate the Theme’s Folder", "_Select", CHOOSE_FOLDER,
                                        .beside = editor_document_path(editor_panel_document(self)),
                                        .chosen = on_located});
}

static void keep_stand_ins(EditorThemeBar *self)
{
    command_keep_stand_ins(editor_panel_document(self));
}

static char *list_missing(const GPtrArray *missing, const char *what)
{
    GString *text = g_string_new("It has no ");
    for (guint i = 0; i < MIN(missing->len, MAX_KINDS_NAMED); i++)
        g_string_append_printf(text, "%s“%s”", i ? ", " : "", (const char *)missing->pdata[i]);
    if (missing->len > MAX_KINDS_NAMED)
        g_string_append_printf(text, " or %u more", missing->len - MAX_KINDS_NAMED);
    g_string_append_printf(text, ". Saving keeps the track’s own %s.", what);
    return g_string_free(text, FALSE);
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    NoticeBar *bar = &EDITOR_THEME_BAR(panel)->bar;
    const Build *build = editor_document_build(document);
    if (build->theme_error) {
        bar_show(bar, "The theme could not be loaded, so stock art stands in", build->theme_error);
    } else if (build->missing->len > 0) {
        g_autofree char *detail = list_missing(build->missing, "objects");
        bar_show(bar, "The theme lacks some kinds of object, so others stand in", detail);
    } else if (build->missing_grounds->len > 0) {
        g_autofree char *detail = list_missing(build->missing_grounds, "grounds");
        bar_show(bar, "The theme lacks some grounds, so grass stands in", detail);
    } else {
        bar_hide(bar);
    }
}

static void editor_theme_bar_class_init(EditorThemeBarClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_theme_bar_init(EditorThemeBar *self)
{
    NoticeBar *bar = &self->bar;
    bar_init(bar, ADW_BIN(self));
    bar_add_button(bar, "Try Again", "Read the Theme from Disk Again", G_CALLBACK(try_again));
    bar_add_button(bar, "Locate Theme…", "Choose the Folder That Holds It", G_CALLBACK(locate));
    bar_add_button(bar, "Keep Stand-ins", "Change the Track to Use What Is Shown",
                   G_CALLBACK(keep_stand_ins));
}
