#include "editor/scenery/inspector.h"

#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "editor/widgets/drop-down.h"
#include "editor/widgets/setting-row.h"
#include "export/art/baked.h"

struct _EditorInspector {
    EditorPanel parent;
    GtkBox *rows;
    GtkDropDown *kind, *effect;
    GtkWidget *effect_row;
    GtkSpinButton *size;
    GtkLabel *measures;
    gboolean continues; /* the next size belongs to the same press or run of keys as the last */
};

G_DEFINE_FINAL_TYPE(EditorInspector, editor_inspector, EDITOR_TYPE_PANEL)

static const char *selected_kind(EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    const Section *section = track_section(editor_document_track(document), selection.section);
    return selection.placement < 0 ? NULL : section_placement(section, selection.placement)->kind;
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

static void on_effect_chosen(EditorInspector *self)
{
    EditorDocument *document = editor_panel_document(self);
    guint kind = 0, effect = gtk_drop_down_get_selected(self->effect);
    if (!editor_panel_is_updating(self) && document && selected_kind(document) &&
        effect < N_KIND_EFFECTS &&
        theme_find_kind(editor_document_theme(document), selected_kind(document), &kind, NULL))
        command_set_effect(document, kind, effect);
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
    drop_down_show_kind(self->kind, theme, name);
    gtk_widget_set_visible(self->effect_row,
                           is_known && setting_matters(setting_find("x"), document));
    if (is_known)
        drop_down_show(self->effect, effect_titles, theme_kind_effect(theme, kind), NULL);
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
    gtk_widget_class_bind_template_child(widget, EditorInspector, effect);
    gtk_widget_class_bind_template_child(widget, EditorInspector, effect_row);
    gtk_widget_class_bind_template_child(widget, EditorInspector, size);
    gtk_widget_class_bind_template_child(widget, EditorInspector, measures);
    gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
    gtk_widget_class_bind_template_callback(widget, on_effect_chosen);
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
