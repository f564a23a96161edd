/* A list view, so that only some rows exist. An edit refills only those that can be seen. */
#include "editor/scenery/placement-list.h"

#include "editor/document/dragging.h"
#include "editor/document/navigation.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/pictures.h"
#include "export/art/baked.h"

#include <math.h>

#define PICTURE_SIZE 24
#define LEAST_HEIGHT 88 /* three rows */
#define DRAG_PAUSE_MS 400
#define SPARE_ROWS 4 /* on each side of the view */

struct _EditorPlacementList {
    EditorPanel parent;
    GtkWidget *view;
    GtkStringList *blanks; /* an empty item for each placement */
    GtkSingleSelection *selection;
    GHashTable *shown; /* from each bound GtkListItem to the Placement that it shows */
    GtkAdjustment *scroll;
    guint reveal_source, refill_source;
};

G_DEFINE_FINAL_TYPE(EditorPlacementList, editor_placement_list, EDITOR_TYPE_PANEL)

static const Section *selected_section(EditorDocument *document)
{
    return track_section(editor_document_track(document),
                         editor_document_selection(document).section);
}

static const char *side_name(const Theme *theme, const Placement *placement)
{
    guint kind = 0;
    if (!theme_find_kind(theme, placement->kind, &kind, NULL))
        return "missing";
    if (placement->side == SIDE_ROAD)
        return placement->x < 0 ? "road, left" : placement->x > 0 ? "road, right" : "road, middle";
    return theme_baked_art(theme)->kinds[kind].spans_road ? "across" : side_words[placement->side];
}

static void describe(GtkWidget *row, Theme *theme, const Placement *placement)
{
    g_autofree char *title = placement->count == 1
                                 ? g_strdup(placement->kind)
                                 : g_strdup_printf("%s × %d", placement->kind, placement->count);
    g_autofree char *detail =
        g_strdup_printf("%s · at %d", side_name(theme, placement), placement->at);
    GtkWidget *picture = gtk_widget_get_first_child(row);
    gtk_image_set_from_paintable(GTK_IMAGE(picture), kind_picture(theme, placement->kind));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(picture)), title);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), detail);
}

/* The view may be about to jump to the selected row. */
static gboolean may_be_seen(EditorPlacementList *self, guint index)
{
    double rows_a_pixel = g_list_model_get_n_items(G_LIST_MODEL(self->blanks)) /
                          MAX(gtk_adjustment_get_upper(self->scroll), 1);
    double n_rows = gtk_adjustment_get_page_size(self->scroll) * rows_a_pixel;
    double middle = gtk_adjustment_get_value(self->scroll) * rows_a_pixel + n_rows / 2;
    double selected = gtk_single_selection_get_selected(self->selection);
    return fabs(index - middle) <= n_rows / 2 + SPARE_ROWS || fabs(index - selected) <= n_rows + 1;
}

static void fill(EditorPlacementList *self, GtkListItem *item, Placement *shown)
{
    EditorDocument *document = editor_panel_document(self);
    const Section *section = selected_section(document);
    guint index = gtk_list_item_get_position(item);
    if (index >= section->placements->len || !may_be_seen(self, index) ||
        placement_equal(shown, section_placement(section, index)))
        return;
    *shown = *section_placement(section, index);
    describe(gtk_list_item_get_child(item), editor_document_theme(document), shown);
}

static void on_chosen(EditorPlacementList *self, guint index)
{
    EditorDocument *document = editor_panel_document(self);
    if (!editor_panel_is_updating(self) && index != GTK_INVALID_LIST_POSITION)
        command_go_to(document,
                      selection_of(editor_document_selection(document).section, (int)index));
}

static void on_selected(EditorPlacementList *self)
{
    on_chosen(self, gtk_single_selection_get_selected(self->selection));
}

static void on_setup(G_GNUC_UNUSED EditorPlacementList *self, GtkListItem *item)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(row, g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, NULL));
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL));
    gtk_box_append(row,
                   g_object_new(GTK_TYPE_LABEL, "css-classes",
                                (const char *[]){"dim-label", "caption", "numeric", NULL}, NULL));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void on_bind(EditorPlacementList *self, GtkListItem *item)
{
    Placement *shown = g_new0(Placement, 1);
    g_hash_table_insert(self->shown, item, shown);
    fill(self, item, shown);
}

static void on_unbind(EditorPlacementList *self, GtkListItem *item)
{
    g_hash_table_remove(self->shown, item);
}

