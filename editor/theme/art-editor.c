#include "editor/theme/art-editor.h"

#include "editor/document/theme-text.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/art-keys.h"
#include "editor/theme/art-picture.h"
#include "editor/theme/glow-text.h"
#include "editor/theme/model-colours.h"
#include "editor/theme/theme-change.h"
#include "editor/widgets/captioned-row.h"
#include "editor/widgets/drop-down.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"

#define PICTURE_HEIGHT 104
#define RUN_GAP G_TIME_SPAN_SECOND /* changes of a number that come sooner are one undo step */
#define ROW_DATA "art-row"

typedef struct {
    EditorArtEditor *editor;
    const ArtKey *key;
    GtkWidget *box, *control, *extra;
} Row;

struct _EditorArtEditor {
    EditorPanel parent;
    Art art;
    json_t *entry; /* whole; NULL if the theme cannot be read */
    GtkWidget *picture, *replace, *reset;
    GtkLabel *measures;
    GtkToggleButton *dropper;
    Row rows[N_ART_KEYS];
    EditorModelColours *colours;
    gboolean is_showing;
    const Row *last_row;
    gint64 last_time;
};

G_DEFINE_FINAL_TYPE(EditorArtEditor, editor_art_editor, EDITOR_TYPE_PANEL)

static ArtState state_of(EditorArtEditor *self)
{
    return (ArtState){editor_document_theme(editor_panel_document(self)), self->art, self->entry};
}

static gboolean is_busy(EditorArtEditor *self)
{
    return self->is_showing || editor_panel_is_updating(self) || !self->entry;
}

void ask_for_art(GtkWidget *parent, gboolean picture_only,
                 void (*chosen)(GtkWidget *parent, const char *path))
{
    gpointer panel = gtk_widget_get_ancestor(parent, EDITOR_TYPE_PANEL);
    editor_ask_for_file(
        parent,
        &(FileQuestion){.title = picture_only ? "Choose a Picture" : "Choose a Picture or Mesh",
                        .button = "_Use",
                        .choice = CHOOSE_FILE,
                        .type = picture_only ? "PNG Pictures" : "PNG Pictures and OBJ Meshes",
                        .suffixes = picture_only ? "png" : "png obj model",
                        .beside = editor_document_path(editor_panel_document(panel)),
                        .chosen = chosen});
}

/* Showing */

static char *file_names(json_t *value)
{
    GString *names = g_string_new(json_string_value(value));
    for (gsize i = 0; i < json_array_size(value); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               json_is_string(json_array_get(value, i))
                                   ? json_string_value(json_array_get(value, i))
                                   : "?");
    return g_string_free(names->len ? names : g_string_append(names, "Choose…"), FALSE);
}

static void set_button_text(GtkWidget *button, const char *text)
{
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
}

/* What is half typed stays, unless the value has changed under it or been `refused`. */
static void show_row(const Row *row, const ArtState *state, json_t *before, gboolean refused)
{
    json_t *stated = json_member(state->entry, row->key->key);
    if (row->key->control == CONTROL_FILES) {
        g_autofree char *names = file_names(stated);
        set_button_text(row->control, names);
        gtk_widget_set_sensitive(row->extra, stated != NULL);
        return;
    }
    if (row->key->control == CONTROL_GLOW) {
        g_autofree char *text = glow_to_text(stated);
        g_autofree char *old = glow_to_text(json_member(before, "glow"));
        if (refused || !g_str_equal(text, old))
            gtk_editable_set_text(GTK_EDITABLE(row->control), text);
        return;
    }
    double value = art_key_value(row->key, state);
    if (row->key->control == CONTROL_CHOICE)
        drop_down_show(GTK_DROP_DOWN(row->control), row->key->titles, (guint)value, NULL);
    else if (row->key->control == CONTROL_SWITCH)
        gtk_switch_set_active(GTK_SWITCH(row->control), value > 0);
    else if (value != gtk_spin_button_get_value(GTK_SPIN_BUTTON(row->control)))
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->control), value);
}

