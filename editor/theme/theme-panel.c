#include "editor/theme/theme-panel.h"

#include "editor/document/theme-choices.h"
#include "editor/document/theme-copy.h"
#include "editor/theme/art-editor.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/art-watch.h"
#include "editor/theme/cars-page.h"
#include "editor/theme/colour-editor.h"
#include "editor/theme/grounds-page.h"
#include "editor/theme/theme-commands.h"
#include "editor/theme/theme-picture.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"

struct _EditorThemePanel {
    EditorPanel parent;
    GtkBox *stock;
    GtkLabel *own, *problem;
    EditorArtWatch *watch;
    EditorArtEditor *horizon;
    char *location; /* of the theme, when it was last remembered */
    gboolean has_pictures;
};

G_DEFINE_FINAL_TYPE(EditorThemePanel, editor_theme_panel, EDITOR_TYPE_PANEL)

static void show_theme(EditorThemePanel *self)
{
    EditorDocument *document = editor_panel_document(self);
    const char *name = editor_document_track(document)->theme;
    int stock = theme_stock_index(name), index = 0;
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->stock)); card;
         card = gtk_widget_get_next_sibling(card), index++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(card), index == stock);

    g_autofree char *path = theme_location(name, editor_document_folder(document));
    g_autofree char *folder = g_filename_display_basename(path ? path : name);
    g_autofree char *text = g_strdup_printf(
        editor_document_build(document)->theme_error ? "Missing theme: %s" : "Your theme: %s",
        folder);
    g_autofree char *shown = g_filename_display_name(path ? path : name);
    gtk_label_set_text(self->own, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->own), shown);
    gtk_widget_set_visible(GTK_WIDGET(self->own), stock < 0);
}

static void on_card_clicked(EditorThemePanel *self, GtkWidget *card)
{
    EditorDocument *document = editor_panel_document(self);
    const char *name = gtk_widget_get_name(card);
    if (g_ascii_strcasecmp(name, editor_document_track(document)->theme) != 0)
        command_choose_theme(document, name);
    show_theme(self);
}

static void add_card(EditorThemePanel *self, const char *name)
{
    g_autofree char *title = g_strdup(name);
    title[0] = g_ascii_toupper(title[0]);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_OVERLAY, "height-request", 60, "overflow",
                                              GTK_OVERFLOW_HIDDEN, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new(title));
    g_autofree char *tip = g_strdup_printf("Use the %s Theme", title);
    GtkWidget *card =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", box, "tooltip-text", tip, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
    gtk_widget_add_css_class(card, "flat");
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
    gtk_box_append(self->stock, card);
}

static void draw_card(GTask *task, G_GNUC_UNUSED gpointer frame, gpointer name,
                      G_GNUC_UNUSED GCancellable *cancellable)
{
    g_autoptr(Theme) theme = build_load_theme(name, NULL, NULL);
    g_task_return_pointer(task, theme_picture_new(theme), g_object_unref);
}

static void on_card_drawn(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkOverlay) frame = data;
    g_autoptr(GdkTexture) picture = g_task_propagate_pointer(G_TASK(result), NULL);
    gtk_overlay_add_overlay(frame, g_object_new(GTK_TYPE_PICTURE, "paintable", picture,
                                                "content-fit", GTK_CONTENT_FIT_COVER, NULL));
}

/* Not sooner, since the pictures need every stock theme loaded. */
static void on_mapped(EditorThemePanel *self)
{
    if (self->has_pictures)
        return;
    self->has_pictures = TRUE;
    const char *const *name = theme_stock_names();
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->stock)); card;
         card = gtk_widget_get_next_sibling(card), name++) {
        GtkWidget *frame = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(card)));
        g_autoptr(GTask) task = g_task_new(NULL, NULL, on_card_drawn, g_object_ref(frame));
        g_task_set_task_data(task, (gpointer)*name, NULL);
        g_task_run_in_thread(task, draw_card);
    }
}

static void use_folder(EditorThemePanel *self, const char *path)
{
    g_autofree char *name =
        theme_name_at(path, editor_document_folder(editor_panel_document(self)));
    command_choose_theme(editor_panel_document(self), name);
}