/* GTK 4.8 drops the wrong rows when a cut begins at an item that has none and goes on over some. */
static gboolean can_cut_at(EditorPlacementList *self, guint index)
{
    guint next_row = G_MAXUINT;
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, self->shown);
    for (gpointer item; g_hash_table_iter_next(&rows, &item, NULL);)
        if (gtk_list_item_get_position(item) >= index)
            next_row = MIN(next_row, gtk_list_item_get_position(item));
    return next_row == index || next_row == G_MAXUINT;
}

static void set_length(EditorPlacementList *self, guint wanted)
{
    guint length = g_list_model_get_n_items(G_LIST_MODEL(self->blanks));
    if (length == wanted)
        return;
    guint kept = can_cut_at(self, wanted) ? MIN(length, wanted) : 0;
    g_autofree const char **added = g_new0(const char *, wanted - kept + 1);
    for (guint i = 0; i < wanted - kept; i++)
        added[i] = "";
    gtk_string_list_splice(self->blanks, kept, length - kept, added);
}

static void reveal_selection(gpointer data)
{
    EditorPlacementList *self = data;
    self->reveal_source = 0;
    guint position = gtk_single_selection_get_selected(self->selection);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

/* Not at once, since a new row has no place until the next layout. A far jump is slow, too. */
static void queue_reveal(EditorPlacementList *self)
{
    EditorDocument *document = editor_panel_document(self);
    g_clear_handle_id(&self->reveal_source, g_source_remove);
    self->reveal_source = document && editor_document_is_dragging(document)
                              ? g_timeout_add_once(DRAG_PAUSE_MS, reveal_selection, self)
                              : g_idle_add_once(reveal_selection, self);
}

static void fill_rows_in_view(EditorPlacementList *self)
{
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, self->shown);
    for (gpointer item, shown; g_hash_table_iter_next(&rows, &item, &shown);)
        fill(self, item, shown);
}

static gboolean refill(gpointer data)
{
    EditorPlacementList *self = data;
    self->refill_source = 0;
    fill_rows_in_view(self);
    return G_SOURCE_REMOVE;
}

/* Before the next frame, but not at once, since the list also scrolls while it is laid out. */
static void queue_refill(EditorPlacementList *self)
{
    if (!self->refill_source && editor_panel_document(self))
        self->refill_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refill, self, NULL);
}

static void forget_shown(G_GNUC_UNUSED gpointer item, gpointer shown, G_GNUC_UNUSED gpointer data)
{
    *(Placement *)shown = (Placement){0};
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorPlacementList *self = EDITOR_PLACEMENT_LIST(panel);
    set_length(self, selected_section(document)->placements->len);
    if (changes & CHANGED_THEME)
        g_hash_table_foreach(self->shown, forget_shown, NULL);
    int placement = editor_document_selection(document).placement;
    guint position = placement < 0 ? GTK_INVALID_LIST_POSITION : (guint)placement;
    if (position != gtk_single_selection_get_selected(self->selection)) {
        gtk_single_selection_set_selected(self->selection, position);
        queue_reveal(self);
    }
    fill_rows_in_view(self);
}

static void editor_placement_list_dispose(GObject *object)
{
    G_OBJECT_CLASS(editor_placement_list_parent_class)->dispose(object);
    g_clear_handle_id(&EDITOR_PLACEMENT_LIST(object)->reveal_source, g_source_remove);
    g_clear_handle_id(&EDITOR_PLACEMENT_LIST(object)->refill_source, g_source_remove);
}

static void editor_placement_list_finalize(GObject *object)
{
    g_hash_table_unref(EDITOR_PLACEMENT_LIST(object)->shown);
    g_object_unref(EDITOR_PLACEMENT_LIST(object)->scroll);
    G_OBJECT_CLASS(editor_placement_list_parent_class)->finalize(object);
}

static void editor_placement_list_class_init(EditorPlacementListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_placement_list_dispose;
    G_OBJECT_CLASS(klass)->finalize = editor_placement_list_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_as_a_whole;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_placement_list_init(EditorPlacementList *self)
{
    self->shown = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->blanks = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->blanks));
    g_object_set(self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);

    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->view, "map", G_CALLBACK(queue_reveal), self);
    gtk_widget_add_css_class(self->view, "navigation-sidebar");
    gtk_widget_add_css_class(self->view, "placements");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Objects of the section", -1);
    self->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(queue_refill), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(queue_refill), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vadjustment", self->scroll, "vexpand", TRUE,
                                   "min-content-height", LEAST_HEIGHT, "child", self->view, NULL));
}