static void show_measures(EditorArtEditor *self, const ArtState *state)
{
    g_auto(Drawing) drawing = art_drawing(state->theme, self->art);
    g_autofree char *text =
        self->art.part == ART_HORIZON ? g_strdup("Drop pictures here")
        : self->art.part == ART_TITLE
            ? g_strdup("Up to 64 faces")
            : g_strdup_printf("%.1f m wide, %.1f m tall", drawing.width / SOLID_UNITS_PER_METRE,
                              drawing.height / SOLID_UNITS_PER_METRE);
    gtk_label_set_text(self->measures, text);
}

static void show_removal(EditorArtEditor *self, const ThemeChain *chain, const Theme *theme)
{
    json_t *group = json_member(chain->json, art_group(self->art));
    json_t *own = art_key(self->art) ? json_member(group, art_key(self->art)) : group;
    gboolean is_vehicle = self->art.part == ART_VEHICLE;
    gtk_button_set_label(GTK_BUTTON(self->reset), is_vehicle ? "Remove" : "Revert");
    gtk_widget_set_tooltip_text(self->reset, is_vehicle ? "Take It Out of the Traffic"
                                                        : "Go Back to What the Theme Inherits");
    gtk_widget_set_visible(self->reset, self->art.part != ART_KIND);
    gtk_widget_set_sensitive(self->reset,
                             is_vehicle ? theme_source(theme)->n_vehicles > 1 : own && chain->base);
}

static void refresh(EditorArtEditor *self, gboolean anew)
{
    EditorDocument *document = editor_panel_document(self);
    gtk_widget_queue_draw(self->picture);
    if (!document || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (!anew && theme_change_is_waiting(document)))
        return;
    g_auto(ThemeChain) chain = {0};
    g_autoptr(json_t) before = g_steal_pointer(&self->entry);
    if (!editor_document_build(document)->theme_error &&
        (self->art.part != ART_KIND || self->art.name) &&
        theme_chain_load(&chain, editor_document_track(document)->theme,
                         editor_document_folder(document), NULL))
        self->entry = art_whole_entry(&chain, self->art);
    ArtState state = state_of(self);
    self->is_showing = TRUE;
    for (const Row *row = self->rows; row < self->rows + N_ART_KEYS; row++) {
        gtk_widget_set_visible(row->box, art_key_applies(row->key, &state));
        if (art_key_applies(row->key, &state))
            show_row(row, &state, before, anew);
    }
    self->is_showing = FALSE;
    show_measures(self, &state);
    show_removal(self, &chain, state.theme);
    gtk_widget_set_visible(self->replace, self->art.part != ART_HORIZON);
    gtk_widget_set_visible(GTK_WIDGET(self->dropper), !json_member(self->entry, "model"));
    editor_model_colours_show(self->colours, self->art, self->entry);
}

void editor_art_editor_show(EditorArtEditor *self, Art art)
{
    if (art_equal(art, self->art))
        return;
    self->art = art;
    self->last_row = NULL;
    refresh(self, TRUE);
}

static void on_mapped(EditorArtEditor *self)
{
    refresh(self, TRUE);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document, guint changes)
{
    refresh(EDITOR_ART_EDITOR(panel), (changes & CHANGED_REFUSED) != 0);
}

static void draw_picture(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         gpointer self)
{
    ArtState state = state_of(self);
    art_picture_draw(cr, state.theme, state.art, width, height);
}

/* Changing */

static void on_value_changed(const Row *row)
{
    EditorArtEditor *self = row->editor;
    if (is_busy(self))
        return;
    ArtControl control = row->key->control;
    double value =
        control == CONTROL_NUMBER   ? gtk_spin_button_get_value(GTK_SPIN_BUTTON(row->control))
        : control == CONTROL_CHOICE ? gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control))
                                    : (guint)gtk_switch_get_active(GTK_SWITCH(row->control));
    gboolean continues = control == CONTROL_NUMBER && row == self->last_row &&
                         g_get_monotonic_time() - self->last_time < RUN_GAP;
    self->last_row = row;
    self->last_time = g_get_monotonic_time();
    ArtState state = state_of(self);
    g_autofree char *noun = g_ascii_strdown(row->key->title, -1);
    command_set_art_keys(editor_panel_document(self), self->art, noun,
                         art_key_changes(row->key, &state, value), continues);
}

