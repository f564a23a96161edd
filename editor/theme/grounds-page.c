#include "editor/theme/grounds-page.h"

#include "editor/document/theme-text.h"
#include "editor/theme/art-editor.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/swatch-button.h"
#include "editor/theme/theme-change.h"
#include "editor/theme/theme-commands.h"
#include "editor/widgets/captioned-row.h"
#include "editor/widgets/drop-down.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"
#include "export/art/theme-look.h"

#define ROW_DATA "ground-row"

typedef struct {
    EditorGroundsPage *page;
    Art art;
    GtkWidget *box, *remove;
    GtkLabel *name;
    EditorSwatchButton *stripes[2];
    GtkDropDown *like;
} Row;

struct _EditorGroundsPage {
    EditorPanel parent;
    GtkBox *list;
    guint n_rows; /* that have been made */
    Row rows[THEME_MAX_GROUNDS];
    GtkEditable *new_name;
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(EditorGroundsPage, editor_grounds_page, EDITOR_TYPE_PANEL)

static void on_picked(const Row *row, G_GNUC_UNUSED guint rgb, gboolean continues)
{
    EditorDocument *document = editor_panel_document(row->page);
    Shades stripes = {2,
                      {editor_swatch_button_colour(row->stripes[0]),
                       editor_swatch_button_colour(row->stripes[1])}};
    if (row == &row->page->rows[GROUND_GRASS])
        command_set_shades(document, PAINT_GRASS, stripes, continues);
    else
        command_set_art_keys(document, row->art, "colour",
                             json_pack("{so}", "colours", json_shades(stripes)), continues);
}

static void on_like_chosen(const Row *row)
{
    if (row->page->is_showing || editor_panel_is_updating(row->page))
        return;
    EditorDocument *document = editor_panel_document(row->page);
    const char *like = drop_down_ground(row->like, editor_document_theme(document));
    command_set_art_keys(document, row->art, "ground", json_pack("{ss}", "like", like), FALSE);
}

static void recolour(const Row *row, const char *const *paths)
{
    command_colour_ground(editor_panel_document(row->page), row->art.name, paths[0]);
}

static void on_picture_chosen(GtkWidget *button, const char *path)
{
    recolour(g_object_get_data(G_OBJECT(button), ROW_DATA), (const char *[]){path, NULL});
}

static void choose_picture(GtkWidget *button)
{
    ask_for_art(button, TRUE, on_picture_chosen);
}

static void remove_ground(const Row *row)
{
    command_remove_art(editor_panel_document(row->page), row->art);
}

static void add_row(EditorGroundsPage *self)
{
    Row *row = &self->rows[self->n_rows++];
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "css-name", "setting", NULL);
    *row = (Row){self, .box = GTK_WIDGET(box), .like = drop_down_new("Is Like")};
    for (int dark = FALSE; dark <= TRUE; dark++) {
        row->stripes[dark] = editor_swatch_button_new(dark ? "Dark stripe" : "Light stripe");
        g_signal_connect_swapped(row->stripes[dark], "picked", G_CALLBACK(on_picked), row);
        gtk_box_append(box, GTK_WIDGET(row->stripes[dark]));
    }
    row->name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                             PANGO_ELLIPSIZE_END, "max-width-chars", 1, "margin-start", 6, NULL);
    gtk_box_append(box, GTK_WIDGET(row->name));
    g_object_set(row->like, "tooltip-text", "What It Is Drawn and Driven Like", "hexpand", FALSE,
                 "width-request", 108, NULL);
    g_signal_connect_swapped(row->like, "notify::selected", G_CALLBACK(on_like_chosen), row);
    gtk_box_append(box, GTK_WIDGET(row->like));
    GtkWidget *picture = small_button_new(GTK_TYPE_BUTTON, "document-open-symbolic",
                                          "Take the Colours of a Picture");
    g_object_set_data(G_OBJECT(picture), ROW_DATA, row);
    g_signal_connect(picture, "clicked", G_CALLBACK(choose_picture), NULL);
    gtk_box_append(box, picture);
    row->remove = small_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic",
                                   "Remove It, or Go Back to What the Theme Inherits");
    g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(remove_ground), row);
    gtk_box_append(box, row->remove);
    accept_dropped_art(row->box, ON_ART(recolour), row);
    gtk_box_append(self->list, row->box);
}

