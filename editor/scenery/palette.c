#include "editor/scenery/palette.h"

#include "editor/scenery/kind-drag.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/pictures.h"

#define DRAG_ICON 32
#define PICTURE_SIZE 40
#define COLUMNS 5
#define LEAST_HEIGHT 62 /* one row; it takes whatever room the tab has to spare */

struct _EditorPalette {
    EditorPanel parent;
    GtkFlowBox *tiles;
    GtkAdjustment *scroll;
    Theme *theme; /* the plain one that the tiles show */
    const char *marked;
};

G_DEFINE_FINAL_TYPE(EditorPalette, editor_palette, EDITOR_TYPE_PANEL)

static guint chosen_signal;

static void on_activated(EditorPalette *self, GtkWidget *tile)
{
    g_signal_emit(self, chosen_signal, 0, gtk_widget_get_name(tile));
}

static void reveal_marked(EditorPalette *self)
{
    GtkFlowBoxChild *child;
    graphene_rect_t box;
    for (int i = 0; (child = gtk_flow_box_get_child_at_index(self->tiles, i)); i++)
        if (gtk_widget_has_css_class(GTK_WIDGET(child), "marked") &&
            gtk_widget_compute_bounds(GTK_WIDGET(child), GTK_WIDGET(self->tiles), &box))
            gtk_adjustment_clamp_page(self->scroll, box.origin.y, box.origin.y + box.size.height);
}

static gboolean on_idle(gpointer self)
{
    reveal_marked(self);
    return G_SOURCE_REMOVE;
}

/* The tiles have their places only after the layout that this may be part of. */
static void queue_reveal(EditorPalette *self)
{
    g_autoptr(GSource) idle = g_idle_source_new();
    g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(on_idle), G_OBJECT(self)));
    g_source_attach(idle, NULL);
}

void editor_palette_mark(EditorPalette *self, const char *kind)
{
    if (kind && g_intern_string(kind) != self->marked)
        queue_reveal(self);
    self->marked = g_intern_string(kind);
    GtkFlowBoxChild *child;
    for (int i = 0; (child = gtk_flow_box_get_child_at_index(self->tiles, i)); i++) {
        GtkWidget *tile = GTK_WIDGET(child);
        gboolean is_marked = g_strcmp0(gtk_widget_get_name(tile), kind) == 0;
        (is_marked ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(tile, "marked");
        gtk_accessible_update_state(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_STATE_SELECTED, is_marked,
                                    -1);
    }
}

/* The picture hangs beside the pointer, clear of the mark of where the object will stand. */
static GtkEventController *new_drag_source(const char *kind, GdkPaintable *picture)
{
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, kind);
    gtk_drag_source_set_content(source, content);
    gtk_drag_source_set_actions(source, KIND_DRAG_ACTIONS);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(picture, snapshot, DRAG_ICON, DRAG_ICON);
    g_autoptr(GdkPaintable) icon =
        gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT(DRAG_ICON, DRAG_ICON));
    gtk_drag_source_set_icon(source, icon, -DRAG_ICON / 2, -DRAG_ICON / 2);
    return GTK_EVENT_CONTROLLER(source);
}

static void on_right_click(GtkWidget *tile)
{
    gtk_widget_grab_focus(tile);
    gtk_widget_activate_action(tile, "win.edit-kind", NULL);
}

static GtkWidget *new_tile(Theme *theme, const char *kind)
{
    GdkPaintable *picture = kind_picture(theme, kind);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
    gtk_box_append(
        box, g_object_new(GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", PICTURE_SIZE, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", kind, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    g_autofree char *tip = g_strdup_printf(
        "%s\nClick, or drag to the plan or the preview\nRight-click to edit the kind", kind);
    GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "name", kind, "child", box,
                                   "tooltip-text", tip, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, kind, -1);
    gtk_widget_add_controller(tile, new_drag_source(kind, picture));
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), tile);
    gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(click));
    return tile;
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorPalette *self = EDITOR_PALETTE(panel);
    Theme *theme = theme_plain(editor_document_theme(document));
    if (theme == self->theme)
        return;
    g_clear_pointer(&self->theme, theme_unref);
    self->theme = theme_ref(theme);
    for (GtkFlowBoxChild *tile; (tile = gtk_flow_box_get_child_at_index(self->tiles, 0));)
        gtk_flow_box_remove(self->tiles, GTK_WIDGET(tile));
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        gtk_flow_box_append(self->tiles, new_tile(theme, theme_kind_name(theme, i)));
    editor_palette_mark(self, self->marked);
}

const char *editor_palette_focused_kind(EditorPalette *self)
{
    GtkWidget *tile = gtk_widget_get_focus_child(GTK_WIDGET(self->tiles));
    return tile && gtk_widget_is_focus(tile) ? g_intern_string(gtk_widget_get_name(tile)) : NULL;
}

static void editor_palette_finalize(GObject *object)
{
    g_clear_pointer(&EDITOR_PALETTE(object)->theme, theme_unref);
    g_object_unref(EDITOR_PALETTE(object)->scroll);
    G_OBJECT_CLASS(editor_palette_parent_class)->finalize(object);
}

static void editor_palette_class_init(EditorPaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_palette_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_as_a_whole;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME;
    EDITOR_PANEL_CLASS(klass)->update = update;
    chosen_signal = g_signal_new("chosen", EDITOR_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void editor_palette_init(EditorPalette *self)
{
    self->tiles = g_object_new(GTK_TYPE_FLOW_BOX, "valign", GTK_ALIGN_START, "homogeneous", TRUE,
                               "selection-mode", GTK_SELECTION_NONE, "min-children-per-line",
                               COLUMNS, "max-children-per-line", COLUMNS, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->tiles), "palette");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->tiles), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Kinds of object", -1);
    g_signal_connect_swapped(self->tiles, "child-activated", G_CALLBACK(on_activated), self);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->tiles, NULL);
    self->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(queue_reveal), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vadjustment", self->scroll, "overlay-scrolling", FALSE,
                                   "propagate-natural-height", TRUE, "min-content-height",
                                   LEAST_HEIGHT, "child", viewport, NULL));
}