static void set_glow(EditorArtEditor *self, const char *text)
{
    g_autofree char *old = glow_to_text(json_member(self->entry, "glow"));
    if (!is_busy(self) && !g_str_equal(text, old))
        command_set_art_keys(editor_panel_document(self), self->art, "glow",
                             json_pack("{so}", "glow", glow_from_text(text)), FALSE);
}

static void on_glow_entered(EditorArtEditor *self, GtkEditable *entry)
{
    set_glow(self, gtk_editable_get_text(entry));
}

static void on_picture_clicked(EditorArtEditor *self, G_GNUC_UNUSED int n_presses, double x,
                               double y)
{
    guint32 rgb = 0;
    if (!gtk_toggle_button_get_active(self->dropper) ||
        !art_picture_pick(state_of(self).theme, self->art, gtk_widget_get_width(self->picture),
                          gtk_widget_get_height(self->picture), (int)x, (int)y, &rgb))
        return;
    g_autofree char *colour = g_strdup_printf("#%06x", rgb);
    g_autofree char *before = glow_to_text(json_member(self->entry, "glow"));
    g_autofree char *after = glow_text_toggle(before, colour);
    gtk_toggle_button_set_active(self->dropper, FALSE);
    set_glow(self, after);
}

static void on_dropper_toggled(EditorArtEditor *self)
{
    gtk_widget_set_cursor_from_name(
        self->picture, gtk_toggle_button_get_active(self->dropper) ? "crosshair" : NULL);
}

static void set_files(const Row *row, const char *const *paths)
{
    command_set_art_files(editor_panel_document(row->editor), row->editor->art, row->key->key,
                          paths);
}

static void on_file_chosen(GtkWidget *button, const char *path)
{
    set_files(g_object_get_data(G_OBJECT(button), ROW_DATA), (const char *[]){path, NULL});
}

static void choose_file(GtkWidget *button)
{
    ask_for_art(button, TRUE, on_file_chosen);
}

static void clear_files(const Row *row)
{
    EditorDocument *document = editor_panel_document(row->editor);
    if (row->editor->art.part == ART_HORIZON)
        command_empty_horizon(document, row->key->key);
    else
        command_set_art_keys(document, row->editor->art, "pictures",
                             json_pack("{sn}", row->key->key), FALSE);
}

static void replace_art(EditorArtEditor *self, const char *const *paths)
{
    command_replace_art(editor_panel_document(self), self->art, paths);
}

static void on_art_chosen(EditorArtEditor *self, const char *path)
{
    replace_art(self, (const char *[]){path, NULL});
}

static void choose_art(EditorArtEditor *self)
{
    ask_for_art(GTK_WIDGET(self), FALSE, ON_CHOSEN(on_art_chosen));
}

static void remove_art(EditorArtEditor *self)
{
    command_remove_art(editor_panel_document(self), self->art);
}

/* The widget */

static void add_files(Row *row)
{
    row->control = g_object_new(GTK_TYPE_BUTTON, "hexpand", TRUE, "tooltip-text",
                                "Choose a Picture, or Drop One Here", "child",
                                g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                             "max-width-chars", 1, NULL),
                                NULL);
    g_object_set_data(G_OBJECT(row->control), ROW_DATA, row);
    g_signal_connect(row->control, "clicked", G_CALLBACK(choose_file), NULL);
    row->extra = small_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", "Do Without");
    g_signal_connect_swapped(row->extra, "clicked", G_CALLBACK(clear_files), row);
    accept_dropped_art(row->box, ON_ART(set_files), row);
}