static void choose_folder(EditorThemePanel *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){.title = "Choose a Folder With a theme.json",
                                        .button = "_Use Theme",
                                        .choice = CHOOSE_FOLDER,
                                        .beside = editor_document_path(editor_panel_document(self)),
                                        .chosen = ON_CHOSEN(use_folder)});
}

static void set_horizon(EditorThemePanel *self, const char *const *paths)
{
    command_replace_art(editor_panel_document(self), (Art){.part = ART_HORIZON}, paths);
}

static void show_problem(EditorThemePanel *self, const char *problem)
{
    g_autofree char *text = g_strconcat("The last art that loaded is shown. ", problem, NULL);
    gtk_label_set_text(self->problem, text);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
}

/* An untitled track's is worth offering only after Save to Theme, and until a save has copied it.
 */
static void remember_theme(EditorThemePanel *self, EditorDocument *document, guint changes)
{
    g_autofree char *before = self->location;
    self->location = editor_document_build(document)->theme_error
                         ? NULL
                         : theme_location(editor_document_track(document)->theme,
                                          editor_document_folder(document));
    if (!self->location || g_strcmp0(before, self->location) == 0 ||
        theme_is_sheltered(self->location))
        return;
    gboolean was_saved = changes != CHANGED_ALL && changes & CHANGED_FILE;
    theme_choices_remember(self->location,
                           was_saved && before && theme_is_sheltered(before) ? before : NULL);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorThemePanel *self = EDITOR_THEME_PANEL(panel);
    if (!self->watch) {
        self->watch = art_watch_new(document);
        g_signal_connect_object(self->watch, "problem", G_CALLBACK(show_problem), self,
                                G_CONNECT_SWAPPED);
    }
    show_theme(self);
    remember_theme(self, document, changes);
}

static gboolean has_own_colours(EditorDocument *document)
{
    for (LookPaint paint = 0; paint < N_PAINTS; paint++)
        if (editor_document_track(document)->look.paints[paint].count)
            return TRUE;
    return FALSE;
}

static gboolean has_own_look(EditorDocument *document)
{
    const Look *look = &editor_document_track(document)->look;
    return has_own_colours(document) || look->n_sizes || look->n_effects;
}

static const EditorAction actions[] = {
    {"save-to-theme", "Save the colours, sizes and effects to the theme", "<Control><Shift>i",
     .on_document = command_save_look_to_theme, .applies = has_own_look},
    {"choose-theme-folder", "Use a theme folder", .on_owner = ON_OWNER(choose_folder)},
    {"reset-colours", "Reset the colours", .on_document = command_reset_colours,
     .applies = has_own_colours},
    {0},
};

static void editor_theme_panel_finalize(GObject *object)
{
    g_clear_object(&EDITOR_THEME_PANEL(object)->watch);
    g_free(EDITOR_THEME_PANEL(object)->location);
    G_OBJECT_CLASS(editor_theme_panel_parent_class)->finalize(object);
}

static void editor_theme_panel_class_init(EditorThemePanelClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = editor_theme_panel_finalize;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Theme", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME | CHANGED_FILE;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_ART_EDITOR);
    g_type_ensure(EDITOR_TYPE_CARS_PAGE);
    g_type_ensure(EDITOR_TYPE_COLOUR_EDITOR);
    g_type_ensure(EDITOR_TYPE_GROUNDS_PAGE);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/theme/theme-panel.ui");
    gtk_widget_class_bind_template_child(widget, EditorThemePanel, stock);
    gtk_widget_class_bind_template_child(widget, EditorThemePanel, own);
    gtk_widget_class_bind_template_child(widget, EditorThemePanel, problem);
    gtk_widget_class_bind_template_child(widget, EditorThemePanel, horizon);
    gtk_widget_class_bind_template_callback(widget, on_mapped);
}

static void editor_theme_panel_init(EditorThemePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    editor_art_editor_show(self->horizon, (Art){.part = ART_HORIZON});
    accept_dropped_art(GTK_WIDGET(self->horizon), ON_ART(set_horizon), self);
    for (const char *const *name = theme_stock_names(); *name; name++)
        add_card(self, *name);
}
