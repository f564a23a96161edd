#include "editor/theme/model-colours.h"

#include "editor/document/theme-text.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/glow-text.h"
#include "editor/theme/paint-swatches.h"
#include "editor/widgets/captioned-row.h"
#include "export/art/theme-look.h"

typedef struct {
    EditorModelColours *owner;
    PaintSwatches swatches;
    GtkCheckButton *glows;
} Row;

/* What is read from the model. */
typedef struct {
    char *theme, *folder, *source;
    Art art;
    guint n_rows;
    Row rows[MOST_WORN_COLOURS];
    char *usual_glow; /* as glow-text.h has it */
} Colours;

struct _EditorModelColours {
    EditorPanel parent;
    char *source; /* tells one art's model from another */
    json_t *entry;
    Colours *colours; /* NULL until they are read */
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(EditorModelColours, editor_model_colours, EDITOR_TYPE_PANEL)

static void free_colours(gpointer data)
{
    g_autofree Colours *colours = data;
    g_free(colours->theme);
    g_free(colours->folder);
    g_free(colours->source);
    g_free(colours->usual_glow);
}

static void list_colours(Colours *colours, SolidModel *model)
{
    Glow glow;
    glow_read(&glow, field_root(NULL), model, colours->art.part == ART_KIND, NULL);
    g_autoptr(json_t) lit = json_object();
    g_autoptr(GArray) worn = worn_colours_new(model);
    for (guint i = 0; i < worn->len; i++) {
        WornColour listed = g_array_index(worn, WornColour, i);
        colours->rows[colours->n_rows++] = (Row){.swatches.colour = listed};
        const SolidColour *colour = &g_array_index(model->colours, SolidColour,
                                                   solid_model_find_colour(model, listed.name));
        if (colour->mark)
            json_put(
                lit, colour->name,
                json_shade(shade_from_rgb(rgb_from_colour9(glow.lights[colour->mark - 1].lit))));
    }
    colours->usual_glow = glow_to_text(lit);
}

static void read_model(GTask *task, G_GNUC_UNUSED gpointer self, gpointer data,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    Colours *colours = data;
    g_autofree char *warning = NULL;
    g_auto(ThemeChain) chain = {.warning = &warning};
    g_autoptr(json_t) entry = theme_chain_load(&chain, colours->theme, colours->folder, NULL)
                                  ? art_whole_entry(&chain, colours->art)
                                  : NULL;
    g_autoptr(SolidModel) model =
        entry ? theme_chain_model(&chain, field_member(field_root(entry), "model"), NULL) : NULL;
    if (model)
        list_colours(colours, model);
    g_task_return_pointer(task, colours, free_colours);
}

static char *glow_of(const EditorModelColours *self)
{
    json_t *stated = json_member(self->entry, "glow");
    return stated ? glow_to_text(stated) : g_strdup(self->colours->usual_glow);
}

static void on_picked(const Row *row, guint rgb, gboolean continues, EditorSwatchButton *swatch)
{
    const PaintSwatches *swatches = &row->swatches;
    json_t *changes =
        json_pack("{s{so}}", paint_swatches_key(swatches, swatch), swatches->colour.name,
                  paint_swatches_shades(swatches, swatch, rgb));
    command_set_art_keys(editor_panel_document(row->owner), row->owner->colours->art, "colour",
                         changes, continues);
}

static void on_glow_toggled(const Row *row)
{
    EditorModelColours *self = row->owner;
    if (self->is_showing)
        return;
    g_autofree char *before = glow_of(self);
    g_autofree char *after = glow_text_toggle(before, row->swatches.colour.name);
    json_put(self->entry, "glow", glow_from_text(after));
    command_set_art_keys(editor_panel_document(self), self->colours->art, "glow",
                         json_pack("{so}", "glow", glow_from_text(after)), FALSE);
}

static void add_rows(EditorModelColours *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    ArtPart part = self->colours->art.part;
    for (Row *row = self->colours->rows; row < self->colours->rows + self->colours->n_rows; row++) {
        WornColour colour = row->swatches.colour;
        GtkBox *box = captioned_row_add(column, colour.name, NULL, colour.name);
        row->owner = self;
        row->swatches =
            paint_swatches_append(box, colour, part == ART_PLAYER, G_CALLBACK(on_picked), row);
        row->glows = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", "Glows", "margin-start", 8,
                                  "visible", part != ART_TITLE, NULL);
        g_signal_connect_swapped(row->glows, "toggled", G_CALLBACK(on_glow_toggled), row);
        gtk_box_append(box, GTK_WIDGET(row->glows));
    }
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
}

static void show_values(EditorModelColours *self)
{
    g_autofree char *glow = glow_of(self);
    self->is_showing = TRUE;
    for (Row *row = self->colours->rows; row < self->colours->rows + self->colours->n_rows; row++) {
        paint_swatches_show(&row->swatches, json_member(self->entry, "colours"),
                            json_member(self->entry, "braking"));
        gtk_check_button_set_active(row->glows, glow_text_has(glow, row->swatches.colour.name));
    }
    self->is_showing = FALSE;
}

static void on_read(GObject *object, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
    EditorModelColours *self = EDITOR_MODEL_COLOURS(object);
    Colours *colours = g_task_propagate_pointer(G_TASK(result), NULL);
    if (self->colours || !gtk_widget_get_root(GTK_WIDGET(self)) ||
        g_strcmp0(colours->source, self->source) != 0) {
        free_colours(colours);
        return;
    }
    self->colours = colours;
    add_rows(self);
    show_values(self);
}

void editor_model_colours_show(EditorModelColours *self, Art art, json_t *entry)
{
    const char *model = json_string_value(json_member(entry, "model"));
    g_autofree char *source =
        model ? g_strdup_printf("%d %s %u %s", art.part, art.name ? art.name : "", art.index, model)
              : NULL;
    json_decref(self->entry);
    self->entry = json_deep_copy(entry);
    if (g_strcmp0(source, self->source) == 0) {
        if (self->colours)
            show_values(self);
        return;
    }
    g_free(self->source);
    self->source = g_strdup(source);
    adw_bin_set_child(ADW_BIN(self), NULL);
    g_clear_pointer(&self->colours, free_colours);
    if (!source)
        return;
    EditorDocument *document = editor_panel_document(self);
    Colours wanted = {g_strdup(editor_document_track(document)->theme),
                      g_strdup(editor_document_folder(document)), g_strdup(source), .art = art};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_read, NULL);
    g_task_set_task_data(task, g_memdup2(&wanted, sizeof wanted), NULL);
    g_task_run_in_thread(task, read_model);
}

static void editor_model_colours_finalize(GObject *object)
{
    EditorModelColours *self = EDITOR_MODEL_COLOURS(object);
    g_free(self->source);
    json_decref(self->entry);
    g_clear_pointer(&self->colours, free_colours);
    G_OBJECT_CLASS(editor_model_colours_parent_class)->finalize(object);
}

static void editor_model_colours_class_init(EditorModelColoursClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_model_colours_finalize;
}

static void editor_model_colours_init(G_GNUC_UNUSED EditorModelColours *self)
{
}