static void add_glow(EditorArtEditor *self, Row *row)
{
    row->control =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, "placeholder-text",
                     "Automatic", "tooltip-text", row->key->help, NULL);
    g_signal_connect_swapped(row->control, "activate", G_CALLBACK(on_glow_entered), self);
    row->extra = small_button_new(GTK_TYPE_TOGGLE_BUTTON, "color-select-symbolic",
                                  "Pick a Colour From the Picture");
    self->dropper = GTK_TOGGLE_BUTTON(row->extra);
    g_signal_connect_swapped(self->dropper, "toggled", G_CALLBACK(on_dropper_toggled), self);
}

/* So that scrolling down the keys does not change those that pass under the pointer. */
static void ignore_wheel(GtkWidget *spin)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void add_value(Row *row)
{
    const ArtKey *key = row->key;
    const char *signal = "notify::selected";
    if (key->control == CONTROL_NUMBER) {
        row->control =
            gtk_spin_button_new_with_range(key->range.min, key->range.max, key->range.step);
        g_object_set(row->control, "hexpand", TRUE, "xalign", 1.0, NULL);
        ignore_wheel(row->control);
        signal = "value-changed";
    } else if (key->control == CONTROL_SWITCH) {
        row->control =
            g_object_new(GTK_TYPE_SWITCH, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
        signal = "notify::active";
    } else {
        row->control = GTK_WIDGET(drop_down_new(key->title));
    }
    g_signal_connect_swapped(row->control, signal, G_CALLBACK(on_value_changed), row);
}

static void add_row(EditorArtEditor *self, GtkBox *column, guint index)
{
    const ArtKey *key = &art_keys[index];
    GtkBox *box = captioned_row_add(column, key->title, key->unit, key->help);
    Row *row = &self->rows[index];
    *row = (Row){self, key, .box = GTK_WIDGET(box)};
    if (key->control == CONTROL_FILES)
        add_files(row);
    else if (key->control == CONTROL_GLOW)
        add_glow(self, row);
    else
        add_value(row);
    g_autofree char *name = g_strconcat("art-", key->key, NULL);
    g_object_set(row->control, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(box, widget_labelled(row->control, key->title));
    if (row->extra)
        gtk_box_append(box, row->extra);
}

static void add_picture(EditorArtEditor *self, GtkBox *column)
{
    self->picture = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "art-picture", "content-height",
                                 PICTURE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, "tooltip-text",
                                 "Drop a File Here to Replace the Art", NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw_picture, self, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_picture_clicked), self);
    gtk_widget_add_controller(self->picture, GTK_EVENT_CONTROLLER(click));
    accept_dropped_art(self->picture, ON_ART(replace_art), self);
    gtk_box_append(column, self->picture);

    GtkBox *line =
        g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"pane-heading", NULL}, NULL);
    self->measures = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                  (const char *[]){"dim-label", "caption", "numeric", NULL}, NULL);
    self->replace = g_object_new(GTK_TYPE_BUTTON, "label", "Replace…", "has-frame", FALSE, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    self->reset =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->replace, "clicked", G_CALLBACK(choose_art), self);
    g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(remove_art), self);
    gtk_box_append(line, GTK_WIDGET(self->measures));
    gtk_box_append(line, self->replace);
    gtk_box_append(line, self->reset);
    gtk_box_append(column, GTK_WIDGET(line));
}

static void editor_art_editor_finalize(GObject *object)
{
    json_decref(EDITOR_ART_EDITOR(object)->entry);
    G_OBJECT_CLASS(editor_art_editor_parent_class)->finalize(object);
}

static void editor_art_editor_class_init(EditorArtEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_art_editor_finalize;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_art_editor_init(EditorArtEditor *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(column), "art-editor");
    add_picture(self, column);
    for (guint i = 0; i < N_ART_KEYS; i++)
        add_row(self, column, i);
    self->colours = g_object_new(EDITOR_TYPE_MODEL_COLOURS, NULL);
    gtk_box_append(column, GTK_WIDGET(self->colours));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}
