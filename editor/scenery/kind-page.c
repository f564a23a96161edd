#include "editor/scenery/kind-page.h"

#include "editor/document/brush.h"
#include "editor/document/kind-roles.h"
#include "editor/scenery/art-commands.h"
#include "editor/theme/art-editor.h"
#include "editor/widgets/alert.h"
#include "editor/widgets/captioned-row.h"

struct _EditorKindPage {
    EditorPanel parent;
    const char *kind; /* interned */
    GtkEditable *name;
    GtkWidget *remove;
    EditorArtEditor *editor;
};

G_DEFINE_FINAL_TYPE(EditorKindPage, editor_kind_page, EDITOR_TYPE_PANEL)

void editor_kind_page_refresh(EditorKindPage *self)
{
    EditorDocument *document = editor_panel_document(self);
    const char *kind = editor_document_brush(document)->kind;
    const Theme *theme = editor_document_theme(document);
    guint index = 0;
    theme_find_kind(theme, kind, &index, NULL);
    gtk_widget_set_sensitive(self->remove, index < theme_n_own_kinds(theme));
    if (kind != self->kind) {
        gtk_editable_set_text(self->name, kind);
        gtk_editable_set_position(self->name, -1);
    }
    self->kind = kind;
    editor_art_editor_show(self->editor, (Art){ART_KIND, kind, 0});
}

void editor_kind_page_focus(EditorKindPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void rename_kind(EditorKindPage *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    command_rename_kind(editor_panel_document(self), self->kind, name);
}

static void close_page(EditorKindPage *self)
{
    rename_kind(self);
    editor_document_take_tool(editor_panel_document(self), TOOL_PLACE);
}

static void on_answered(EditorKindPage *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        command_remove_kind(editor_panel_document(self), self->kind);
}

static void ask_to_remove(EditorKindPage *self)
{
    static const Question question = {"Remove the Kind From the Theme?",
                                      {[ANSWER_CANCEL] = "_Cancel", [ANSWER_DESTROY] = "_Remove"},
                                      ON_ANSWER(on_answered)};
    EditorDocument *document = editor_panel_document(self);
    const Lap *lap = editor_document_lap(document);
    guint count = 0;
    for (guint i = 0; i < lap->n_objects; i++)
        count +=
            kind_present_name(editor_document_theme(document), lap->objects[i].kind) == self->kind;
    g_autofree char *placed =
        count ? g_strdup_printf("This track loses %u object%s. ", count, count == 1 ? "" : "s")
              : g_strdup("");
    editor_ask(GTK_WIDGET(self), &question,
               "%sOther tracks that place “%s” will show a stand-in. Its files are kept.", placed,
               self->kind);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document,
                   G_GNUC_UNUSED guint changes)
{
    EditorKindPage *self = EDITOR_KIND_PAGE(panel);
    if (self->kind)
        gtk_editable_set_text(self->name, self->kind);
}

static void editor_kind_page_class_init(EditorKindPageClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_REFUSED | CHANGED_TOOL;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_kind_page_init(EditorKindPage *self)
{
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "css-name", "setting", "spacing", 6, "margin-top", 6,
                                "margin-bottom", 6, NULL);
    self->name = g_object_new(GTK_TYPE_ENTRY, "name", "kind-name", "hexpand", TRUE, "width-chars",
                              4, "enable-undo", FALSE, "tooltip-text",
                              "Type Another Name, and Press Enter", NULL);
    self->remove = small_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", "Remove the Kind…");
    GtkWidget *done = g_object_new(GTK_TYPE_BUTTON, "label", "Done", "tooltip-text", "Esc", NULL);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(rename_kind), self);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(ask_to_remove), self);
    g_signal_connect_swapped(done, "clicked", G_CALLBACK(close_page), self);
    gtk_box_append(line, widget_labelled(self->name, "Name of the Kind"));
    gtk_box_append(line, self->remove);
    gtk_box_append(line, done);

    self->editor = g_object_new(EDITOR_TYPE_ART_EDITOR, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->editor, NULL);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, GTK_WIDGET(line));
    gtk_box_append(column,
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "min-content-height", 280,
                                "propagate-natural-height", TRUE, "child", viewport, NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
}