static void show_row(Row *row, ThemeGround ground, gboolean is_own)
{
    static const char *const likes[] = {"Grass", "Sand", "Water", "Pavement", "Wall", NULL};
    G_STATIC_ASSERT(G_N_ELEMENTS(likes) == N_GROUND_TYPES + 1);
    row->art = (Art){ART_GROUND, g_intern_string(ground.name), 0};
    gtk_widget_set_name(row->box, ground.name);
    gtk_label_set_text(row->name, ground.name);
    editor_swatch_button_show(row->stripes[0], shade_from_rgb(ground.light));
    editor_swatch_button_show(row->stripes[1], shade_from_rgb(ground.dark));
    drop_down_show(row->like, likes, ground.type, NULL);
    gtk_widget_set_visible(GTK_WIDGET(row->like), row - row->page->rows >= N_GROUND_TYPES);
    gtk_widget_set_sensitive(row->remove, is_own);
}

static void refresh(EditorGroundsPage *self)
{
    EditorDocument *document = editor_panel_document(self);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || theme_change_is_waiting(document))
        return;
    const Theme *theme = editor_document_theme(document);
    g_auto(ThemeChain) chain = {0};
    theme_chain_load(&chain, editor_document_track(document)->theme,
                     editor_document_folder(document), NULL);
    json_t *own = json_member(chain.json, "grounds");
    while (self->n_rows < theme_n_grounds(theme))
        add_row(self);
    self->is_showing = TRUE;
    for (guint i = 0; i < self->n_rows; i++) {
        gtk_widget_set_visible(self->rows[i].box, i < theme_n_grounds(theme));
        if (i < theme_n_grounds(theme))
            show_row(&self->rows[i], theme_ground(theme, i),
                     !chain.file.is_stock && json_member(own, theme_ground(theme, i).name));
    }
    self->is_showing = FALSE;
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document,
                   G_GNUC_UNUSED guint changes)
{
    refresh(EDITOR_GROUNDS_PAGE(panel));
}

static void add_pictures(EditorGroundsPage *self, const char *const *paths)
{
    for (; *paths; paths++)
        command_colour_ground(editor_panel_document(self), NULL, *paths);
}

static void add_named(EditorGroundsPage *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->new_name)));
    if (*name)
        command_add_ground(editor_panel_document(self), name);
    gtk_editable_set_text(self->new_name, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->new_name));
}

static void editor_grounds_page_class_init(EditorGroundsPageClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_grounds_page_init(EditorGroundsPage *self)
{
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    self->list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(column, GTK_WIDGET(self->list));
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "css-name", "setting", "spacing", 6, NULL);
    self->new_name =
        g_object_new(GTK_TYPE_ENTRY, "name", "new-ground", "hexpand", TRUE, "placeholder-text",
                     "Name of a new ground", "max-length", 40, NULL);
    GtkWidget *add = gtk_button_new_with_label("Add");
    g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(add_named), self);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_named), self);
    gtk_box_append(line, widget_labelled(self->new_name, "Name of a New Ground"));
    gtk_box_append(line, add);
    gtk_box_append(column, GTK_WIDGET(line));
    GtkWidget *zone =
        g_object_new(GTK_TYPE_LABEL, "label", "Drop a picture here for a new ground in its colours",
                     "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 20,
                     "css-classes", (const char *[]){"dim-label", "drop-zone", NULL}, NULL);
    accept_dropped_art(zone, ON_ART(add_pictures), self);
    gtk_box_append(column, zone);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
