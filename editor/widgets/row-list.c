#include "editor/widgets/row-list.h"

#include "editor/widgets/painting.h"

#define PICTURE_SIZE 26

typedef struct {
    GtkListBox *list;
    GtkAdjustment *scroll;
    GArray *rows; /* of RowParts; refilled in place, which keeps the focus and the scroll */
    int selected;
    guint reveal_source;
} EditorRowListPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(EditorRowList, editor_row_list, EDITOR_TYPE_PANEL)

GtkListBox *editor_row_list_box(EditorRowList *self)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    return private->list;
}

void editor_row_list_reveal(EditorRowList *self, guint index)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    double height = gtk_adjustment_get_upper(private->scroll) / private->rows->len;
    gtk_adjustment_clamp_page(private->scroll, index * height, (index + 1) * height);
}

static void reveal_selection(gpointer self)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    private->reveal_source = 0;
    if (private->selected >= 0)
        editor_row_list_reveal(self, private->selected);
}

/* When idle, since new rows have no place until the next layout. */
static void queue_reveal(EditorRowList *self)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    if (!private->reveal_source)
    private->reveal_source = g_idle_add_once(reveal_selection, self);
}

static void on_row_chosen(EditorRowList *self, GtkListBoxRow *row)
{
    if (row && !editor_panel_is_updating(self))
        EDITOR_ROW_LIST_GET_CLASS(self)->choose(editor_panel_document(self),
                                                gtk_list_box_row_get_index(row));
}

static void append_row(EditorRowListPrivate *private)
{
    RowParts row = {
        .picture = g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, NULL),
        .title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, NULL),
        .detail = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, "css-classes",
                               (const char *[]){"dim-label", "caption", "numeric", NULL}, NULL),
    };
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(box, GTK_WIDGET(row.picture));
    gtk_box_append(box, GTK_WIDGET(row.title));
    gtk_box_append(box, GTK_WIDGET(row.detail));
    gtk_list_box_append(private->list, GTK_WIDGET(box));
    g_array_append_val(private->rows, row);
}

static void remove_last_row(EditorRowListPrivate *private)
{
    guint last = private->rows->len - 1;
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(private->list, last));
    if (gtk_widget_has_focus(row) && last > 0)
        gtk_widget_grab_focus(gtk_widget_get_prev_sibling(row));
    gtk_list_box_remove(private->list, row);
    g_array_set_size(private->rows, last);
}

/* The list box selects only the row that the inspector shows. */
static void mark_row(GtkListBoxRow *row, gboolean selected)
{
    if (selected)
        gtk_widget_add_css_class(GTK_WIDGET(row), "picked");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(row), "picked");
    gtk_accessible_update_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorRowList *self = EDITOR_ROW_LIST(panel);
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    const EditorRowListClass *klass = EDITOR_ROW_LIST_GET_CLASS(self);
    guint count = klass->count(document);
    while (private->rows->len < count)
        append_row(private);
    while (private->rows->len > count)
        remove_last_row(private);
    for (guint i = 0; i < count; i++)
        klass->fill(document, i, &g_array_index(private->rows, RowParts, i));

    int selected = klass->selected(document);
    GtkListBoxRow *row =
        selected < 0 ? NULL : gtk_list_box_get_row_at_index(private->list, selected);
    gtk_list_box_select_row(private->list, row);
    for (guint i = 0; klass->is_selected && i < count; i++)
        mark_row(gtk_list_box_get_row_at_index(private->list, i), klass->is_selected(document, i));
    if (row && gtk_widget_get_focus_child(GTK_WIDGET(private->list)))
        gtk_widget_grab_focus(GTK_WIDGET(row));
    if (selected != private->selected)
        queue_reveal(self);
    private->selected = selected;
}

static void editor_row_list_constructed(GObject *object)
{
    G_OBJECT_CLASS(editor_row_list_parent_class)->constructed(object);
    EditorRowListPrivate *private = editor_row_list_get_instance_private(EDITOR_ROW_LIST(object));
    const EditorRowListClass *klass = EDITOR_ROW_LIST_GET_CLASS(object);
    gtk_accessible_update_property(GTK_ACCESSIBLE(private->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   klass->title, -1);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Delete, 0),
                         gtk_named_action_new(klass->delete_action)));
    gtk_widget_add_controller(GTK_WIDGET(object), shortcuts);
}

static void editor_row_list_finalize(GObject *object)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(EDITOR_ROW_LIST(object));
    if (private->reveal_source)
        g_source_remove(private->reveal_source);
    g_array_unref(private->rows);
    g_object_unref(private->scroll);
    G_OBJECT_CLASS(editor_row_list_parent_class)->finalize(object);
}

static void editor_row_list_class_init(EditorRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = editor_row_list_constructed;
    G_OBJECT_CLASS(klass)->finalize = editor_row_list_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_as_a_whole;
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_row_list_init(EditorRowList *self)
{
    EditorRowListPrivate *private = editor_row_list_get_instance_private(self);
    private->rows = g_array_new(FALSE, FALSE, sizeof(RowParts));
    private->selected = -1;
    private->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    private->list = g_object_new(GTK_TYPE_LIST_BOX, "css-classes",
                                 (const char *[]){"navigation-sidebar", "compact", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "vadjustment", private->scroll,
                                                  "vexpand", TRUE, "child", private->list, NULL));
    /* Arrow keys only select, and a click on the selected row only activates. */
    g_signal_connect_swapped(private->list, "row-selected", G_CALLBACK(on_row_chosen), self);
    g_signal_connect_swapped(private->list, "row-activated", G_CALLBACK(on_row_chosen), self);
    g_signal_connect_object(private->scroll, "changed", G_CALLBACK(queue_reveal), self,
                            G_CONNECT_SWAPPED);
}
