#include "editor/scenery/handful-inspector.h"

#include "editor/scenery/handful-commands.h"
#include "editor/widgets/captioned-row.h"
#include "editor/widgets/drop-down.h"

struct _EditorHandfulInspector {
    EditorPanel parent;
    GtkLabel *title, *kinds;
    GtkDropDown *kind;
};

G_DEFINE_FINAL_TYPE(EditorHandfulInspector, editor_handful_inspector, EDITOR_TYPE_PANEL)

static void on_kind_chosen(EditorHandfulInspector *self)
{
    EditorDocument *document = editor_panel_document(self);
    if (editor_panel_is_updating(self) || !document)
        return;
    const Theme *theme = editor_document_theme(document);
    guint kind = gtk_drop_down_get_selected(self->kind);
    if (kind < theme_n_kinds(theme))
        command_replace_objects(document, theme_kind_name(theme, kind));
}

typedef struct {
    const char *kind;
    guint count;
} Tally;

static int commonest_first(gconstpointer a, gconstpointer b)
{
    return (int)((const Tally *)b)->count - (int)((const Tally *)a)->count;
}

static GArray *tally_kinds(const Lap *lap, const GArray *objects)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    for (guint i = 0; i < objects->len; i++) {
        const char *kind = lap->objects[g_array_index(objects, guint, i)].kind;
        guint at = 0;
        while (at < tallies->len && g_array_index(tallies, Tally, at).kind != kind)
            at++;
        if (at == tallies->len)
            g_array_append_val(tallies, ((Tally){kind, 0}));
        g_array_index(tallies, Tally, at).count++;
    }
    g_array_sort(tallies, commonest_first);
    return tallies;
}

static void update(EditorPanel *panel, EditorDocument *document, G_GNUC_UNUSED guint changes)
{
    EditorHandfulInspector *self = EDITOR_HANDFUL_INSPECTOR(panel);
    if (!has_many_objects(document))
        return;
    g_autoptr(GArray) objects = selected_objects(document);
    g_autoptr(GArray) tallies = tally_kinds(editor_document_lap(document), objects);
    g_autofree char *title =
        g_strdup_printf("%u Object%s Selected", objects->len, objects->len == 1 ? "" : "s");
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint i = 0; i < tallies->len; i++) {
        Tally tally = g_array_index(tallies, Tally, i);
        g_string_append_printf(kinds, "%s%s × %u", i ? ", " : "", tally.kind, tally.count);
    }
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->kinds, kinds->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->kinds), kinds->str);
    drop_down_show_kind(self->kind, editor_document_theme(document),
                        tallies->len == 1 ? g_array_index(tallies, Tally, 0).kind : NULL);
}

static void editor_handful_inspector_class_init(EditorHandfulInspectorClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_SELECTION | CHANGED_THEME | CHANGED_REFUSED;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

typedef struct {
    const char *label, *action, *tip;
} Button;

static void add_pair(GtkBox *column, const char *title, Button first, Button second)
{
    GtkBox *pair = linked_box_new();
    const Button buttons[] = {first, second};
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_box_append(pair, g_object_new(GTK_TYPE_BUTTON, "label", buttons[i].label, "action-name",
                                          buttons[i].action, "tooltip-text", buttons[i].tip, NULL));
    gtk_box_append(captioned_row_add(column, title, NULL, NULL), GTK_WIDGET(pair));
}

static GtkLabel *add_label(GtkBox *column, const char *style)
{
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 20, "css-classes", (const char *[]){style, NULL}, NULL);
    gtk_box_append(column, GTK_WIDGET(label));
    return label;
}

static void editor_handful_inspector_init(EditorHandfulInspector *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(column), "handful");
    self->title = add_label(column, "heading");
    self->kinds = add_label(column, "dim-label");
    self->kind = drop_down_new("Replace With");
    g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(on_kind_chosen), self);
    gtk_box_append(captioned_row_add(column, "Kind", NULL, "Replaces them all"),
                   GTK_WIDGET(self->kind));
    add_pair(column, "Along", (Button){"Back", "win.move-back", "By a Segment (Shift+Ctrl+Down)"},
             (Button){"Ahead", "win.move-ahead", "By a Segment (Shift+Ctrl+Up)"});
    add_pair(
        column, "Across",
        (Button){"In", "win.move-in", "Towards the Road; on It, Left (Shift+Ctrl+Left)"},
        (Button){"Out", "win.move-out", "Away From the Road; on It, Right (Shift+Ctrl+Right)"});
    add_pair(column, "Flip",
             (Button){"Mirror", "win.mirror-objects", "Each Drawing (Shift+Ctrl+R)"},
             (Button){"Swap Sides", "win.swap-sides", "Over the Road (Shift+Ctrl+W)"});
    add_pair(column, "Remove", (Button){"Thin", "win.thin-objects", "Every Second One"},
             (Button){"Delete", "win.remove-placement", "All of Them (Delete)"});
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
}
