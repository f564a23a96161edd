#include "editor/scenery/inspector.h"

#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "editor/widgets/setting-row.h"
#include "export/art/baked.h"

struct _EditorInspector {
    EditorPanel parent;
    GtkBox *rows;
    GtkDropDown *kind;
    GtkStringList *kinds; /* the theme's, then a note if the placement's is missing */
    GtkSpinButton *size;
    GtkLabel *measures;
    gboolean continues; /* the next size belongs to the same press or run of keys as the last */
};

G_DEFINE_FINAL_TYPE(EditorInspector, editor_inspector, EDITOR_TYPE_PANEL)

static const char *selected_kind(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    const Section *section = track_section(editor_document_track(document), selection.section);
    return selection.placement == NO_PLACEMENT
               ? NULL
               : section_placement(section, selection.placement)->kind;
}

static void on_kind_chosen(EditorInspector *self)
{
    if (editor_panel_is_updating(self) || !editor_panel_document(self))
        return;
    const Theme *theme = editor_document_theme(editor_panel_document(self));
    guint kind = gtk_drop_down_get_selected(self->kind);
    if (kind < theme_n_kinds(theme))
        command_set_kind(editor_panel_document(self), theme_kind_name(theme, kind));
}

static void on_sized(EditorInspector *self)
{
    EditorDocument *document = editor_panel_document(self);
    if (editor_panel_is_updating(self) || !selected_kind(document))
        return;
    command_set_size(document, selected_kind(document),
                     gtk_spin_button_get_value_as_int(self->size), self->continues);
    self->continues = TRUE;
}

static void end_gesture(EditorInspector *self)
{
    self->continues = FALSE;
}

/* Replacing the items closes the list, so it is done only if they differ. */
static void list_kinds(EditorInspector *self, const Theme *theme, const char *missing)
{
    g_autofree char *note = missing ? g_strdup_printf("%s (missing)", missing) : NULL;
    const char *names[THEME_MAX_KINDS + 2] = {0};
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        names[i] = theme_kind_name(theme, i);
    names[theme_n_kinds(theme)] = note;
    guint same = 0, length = g_list_model_get_n_items(G_LIST_MODEL(self->kinds));
    while (names[same] &&
           g_strcmp0(names[same], gtk_string_list_get_string(self->kinds, same)) == 0)
        same++;
    if (names[same] || same < length)
        gtk_string_list_splice(self->kinds, same, length - same, names + same);
}

static void show_size(EditorInspector *self, EditorDocument *document, const BakedKind *baked)
{
    int percent = look_size(&editor_document_track(document)->look, selected_kind(document));
    g_autofree char *measures =
        baked ? g_strdup_printf("%u × %u units", baked->width, baked->height) : NULL;
    gtk_label_set_text(self->measures, baked ? measures : "");
    gtk_widget_set_sensitive(GTK_WIDGET(self->size), baked != NULL);
    if (!look_change_is_waiting(document))
        gtk_spin_button_set_value(self->size, percent ? percent : 100);
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorInspector *self = EDITOR_INSPECTOR(panel);
    const char *name = selected_kind(document);
    if (!name)
        return;
    const Theme *theme = editor_document_theme(document);
    guint kind = 0;
    gboolean is_known = theme_find_kind(theme, name, &kind, NULL);
    list_kinds(self, theme, is_known ? NULL : name);
    gtk_drop_down_set_selected(self->kind, is_known ? kind : theme_n_kinds(theme));
    show_size(self, document, is_known ? &theme_baked_art(theme)->kinds[kind] : NULL);
}

static void editor_inspector_class_init(EditorInspectorClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
    g_type_ensure(EDITOR_TYPE_SETTING_ROW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/scenery/inspector.ui");
    gtk_widget_class_bind_template_child(widget, EditorInspector, rows);
    gtk_widget_class_bind_template_child(widget, EditorInspector, kind);
    gtk_widget_class_bind_template_child(widget, EditorInspector, kinds);
    gtk_widget_class_bind_template_child(widget, EditorInspector, size);
    gtk_widget_class_bind_template_child(widget, EditorInspector, measures);
    gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
    gtk_widget_class_bind_template_callback(widget, on_sized);
    gtk_widget_class_bind_template_callback(widget, end_gesture);
}

static void editor_inspector_init(EditorInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    setting_rows_fill(self->rows, OWNER_PLACEMENT);
    g_signal_connect_object(gtk_editable_get_delegate(GTK_EDITABLE(self->size)), "activate",
                            G_CALLBACK(end_gesture), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
